// Chat apps, mail and phone keyboards alter links and numbers. This file parses them as they were meant.
import { withoutTrailing } from '../trailing.ts';
import type { Query } from './fields.ts';

const DIGIT = /\p{Nd}/u;

export const quoted = (text: string): string => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** Converts a digit of any script to ASCII. Unicode keeps each script's digits in a run from 0 to 9. */
function digitValue(digit: string): string {
  let below = 0;
  while (DIGIT.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - below - 1))) below++;
  return String(below % 10);
}

/** The text with ASCII digits and dashes, and nothing invisible. A superscript stays, so that 9² is not 92. */
export function toAscii(text: string): string {
  return text
    .replace(/\P{No}+/gu, (run) => run.normalize('NFKC'))
    .replace(/\p{DI}/gu, '')
    .replace(/[\p{Pd}−ー]/gu, '-')
    .replace(/\p{Nd}/gu, digitValue)
    .trim();
}

/** The form in which keys and listed values are compared: "Round Wood." is `round-wood`. */
export function comparable(text: string): string {
  return withoutTrailing(toAscii(text))
    .toLowerCase()
    .replace(/['’]| (?=:)|(?<=:) /g, '')
    .replace(/[\s_]+/g, '-');
}

/** The whole number that the text spells, or NaN. A separator counts only between groups of three digits. */
export function parseWhole(text: string): number {
  const [, sign, digits] =
    /^([+-]?) ?(\d+|[1-9]\d{0,2}([,. '’٬])\d{3}(?:\3\d{3})*)$/.exec(withoutTrailing(toAscii(text))) ?? [];
  // Adding 0 turns "-0" into 0.
  return digits ? Number(sign + digits.replace(/\D/g, '')) + 0 : Number.NaN;
}

export interface Link {
  query: Query;
  /** A sentence for each key that is given twice with different values. The last is used. */
  conflicts: Query;
}

/** Reads a query string, however often it was escaped on its way. */
export function parseLink(search: string): Link {
  let text = search.replace(/^\?/, '').replaceAll('+', ' ');
  // URLSearchParams decodes a broken escape without throwing.
  for (let pass = 0; pass < 3; pass++) {
    text = text.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get('') ?? '');
  }
  const given = new Map<string, [key: string, value: string]>();
  const conflicts: Query = {};
  // A separator counts only when a key follows it, so that a filter's text can contain "&" and "?".
  for (const pair of toAscii(text).split(/[&?;](?:amp;|[&\s])*(?=[\w -]+=|$)/i)) {
    const [, key, rest = ''] = /^&*([^=]+?) *=(.*)/s.exec(pair) ?? [];
    if (!key) continue;
    const value = withoutTrailing(rest.replace(/&\w+$/, (tail) => (key === 'q' ? tail : ''))).trim();
    const name = comparable(key);
    const earlier = given.get(name)?.[1];
    if (earlier && value && comparable(earlier) !== comparable(value)) {
      conflicts[name] = `The link gives ${quoted(key)} more than once. Using ${quoted(value)}.`;
    }
    if (value || !earlier) given.set(name, [key, value]);
  }
  return { query: Object.fromEntries(given.values()), conflicts };
}
