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

/** One mode of a power, at one skill level. */
export interface Reach {
  mode: { value: string; label: string } | undefined;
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

/** The skill level, with every other input at its default and the spell at the lowest level that works. */
function usualValues({ inputs = [], level }: Form, skill: number): Values {
  const values: Values = { skill };
  for (const { key, min, default: usual = min } of inputs) values[key] = evaluate(usual ?? 0, values);
  return { ...values, level: Math.max(1, evaluate(level?.least ?? 1, values)) };
}

/** A figure with its lowest amount and a plural unit: "2 turns" for 2d6 turns. */
function atLowest(figure: Figure | undefined, values: Values): string {
  const text = figure?.text.replace(/{.*?\|(.*?)}/g, '$1') ?? '';
  return figure ? text.replace('#', String(rangeOf(amountOf(figure, values)).min)) : text;
}

/** The range and duration of each of a power's modes. */
export function reachesAt(power: Described, skill: number): Reach[] {
  return (power.modes ?? [undefined]).map((mode) => {
    const form = withMode(power, mode);
    const values = usualValues(form, skill);
    const { range = '', duration = '' } = workFigures(form, values, '').value;
    const figures = figuresOf(form, values);
    const lowest = (name: string): string =>
      atLowest(
        figures.find((figure) => figure.name === name),
        values,
      );
    const phases = phasesIn(lowest('duration')) ?? PHASES_IN_WORDS[duration];
    return { mode, range, duration, feet: feetIn(lowest('range')) ?? FEET_IN_WORDS[lowest('range')], phases };
  });
}

/**
 * The mode that best meets a need: the one that reaches furthest if a distance is asked for, and then the one that
 * lasts longest if a time is. Ties go to the earlier mode. Undefined if none will do, or the skill level is too low.
 */
export function bestReach(power: Described, skill: number, need: Need): Reach | undefined {
  if (skill < LEAST_SKILL) return undefined;
  const asked = (['feet', 'phases'] as const).filter((measure) => need[measure] !== undefined);
  const meeting = reachesAt(power, skill).filter((reach) =>
    asked.every((measure) => (reach[measure] ?? -1) >= (need[measure] ?? 0)),
  );
  const shortfall = (first: Reach, second: Reach): number =>
    asked.map((measure) => (second[measure] ?? 0) - (first[measure] ?? 0)).find(Boolean) ?? 0;
  return meeting.sort(shortfall)[0];
}
