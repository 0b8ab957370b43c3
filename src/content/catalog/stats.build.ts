import { sum } from '../../rules/rounding.ts';
import { FEET_IN_MILE, phasesIn } from '../../rules/typed.ts';
import { badgedName, type HouseRow } from '../../schema/house.ts';
import type { GuideRow } from '../../schema/index.ts';
import type { Stat, StatPart } from './entry.build.ts';

export function minor(stats: Stat[]): Stat[] {
  return stats.map((stat) => ({ ...stat, minor: true }));
}

export function narrow(stats: Stat[]): Stat[] {
  return stats.map((stat) => ({ ...stat, narrow: true }));
}

export function statText({ parts }: Stat): string {
  return parts.map(({ text, note }) => (note ? `${text} (${note})` : text)).join(', ');
}

/** A link to a row's page in one of the handbook's kinds. */
export function linkTo(kind: string, row: HouseRow): StatPart {
  return { text: badgedName(row), path: `/guide/${kind}/${row.id}/` };
}

// The rest of this file gives stats a number to sort by, where sorting by their text would mislead.

const FAR = 1e9;
/** These ranges are words, and sort among the others as if they were this many feet. */
const RANGE_WORDS: Record<string, number> = {
  none: 0,
  zero: 0,
  self: 0.1,
  touch: 0.2,
  'line of sight': FAR,
  unlimited: FAR + 1,
};
/** These durations are words, and sort among the others as if they were this many phases. */
const DURATION_WORDS: Record<string, number> = { instantaneous: 0, permanent: FAR + 1 };
/** A d66 is two dice, read as tens and units. */
const MEAN_D66 = 38.5;

/** Makes a stat sort by a number. If there is none, it sorts by its text, after all stats that have one. */
export function orderedBy(stat: Stat, order: number | undefined): Stat {
  return order === undefined || Number.isNaN(order) ? stat : { ...stat, order: String(order) };
}

/** A printed amount with its dice at their mean and each rate taken once: "1d6 + 1 per hour" is 4.5. */
export function meanOf(printed: string): number {
  const figures = printed
    .replaceAll('d66', String(MEAN_D66))
    .replace(/(\d+)d(\d+)/g, (_, count, sides) => String((count * (Number(sides) + 1)) / 2));
  return sum(
    figures.split(/ (?:\+|plus) /).map((term) => {
      const [, operator, operand] = / ([X/]) (\d+)/.exec(term) ?? [];
      return Number.parseFloat(term) * Number(operand ?? 1) ** (operator === '/' ? -1 : 1);
    }),
  );
}

/** A stat that sorts by the mean of its printed amount. */
export function orderedByMean(stat: Stat): Stat {
  return orderedBy(stat, meanOf(stat.parts[0]?.text ?? ''));
}

/** Converts a printed range to feet, taking each level as 1, so that ranges can be sorted. */
export function rangeInFeet({ printed, keyword, unit }: GuideRow<'spells'>['range']): number | undefined {
  return keyword ? RANGE_WORDS[keyword] : meanOf(printed) * (unit === 'miles' ? FEET_IN_MILE : 1);
}

/** Converts a printed duration to phases, taking each level as 1. One that lasts until something happens is long. */
export function durationInPhases({ printed, keyword, unit }: GuideRow<'spells'>['duration']): number | undefined {
  if (keyword) return keyword.startsWith('until ') ? FAR : DURATION_WORDS[keyword];
  const figures = printed
    .replace(/^instantaneous (\+|and) /, '')
    .replace(/^(half|1\/2)/, '0.5')
    .replace(/^one/, '1')
    .replace(' x ', ' X ');
  return meanOf(figures) * (phasesIn(`1 ${unit}`) ?? Number.NaN);
}
