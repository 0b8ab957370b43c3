import type { Guide } from '../../schema/index.ts';
import type { Price } from '../../schema/table.ts';
import { groupsOf, ParseError, quote, re } from './patterns.build.ts';

const COUNTING = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const IN_WORDS = new Map(COUNTING.map((word, count) => [word, count])).set('half', 0.5);

/** `12`, `1.5`, `3/4`, `1 1/2`, `half` or `four`. */
export const AMOUNT = new RegExp(
  String.raw`(?:\d{1,9} )?\d\/[1-9]|\d{1,9}(?:\.\d{1,3})?|(?:${[...IN_WORDS.keys()].join('|')})\b`,
);

export function numberOf(printed: string): number {
  const inWords = IN_WORDS.get(printed.toLowerCase());
  if (inWords !== undefined) return inWords;
  if (/^\d+(?:\.\d+)?$/.test(printed)) return Number(printed);
  const [whole, above, below] = groupsOf(printed, /^(?:(\d+) )?(\d)\/([1-9])$/, '12, 1.5 or 3/4');
  return Number(whole) + Number(above) / Number(below);
}

/** The number that a cell starts with, whatever unit or footnote mark follows it. */
export function integerOf(printed: string): number {
  // Adding zero turns "-0" into the 0 that JSON would hold.
  return Number(groupsOf(printed, /^([-+]?\d+)/, 'a whole number')[0]) + 0;
}

export function integerOrNull(printed: string): number | null {
  return printed === 'n/a' ? null : integerOf(printed);
}

/** Matches a price in the price list, such as `40`, `40xEnc`, `45+ per day`, `1-10 per oz`, `3 each` or `+100`. */
export const LIST_PRICE = /\+?\d{1,9}(?:-\d{1,9}|\+)?(?:xEnc| per [a-z]{1,20}| each)?/;
/** Matches a price outside the price list, such as `3 sp`, `1 1/2 cp` or `+1 sp`. */
export const COINS = re`\+?${AMOUNT} (?:[csg]p|gs)`;

export function listPriceOf(printed: string): Price {
  const pattern = /^(\+)?(\d+)(?:-(\d+)|(\+))?(?:x(Enc)| per (\w+)| each)?$/;
  const [surcharge, cp, maxCp, minimum, weight, unit] = groupsOf(printed, pattern, '40, 45+ or 7 per day');
  const form = surcharge ? 'surcharge' : maxCp ? 'range' : minimum ? 'minimum' : 'plain';
  return { printed, form, cp: Number(cp), maxCp: maxCp ? Number(maxCp) : null, unit: weight || unit || null };
}

/** Converts a price to copper pieces. `coins` is the book's table of coins. */
export function coinPriceOf(printed: string, coins: Omit<Guide['coins'][number], 'id'>[]): Price {
  const [surcharge, amount = '', coin] = groupsOf(printed, /^(\+)?(.+) (\w+)$/, '3 sp');
  const rate = coins.find((row) => row.coin === 'cp' && row.makes === coin)?.count;
  const worth = coin === 'cp' ? 1 : rate;
  if (worth === undefined) {
    throw new ParseError(`Cannot tell what ${quote(printed)} is in copper`, 'Restore its line under Monetary System');
  }
  return { printed, form: surcharge ? 'surcharge' : 'plain', cp: numberOf(amount) * worth, maxCp: null, unit: null };
}
