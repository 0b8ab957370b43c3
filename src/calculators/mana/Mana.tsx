import type { ComponentChildren, JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { without } from '../../lib/query/store.ts';
import { Field, Fields } from '../../ui/kit/Fields.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Answer, Output, Results } from '../../ui/kit/Results.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { ANY_SPELL, type ManaSpell, type ManaTables, mana, readSpell, SPELL_KEYS } from './model.ts';

interface Props {
  read: Reader;
  spell: ManaSpell;
  tables: ManaTables;
  /** The field that chooses the spell. */
  children?: ComponentChildren;
}

const LABELS = {
  overflow: 'Modifier for overflow',
  place: 'Modifier for the place',
  rest: 'Days of rest to regain it',
  overspend: 'Dice for overspending',
  'goes-ahead': 'Chance to get past overspending',
  'maximum-falls': 'Chance of harm from overspending',
  permanent: 'Maximum mana lost if it works',
};

function ManaForm({ read, spell, tables, children }: Props): JSX.Element {
  const outcome = mana(read, spell, tables);
  const { overspend, 'goes-ahead': goesAhead } = outcome.outputs;
  const note =
    overspend === '0'
      ? 'No casting odds: that roll is missing.'
      : `Short by ${overspend}: ${goesAhead} to go ahead. No casting odds.`;
  const entry = spell.id === ANY_SPELL ? undefined : `/supplement/spells/${spell.id}/`;
  return (
    <Frame label={`Mana: ${spell.name}`} read={read} outcome={outcome} entry={entry}>
      <Answer note={note}>
        <Output of={outcome} name="mana" /> mana, modifier <Output of={outcome} name="modifier" />
      </Answer>
      <Fields of={read} keys={['x', 'higher', 'control', 'left', 'place']}>
        {children}
        <Field of={read.fields.get('mana')} />
        {/* Each sphere has its own places, so the same number would name another. */}
        <Field of={read.fields.get('magic')} also={{ place: null }} />
      </Fields>
      <Results of={outcome} labels={LABELS} />
      <Fields of={read} keys={['hands', 'health', 'prepared']} folded="Hands, health and preparation" />
    </Frame>
  );
}

export function SpellMana({ preset, ...form }: { spell: ManaSpell; tables: ManaTables; preset: Query }): JSX.Element {
  return <ManaForm read={useQuery({ calculator: 'mana', entry: form.spell.id }, preset)} {...form} />;
}

export function AnyMana({
  spells,
  tables,
  preset,
}: {
  spells: ManaSpell[];
  tables: ManaTables;
  preset: Query;
}): JSX.Element {
  const read = useQuery({ calculator: 'mana' }, preset);
  const spell = readSpell(read, spells);
  return (
    <ManaForm read={read} spell={spell} tables={tables}>
      <Field of={read.fields.get('spell')} wide also={without(SPELL_KEYS)} />
    </ManaForm>
  );
}
