// Reads dice, distances and times as people type them. Every field of the site that takes one reads it here.
import { parseWhole, toAscii } from '../lib/query/link.ts';
import { D6_FACES, type DiceFormula } from './dice/dice.ts';
import { canShow } from './dice/faces.ts';
import { sum } from './rounding.ts';
import { formatClock, PHASES_IN } from './time-span.ts';

export const FEET_IN_MILE = 5280;

type Units = [spellings: RegExp, size: number][];

const LENGTHS: Units = [
  [/^(feet|foot|ft|['’′])$/, 1],
  [/^(yards?|yds?)$/, 3],
  [/^(miles?|mi)$/, FEET_IN_MILE],
];

/** A year is taken as 12 months. */
const TIMES: Units = [
  [/^(phases?|seconds?|secs?|s)$/, 1],
  [/^(turns?|minutes?|mins?|m)$/, PHASES_IN.turn],
  [/^(hours?|hrs?|h)$/, PHASES_IN.hour],
  [/^(days?|d)$/, PHASES_IN.day],
  [/^(weeks?|wks?|w)$/, 7 * PHASES_IN.day],
  [/^(months?|mos?)$/, PHASES_IN.month],
  [/^(years?|yrs?|y)$/, 12 * PHASES_IN.month],
];

/** A count, its unit, and what joins them to the next pair. */
const PAIR = /((?:[\d.,/½¼¾]|(?<=\d) (?=\d))+|half(?: an?)?\b|an?\b)[ +-]*([a-z]+|['’′])\.?(?:[ ,+]|and\b)*/gy;
const FRACTIONS: Record<string, string> = { '½': ' 1/2', '¼': ' 1/4', '¾': ' 3/4' };

/** The number in "1,000", "1.5", "0,5", "1 1/2", "½", "half a" or "an", or NaN. */
function countIn(text: string): number {
  if (/^[ah]/.test(text)) return text.startsWith('half') ? 0.5 : 1;
  const [, whole = 0, above, below] =
    /^(?:(\d*) )?(\d+)\/([1-9]\d*)$/.exec(text.replace(/[½¼¾]/, (sign) => FRACTIONS[sign] ?? '')) ?? [];
  if (below) return Number(whole) + Number(above) / Number(below);
  // As in any other field, a separator before three digits marks thousands.
  return parseWhole(text) || Number(text.replace(',', '.'));
}

/** The sum of one or more counts with their units, such as "1 hour 30 minutes". */
function measure(text: string, units: Units): number | undefined {
  const plain = toAscii(text).toLowerCase().replace(/\s+/g, ' ');
  const pairs = [...plain.matchAll(PAIR)];
  // "2d6 turns" is a roll, and not 2 days and 6 turns.
  if (!plain || /\dd\d/.test(plain) || pairs.map(([pair]) => pair).join('') !== plain) return undefined;
  const sizeOf = (unit: string): number => units.find(([spellings]) => spellings.test(unit))?.[1] ?? Number.NaN;
  const total = sum(pairs.map(([, count = '', unit = '']) => countIn(count) * sizeOf(unit)));
  // Rounding to a thousandth keeps 1.1 hours equal to 66 turns.
  return Number.isFinite(total) ? Number(total.toFixed(3)) : undefined;
}

function bareNumber(text: string): number | undefined {
  const number = parseWhole(text);
  return number >= 0 ? number : undefined;
}

/** The feet in "200", "200 ft" or "0.5 mile", with any part of a foot counted as a whole one. */
export function feetIn(distance: string): number | undefined {
  const feet = bareNumber(distance) ?? measure(distance, LENGTHS);
  return feet && Math.ceil(feet);
}

/** The phases in "10 turns", "an hour" or "1 hour 30 minutes". A number without a unit gives undefined. */
export function phasesIn(span: string): number | undefined {
  return measure(span, TIMES);
}

/** What to tell a reader whose text is not a span of time. */
export const TIME_SPAN_HELP = 'Enter a number and a unit, such as 10 turns or 1 hour.';

/** A number of turns as clock time: "66 turns" is "1 hour 6 minutes". Any other text gives undefined. */
export function clockTime(span = ''): string | undefined {
  const phases = / turns?$/.test(span) && phasesIn(span);
  return phases ? formatClock(phases) : undefined;
}

/** The hours in "8", "8 h" or "1 day". */
export function hoursIn(span: string): number | undefined {
  const phases = phasesIn(span);
  return bareNumber(span) ?? (phases && phases / PHASES_IN.hour);
}

/**
 * What was typed for some dice: their total alone, as in "7", or every face, as in "3 + 4" or "3, 4". A d66 has two
 * faces, the tens first. Anything that the dice cannot show gives undefined.
 */
export function facesIn(text: string, dice: DiceFormula): number[] | undefined {
  const faces = toAscii(text)
    .split(/(?:[\s+,&、]|and)+/i)
    .map(parseWhole);
  const isPossible =
    faces.length === 1
      ? canShow(dice, sum(faces))
      : faces.length === dice.count * (dice.sides === 66 ? 2 : 1) && faces.every((face) => D6_FACES.includes(face));
  return isPossible ? faces : undefined;
}

/** What some dice showed in all, before anything is added, from any text that `facesIn` reads. */
export function rolledIn(text: string, dice: DiceFormula): number | undefined {
  const faces = facesIn(text, dice);
  const hasTens = dice.sides === 66 && faces?.length !== 1;
  return faces && sum(faces.map((face, index) => (hasTens && index % 2 === 0 ? face * 10 : face)));
}
