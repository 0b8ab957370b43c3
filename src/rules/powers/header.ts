import pluralize from 'pluralize';
import { badgedName, type HouseRow } from '../../schema/house.ts';
import type { Quantity } from '../../schema/table.ts';
import { blocks, LEVEL, plus, SKILL, times } from './arithmetic.ts';
import type { Formula } from './formula.ts';
import type { Described, Figure, Phrase, Plan } from './plan.ts';

// Turns the imported headers into figures. It runs at build time only.

/** What a header's terms are counted by: one formula for them all, or one for each thing counted, such as "word". */
export type Counts = Formula | Record<string, Formula | undefined>;

const countOf = (counts: Counts, per: string): Formula | undefined =>
  typeof counts === 'object' && !Array.isArray(counts) ? counts[per] : counts;

const LEVELS: Record<string, Formula> = { 'skill level': SKILL, 'spell level': LEVEL };

/** The whole numbers in a header that is not a plain sum. */
export const numbersIn = (printed: string): number[] => (printed.match(/\d+/g) ?? []).map(Number);

function textFor(unit: string | null): string {
  if (!unit) return '#';
  const [, sides, shape = ''] = /^(\d.*') ?(?:area|(.*))$/.exec(unit) ?? [];
  if (sides) return `{|# × (}${sides.replaceAll("'", '').replaceAll('x', '×')} ${shape ? `foot ${shape}` : 'feet'}{|)}`;
  if (unit.includes(' or '))
    return `# {${unit}|${unit.replace(/\b(?!or\b|similar\b)\w+/g, (noun) => pluralize.plural(noun))}}`;
  if (/ (?:radius|diameter|cube)\b/.test(unit)) return `# ${unit}`;
  return `# ${unit.replace(/\S+$/, (noun) => `{${pluralize.singular(noun)}|${pluralize.plural(noun)}}`)}`;
}

/**
 * Turns a header's value into a phrase with a formula. `inBlocks` rounds terms such as "per 5 words". A value that has
 * no number, or counts something unknown, stays as text.
 */
export function phraseOf({ printed, keyword, terms, unit }: Quantity, counts: Counts = {}, inBlocks = blocks): Phrase {
  const words = { text: (keyword && keyword !== 'special' ? keyword : printed).replace(/[#{}]/g, '') };
  const amounts: Formula[] = [];
  let dice: Phrase['dice'];
  for (const { amount, per, every } of terms) {
    const counted = per === null ? 1 : (LEVELS[per] ?? countOf(counts, per));
    if (counted === undefined || (dice && typeof amount !== 'number')) return words;
    const count = inBlocks(counted, every);
    if (typeof amount === 'number') {
      amounts.push(times(amount, count));
      continue;
    }
    // Dice for each level are one roll multiplied. Dice for each turn are rolled each turn.
    const once = per !== null && per in LEVELS;
    const [rolls, factor] = once ? [1, count] : [count, 1];
    const { sides, divide } = amount;
    dice = { count: times(amount.count, rolls), sides, times: times(amount.times, factor), divide };
    amounts.push(times(amount.plus, count));
  }
  return terms.length > 0 ? { text: textFor(unit), amount: plus(...amounts), ...(dice && { dice }) } : words;
}

export const fromHeader = (name: string, lead: string, quantity: Quantity, counts?: Counts): Figure => ({
  name,
  lead,
  ...phraseOf(quantity, counts),
});

export function reachFigures(power: Record<'range' | 'duration' | 'area', Quantity>, counts?: Counts): Figure[] {
  return [
    fromHeader('range', 'The range is', power.range, counts),
    fromHeader('duration', 'The duration is', power.duration, counts),
    fromHeader('area', 'The area is', power.area, counts),
  ];
}

/** The ids of the errata on a field of a power's row. */
export type ErrataOn = (field: string) => string[];

/** Joins a power's header figures with what its description adds. It runs at build time only. */
export function assemblePlan(
  row: HouseRow,
  kind: 'spells' | 'invocations' | 'talents',
  header: Figure[],
  described: Described,
  errataOn: ErrataOn,
): Plan {
  const figures = header.map((figure): Figure => {
    const errata = errataOn(figure.name);
    return errata.length > 0 ? { ...figure, errata } : figure;
  });
  return {
    ...described,
    id: row.id,
    name: badgedName(row),
    rule: `/guide/${kind}/${row.id}/`,
    figures: [...figures, ...(described.figures ?? [])],
    trainedOnly: true,
  };
}
