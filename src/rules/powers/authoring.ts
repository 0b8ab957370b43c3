import { minus } from './arithmetic.ts';
import type { Formula } from './formula.ts';
import type { Figure, Input, Phrase } from './plan.ts';

// These helpers build the figures, inputs and limits of spells, invocations and talents. They run only at build time.

/** The ruling on how an effect that comes to a fraction is rounded. */
export const ROUNDING = 'spell-effect-rounding';

/** A formula, or a phrase. If the phrase's text has no `#`, `figure` keeps that text. */
export type Amount = Formula | Partial<Phrase>;

export function figure(name: string, lead: string, amount: Amount, text = '#', ...errata: string[]): Figure {
  const measure: Partial<Phrase> = typeof amount === 'object' && !Array.isArray(amount) ? amount : { amount };
  return {
    name,
    lead,
    ...measure,
    text: measure.text?.includes('#') === false ? measure.text : text,
    ...(errata.length > 0 ? { errata } : {}),
  };
}

/** The main result of a power, where that is not a DV. */
export const effect = (lead: string, amount: Amount, text?: string, ...errata: string[]): Figure =>
  figure('effect', lead, amount, text, ...errata);

/** These set a duration, range or area. One with no number, such as "instantaneous", cannot be multiplied. */
export const duration = (amount: Amount, text: string, ...errata: string[]): Figure =>
  figure('duration', 'The duration is', amount, text, ...errata);
export const range = (amount: Amount, text: string): Figure => figure('range', 'The range is', amount, text);
export const area = (amount: Amount, text: string, ...errata: string[]): Figure =>
  figure('area', 'The area is', amount, text, ...errata);

export const FEET = '# {foot|feet}';
export const TURNS = '# {turn|turns}';
export const HOURS = '# {hour|hours}';
export const DAYS = '# {day|days}';
export const WORDS = '# {word|words}';
export const PEOPLE = '# {person|people}';

export const input = (key: string, label: string, noun: string, min = 1, rest: Partial<Input> = {}): Input => ({
  key,
  label,
  noun,
  min,
  ...rest,
});
export const flag = (key: string, label: string, noun = '#'): Input => input(key, label, noun, 0, { flag: true });

/** A warning while `value` is above `most`, which is its `#`. */
export function atMost(value: Formula, most: Formula, text: string, ...errata: string[]): Phrase {
  return { when: minus(value, most), amount: most, text, errata };
}

/** A warning while `value` is below `least`, which is its `#`. */
export function atLeast(value: Formula, least: Formula, text: string, ...errata: string[]): Phrase {
  return { when: minus(least, value), amount: least, text, errata };
}
