import type { JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import { faultsOf } from '../../lib/query/reader.ts';
import { without } from '../../lib/query/store.ts';
import { skillIn } from '../../rules/supplement/caster.ts';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import { Answer, Output, Phrase, Results } from '../../ui/kit/Results.tsx';
import { Cast } from './Cast.tsx';
import { ANY_SPELL, type ManaSpell, type ManaTables, mana, readSpell, SPELL_KEYS } from './model.ts';
import type { SavedCaster } from './saved-caster.ts';
import { CasterNote, type CasterQuery, useCasterQuery } from './use-caster.tsx';

interface Props extends CasterQuery {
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

const CASTER_KEYS = ['control', 'left'];
const valuesOf = ({ control, mana }: SavedCaster): Query => ({ control: String(control), left: String(mana) });

/** "skill 4, Mana Control 3, mana 9 of 12". */
function filledText(caster: SavedCaster, { id, sphere, level }: ManaSpell): string {
  const figures = `Mana Control ${caster.control}, mana ${caster.mana} of ${caster.maximum}`;
  if (level === undefined) return figures;
  const skill = skillIn(caster, { id, sphere, level });
  return `${skill === undefined ? 'spell not learned' : `skill ${skill}`}, ${figures}`;
}

function ManaForm({ read, caster, spell, tables }: Props): JSX.Element {
  const outcome = mana(read, spell, tables);
  const { overspend } = outcome.outputs;
  const note = overspend === '0' ? 'No casting odds: that roll is missing.' : `Short by ${overspend}. No casting odds.`;
  const entry = spell.id === ANY_SPELL ? undefined : `/supplement/spells/${spell.id}/`;
  // Only the caster's own numbers can be spent from, or the panel and the pool would disagree.
  const own = CASTER_KEYS.every((key) => read.fields.get(key)?.fromCharacter) ? caster : undefined;
  const whose = (): JSX.Element | undefined =>
    caster && <CasterNote caster={caster} filled={own && filledText(own, spell)} keys={CASTER_KEYS} />;
  const panel = { ...read, note: whose, filledFor: own ? read.filledFor : '' };
  return (
    <Frame label={`Mana: ${spell.name}`} read={panel} outcome={outcome} entry={entry}>
      <Answer note={note}>
        <Phrase of={outcome} text="{mana} mana" />
        <Phrase of={outcome} text=", modifier {modifier}" hidden={outcome.outputs.modifier === '0'} />
      </Answer>
      <Inputs
        key={caster?.id}
        of={read}
        keys={['spell', 'mana', 'magic', 'x', 'higher', 'situation', ...(caster ? [] : CASTER_KEYS)]}
        more={[['place', 'hands', 'health', 'prepared'], caster ? CASTER_KEYS : []]}
        also={REPLACES}
      />
      {/* These grow with X, so above the inputs they would move its + from under a finger. */}
      {outcome.outputs.effect && (
        <p aria-live="polite">
          <Output of={outcome} name="effect" />
        </p>
      )}
      <Results of={outcome} labels={LABELS} unused={[overspend === '0' ? 'goes-ahead' : '', own ? 'rest' : '']} />
      {own && (
        <Cast
          key={`${own.id} ${spell.id}`}
          caster={own}
          spell={spell}
          outcome={outcome}
          die={tables.die}
          isBlocked={faultsOf(read).length > 0}
        />
      )}
    </Frame>
  );
}

interface IslandProps {
  tables: ManaTables;
  preset: Query;
}

export function SpellMana({ preset, ...form }: IslandProps & { spell: ManaSpell }): JSX.Element {
  return <ManaForm {...useCasterQuery({ calculator: 'mana', entry: form.spell.id }, valuesOf, preset)} {...form} />;
}

export function AnyMana({ spells, tables, preset }: IslandProps & { spells: ManaSpell[] }): JSX.Element {
  const query = useCasterQuery({ calculator: 'mana' }, valuesOf, preset);
  return <ManaForm {...query} spell={readSpell(query.read, spells)} tables={tables} />;
}
