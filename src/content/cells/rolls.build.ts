import { parseDice } from '../../rules/dice/parse.ts';
import type { Dice, Span } from '../../schema/table.ts';
import { findAll, groupsOf, ParseError, quote, re } from './patterns.build.ts';

/** `7`, `2-5`, `1 - 3`, `2,4`, `120+` or the step `+1`. */
export const SPAN = /\+\d{1,4}|\d{1,4}(?: ?- ?\d{1,4}|(?:,\d{1,4}){1,5}|\+)?/;
/** `-1 to -30` or `-161 and below`. */
export const NEGATIVE_SPAN = /-\d{1,4} (?:to -\d{1,4}|and below)/;

function rangeOf(printed: string): Span['ranges'][number] {
  const pattern = /^(-?\d+)(?:(\+)|( and below)|(?: ?- ?| to )(-?\d+))?$/;
  const [first, upwards, downwards, second] = groupsOf(printed, pattern, '7, 2-5 or 120+');
  const start = Number(first);
  if (upwards) return { min: start, max: null };
  if (downwards) return { min: null, max: start };
  const end = second ? Number(second) : start;
  if (end < start && start >= 0) throw new ParseError(`${quote(printed)} runs backwards`, 'Put the lower number first');
  return { min: Math.min(start, end), max: Math.max(start, end) };
}

export function spanOf(printed: string): Span {
  if (printed.startsWith('+')) return { printed, ranges: [], step: Number.parseInt(printed, 10) };
  return { printed, ranges: printed.split(',').map(rangeOf), step: null };
}

/** `2d6`, `d66 / 2`, `1d6 x 10`: a roll with nothing added. */
export const ROLL = /\d{0,3}d66?(?: ?[/xX] ?\d{1,4})?(?!\d)/;
/** A roll with a number added before or after it. */
export const DICE = re`(?:\d{1,9} ?\+ ?|\+)?${ROLL}(?: ?(?:[-+]|plus) ?\d{1,9}(?![\dd]))?`;

export function diceOf(printed: string): Dice {
  const dice = parseDice(printed.replace('plus', '+').replaceAll(' ', '').replace(/^\+/, ''));
  if (!dice) throw new ParseError(`Cannot read ${quote(printed)}`, 'Write it like 2d6, d66 + 10 or 1d6 / 2');
  return { ...dice, printed };
}

/** Every roll that a sentence calls for. */
export function diceIn(sentence: string): Dice[] {
  return findAll(sentence, DICE).map(([printed]) => diceOf(printed));
}
