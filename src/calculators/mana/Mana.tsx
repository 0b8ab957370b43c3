import type { JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { without } from '../../lib/query/store.ts';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import { Answer, Output, Results } from '../../ui/kit/Results.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { ANY_SPELL, type ManaSpell, type ManaTables, mana, readSpell, SPELL_KEYS } from './model.ts';

interface Props {
  read: Reader;
  spell: ManaSpell;
  tables: ManaTables;
}

// Each sphere has its own places, so the same number would name another.
const REPLACES = { spell: without(SPELL_KEYS), magic: { place: null } };

const LABELS = {
  overflow: 'Modifier for overflow',
  place: 'Modifier for the place',
  rest: 'Days of rest to regain it',
  overspend: 'Dice for overspending',
  'goes-ahead': 'Chance to get past overspending',
  'maximum-falls': 'Chance of harm from overspending',
  permanent: 'Maximum mana lost if it works',
};

function ManaForm({ read, spell, tables }: Props): JSX.Element {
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
      <Results of={outcome} labels={LABELS} unused={overspend === '0' ? ['goes-ahead'] : []} />
      <Inputs
        of={read}
        keys={['spell', 'mana', 'magic', 'x', 'higher', 'control', 'left']}
        more={[['place', 'hands', 'health', 'prepared']]}
        wide="spell"
        also={REPLACES}
      />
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
  return <ManaForm read={read} spell={spell} tables={tables} />;
}
