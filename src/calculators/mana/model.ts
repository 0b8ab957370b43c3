import { wordOptions } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { signed } from '../../lib/text.ts';
import { formatChance } from '../../rules/dice/odds.ts';
import { sum } from '../../rules/rounding.ts';
import { effectOf } from '../../rules/supplement/effects.ts';
import {
  CASTING_RULE,
  daysToRecover,
  MINIMUM_X,
  manaCost,
  type OverspendingDie,
  overflowPenalty,
  overspending,
} from '../../rules/supplement/mana.ts';
import { situationsOf } from '../../rules/supplement/situations.ts';
import { changeBy, type Step, type Worked } from '../../rules/working.ts';
import type { SupplementRow } from '../../schema/index.ts';
import type { Sphere } from '../../schema/supplement.ts';
import type { Outcome } from '../../ui/kit/model.ts';
import { MOST_MANA } from './saved-caster.ts';

export type ManaSpell = Pick<SupplementRow<'spells'>, 'id' | 'name' | 'sphere' | 'mana'> & {
  /** A spell that is known only by its cost has none. */
  level?: number;
  /** A house wrote it, so the book's effect is not its own. */
  isHouse?: true;
};

export interface ManaOutcome extends Outcome {
  cost: number;
  /** The mana that the caster lacks for it. */
  shortBy: number;
}

export interface ManaTables {
  modifiers: Record<'overflow' | 'prepared' | 'noHands' | 'bothHands', number>;
  places: { sphere: Sphere; modifier: number; place: string }[];
  die: OverspendingDie;
}

const MAX_MANA = 99;

const NO_DICE_RULES: Step = {
  rule: CASTING_RULE,
  text: 'The casting roll is not in the supplement, so there are no odds of casting.',
  errata: ['supplement-core-rules'],
};

const NO_MODIFIER: Worked<number> = { value: 0, steps: [] };

function modifier(value: number, reason: string, rule = CASTING_RULE): Worked<number> {
  return value === 0 ? NO_MODIFIER : { value, steps: [{ rule, text: `${reason} ${changeBy(value)}.` }] };
}

function readPlace(read: Reader, sphere: Sphere, tables: ManaTables): Worked<number> {
  const places = tables.places.filter((place) => place.sphere === sphere);
  if (places.length === 0) return NO_MODIFIER;
  const options = places.map((row) => ({ value: String(row.modifier), label: `${signed(row.modifier)} ${row.place}` }));
  const value = Number(
    read.choice('place', { label: 'Place', options: [{ value: '0', label: 'Ordinary' }, ...options] }),
  );
  const reason = `Casting here (${places.find((row) => row.modifier === value)?.place})`;
  return modifier(value, reason, `/supplement/rules/spheres/#${sphere.toLowerCase()}-magic`);
}

/** The modifier in the spell's own description. A link names a case by its modifier. */
function readSituation(read: Reader, { id, isHouse }: ManaSpell, x: number): Worked<number> {
  const situations = isHouse ? undefined : situationsOf(id, x);
  if (!situations) return NO_MODIFIER;
  const { label, cases } = situations;
  const options = cases.map(([name, by]) => ({ value: String(by), label: by ? `${signed(by)} ${name}` : name }));
  const value = Number(read.choice('situation', { label, options }));
  const [name = ''] = cases.find(([, by]) => by === value) ?? [];
  return modifier(value, `The spell’s own rule (${`${label}: ${name}`.toLowerCase()})`, `/supplement/spells/${id}/`);
}

function readCircumstances(read: Reader, { modifiers }: ManaTables): Worked<number>[] {
  const labels = ['None', 'One', 'Both'];
  const options = labels.map((label, count) => ({ value: String(count), label }));
  const hands = Number(read.choice('hands', { label: 'Free hands', options, default: '1' }));
  const health = read.whole('health', { label: 'Penalty for health', min: 0, max: MAX_MANA, default: 0 });
  const prepared = read.flag('prepared', { label: 'Long preparation', hint: 'With components.' });
  return [
    modifier(
      [modifiers.noHands, 0, modifiers.bothHands][hands] ?? 0,
      hands ? 'Having both hands free' : 'Having no hand free',
    ),
    modifier(-health, 'Poor health'),
    modifier(prepared ? modifiers.prepared : 0, 'Long preparation'),
  ];
}

export function mana(read: Reader, spell: ManaSpell, tables: ManaTables): ManaOutcome {
  const { perX, alternative, permanent } = spell.mana;
  const x =
    perX > 0 ? read.whole('x', { label: 'X in the mana cost', min: MINIMUM_X, max: MAX_MANA, default: MINIMUM_X }) : 0;
  const higher = alternative !== null && read.flag('higher', { label: `Pay the higher cost of ${alternative}` });
  const cost = manaCost(spell.mana, x, higher);
  const effect = spell.isHouse ? undefined : effectOf(spell.id, { x, isDearer: higher });

  const control = read.whole('control', { label: 'Mana Control', min: 0, max: MOST_MANA, default: null });
  const left = read.whole('left', { label: 'Mana left', min: 0, max: MOST_MANA, default: null });
  const overflow = control === null ? NO_MODIFIER : overflowPenalty(cost.value, control, tables.modifiers.overflow);
  const place = readPlace(read, spell.sphere, tables);
  const modifiers = [overflow, place, readSituation(read, spell, x), ...readCircumstances(read, tables)];
  const total = signed(sum(modifiers.map(({ value }) => value)));
  const risk = overspending(cost.value, left ?? cost.value, tables.die);
  const rest = daysToRecover(cost.value);

  const { dice, goesAhead, harms } = risk.value;
  const overspent = dice > 0 ? ` Overspent by ${dice}: ${formatChance(goesAhead)} to go ahead.` : '';
  const sacrifice = permanent > 0 ? ` If it works, maximum mana falls by ${permanent} for good.` : '';
  return {
    outputs: {
      mana: String(cost.value),
      ...(effect && { effect: effect.value }),
      modifier: total,
      overflow: signed(overflow.value),
      place: signed(place.value),
      overspend: String(dice),
      'goes-ahead': formatChance(goesAhead),
      'maximum-falls': formatChance(harms),
      rest: String(rest.value),
      ...(permanent > 0 && { permanent: String(permanent) }),
    },
    summary: `${spell.name} (magic supplement)${x ? `, X = ${x}` : ''}: ${cost.value} mana, casting modifier ${total}.${effect ? ` ${effect.value}` : ''}${overspent}${sacrifice}`,
    steps: [...[cost, effect ?? NO_MODIFIER, ...modifiers, risk, rest].flatMap(({ steps }) => steps), NO_DICE_RULES],
    warnings: [],
    cost: cost.value,
    shortBy: dice,
  };
}

export const ANY_SPELL = 'any';

/** The keys that mean something else, or nothing, once the spell changes. */
export const SPELL_KEYS = ['mana', 'magic', 'x', 'higher', 'situation', 'place'];

/** One of the supplement's spells, or any other by its cost and sphere. */
export function readSpell(read: Reader, spells: ManaSpell[]): ManaSpell {
  const id = read.choice('spell', {
    label: 'Spell',
    options: [
      { value: ANY_SPELL, label: 'Any, by its mana' },
      ...spells.map(({ id, name, sphere, mana }) => ({ value: id, label: `${name} (${mana.printed})`, group: sphere })),
    ],
  });
  const listed = spells.find((spell) => spell.id === id);
  if (listed) return listed;

  const base = read.whole('mana', { label: 'Mana cost', min: 1, max: MAX_MANA, default: 3 });
  const spheres = [...new Set(spells.map(({ sphere }) => sphere))];
  const sphere = read.choice('magic', { label: 'Sphere', options: wordOptions(spheres) });
  const mana = { printed: String(base), base, perX: 0, alternative: null, permanent: 0 };
  return { id, name: `${sphere} spell`, sphere, mana };
}
