// How far a spell, an invocation or a talent reaches and how long it lasts, with nothing multiplied.
import { rangeOf } from '../dice/dice.ts';
import { feetIn, phasesIn } from '../typed.ts';
import { amountOf, figuresOf, withMode, workFigures } from './figures.ts';
import { evaluate, type Values } from './formula.ts';
import { type Described, type Figure, type Form, LEAST_SKILL } from './plan.ts';

const UNLIMITED = Number.POSITIVE_INFINITY;
const FEET_IN_WORDS: Record<string, number> = {
  none: 0,
  zero: 0,
  self: 0,
  touch: 0,
  'line of sight': UNLIMITED,
  unlimited: UNLIMITED,
};
const PHASES_IN_WORDS: Record<string, number> = { instantaneous: 0, permanent: UNLIMITED };

/** A spell level or an input is raised no further than this to meet a need. */
const MOST_RAISED = 999;

/** The spell level or an input, set above its default. `key` is its query key. */
interface Raised {
  key: string;
  label: string;
  value: number;
}

/** One mode of a power, at one skill level. */
export interface Reach {
  mode: { value: string; label: string } | undefined;
  raised: Raised | undefined;
  /** As the power's own panel words them. */
  range: string;
  duration: string;
  /** The least that each can be, with dice at their lowest. Undefined where the book gives no measure. */
  feet: number | undefined;
  phases: number | undefined;
}

/** The least that a reader asks for. */
export interface Need {
  feet?: number | undefined;
  phases?: number | undefined;
}

/** The skill level, with every other input at its default and the spell at the lowest level that works, unless raised. */
function usualValues({ inputs = [], level }: Form, skill: number, raised?: Raised): Values {
  const values: Values = { skill };
  for (const { key, min, default: usual = min } of inputs)
    values[key] = key === raised?.key ? raised.value : evaluate(usual ?? 0, values);
  return {
    ...values,
    level: Math.max(raised?.key === 'level' ? raised.value : 1, evaluate(level?.least ?? 1, values)),
  };
}

/** A figure with its lowest amount and a plural unit: "2 turns" for 2d6 turns. */
function atLowest(figures: Figure[], name: string, values: Values): string {
  const figure = figures.find((each) => each.name === name);
  const text = figure?.text.replace(/{.*?\|(.*?)}/g, '$1') ?? '';
  return figure ? text.replace('#', String(rangeOf(amountOf(figure, values)).min)) : text;
}

function reachOf(form: Form, mode: Reach['mode'], skill: number, raised?: Raised): Reach {
  const values = usualValues(form, skill, raised);
  const { range = '', duration = '' } = workFigures(form, values, '').value;
  const figures = figuresOf(form, values);
  const lowest = (name: string): string => atLowest(figures, name, values);
  const inWords = duration.startsWith('until ') ? UNLIMITED : PHASES_IN_WORDS[duration];
  const feet = feetIn(lowest('range')) ?? FEET_IN_WORDS[lowest('range')];
  return { mode, raised, range, duration, feet, phases: phasesIn(lowest('duration')) ?? inWords };
}

/** The range and duration of each of a power's modes. */
export function reachesAt(power: Described, skill: number): Reach[] {
  return (power.modes ?? [undefined]).map((mode) => reachOf(withMode(power, mode), mode, skill));
}

/** A mode as it usually is, or else with the spell level or one input raised just enough. Undefined if neither will do. */
function reachMeeting(
  form: Form,
  mode: Reach['mode'],
  skill: number,
  meets: (reach: Reach) => boolean,
): Reach | undefined {
  const usual = reachOf(form, mode, skill);
  if (meets(usual)) return usual;
  const level = (form.level?.kind ?? 'chosen') === 'chosen' ? [{ key: 'level', label: 'Spell level' }] : [];
  for (const { key, label } of [...level, ...(form.inputs ?? []).filter(({ flag }) => !flag)]) {
    const at = (value: number): Reach => reachOf(form, mode, skill, { key, label, value });
    if (!meets(at(MOST_RAISED))) continue;
    let [tooLow, enough] = [usualValues(form, skill)[key] ?? 0, MOST_RAISED];
    while (enough - tooLow > 1) {
      const middle = Math.floor((tooLow + enough) / 2);
      if (meets(at(middle))) enough = middle;
      else tooLow = middle;
    }
    return at(enough);
  }
  return undefined;
}

/**
 * The modes that meet a need, best first: those with nothing raised, then the one that reaches furthest if a distance
 * is asked for, and then the one that lasts longest if a time is. There are none if the skill level is too low.
 */
export function reachesMeeting(power: Described, skill: number, need: Need): Reach[] {
  if (skill < LEAST_SKILL) return [];
  const asked = (['feet', 'phases'] as const).filter((measure) => need[measure] !== undefined);
  const meets = (reach: Reach): boolean => asked.every((measure) => (reach[measure] ?? -1) >= (need[measure] ?? 0));
  const shortfall = (first: Reach, second: Reach): number =>
    (first.raised?.value ?? 0) - (second.raised?.value ?? 0) ||
    (asked.map((measure) => (second[measure] ?? 0) - (first[measure] ?? 0)).find(Boolean) ?? 0);
  return (power.modes ?? [undefined])
    .flatMap((mode) => reachMeeting(withMode(power, mode), mode, skill, meets) ?? [])
    .sort(shortfall);
}
