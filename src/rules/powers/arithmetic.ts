import type { Span } from '../../schema/table.ts';
import { endOf, startOf } from '../lookup.ts';
import type { Formula } from './formula.ts';

// These helpers build formulas. They compute nothing, and run only at build time.

export const SKILL = 'skill';
export const LEVEL = 'level';

export function plus(...terms: Formula[]): Formula {
  const kept = terms.filter((term) => term !== 0);
  return kept.length > 1 ? ['+', ...kept] : (kept[0] ?? 0);
}

export function times(first: Formula, second: Formula): Formula {
  if (typeof first === 'number' && typeof second === 'number') return first * second;
  if (first === 1) return second;
  return second === 1 ? first : ['×', first, second];
}

export const minus = (from: Formula, taken: Formula): Formula => ['−', from, taken];
export const lowerOf = (first: Formula, second: Formula): Formula => ['min', first, second];
export const higherOf = (first: Formula, second: Formula): Formula => ['max', first, second];
export const excess = (value: Formula, base: Formula): Formula => higherOf(0, minus(value, base));

/** Divides and rounds down, for wording such as "for every 15 levels". */
export const blocks = (value: Formula, size: number): Formula => (size === 1 ? value : ['down', value, size]);
/** Divides and rounds to the nearest, for wording such as "a third of the level". */
export const fraction = (value: Formula, parts: number): Formula => ['near', value, parts];
/** Divides and rounds up, so that part of a block counts as a whole one. */
export const blocksUp = (value: Formula, size: number): Formula => (size === 1 ? value : ['up', value, size]);

/** The value of the highest row that `key` reaches, or `below` if it reaches none. */
export function tiers(key: Formula, below: Formula, rows: [from: number, value: Formula][]): Formula {
  return ['row', key, below, ...rows.flat()];
}

/** A column of a table that ends with a row such as `+5`, which adds its value for each full step past the end. */
export function steppedColumn<By extends string, Row extends Record<By, Span>>(
  rows: readonly Row[],
  by: By,
  key: Formula,
  cell: (row: Row) => number,
): Formula {
  const plain = rows.filter((row) => !row[by].step);
  const stepRow = rows.find((row) => row[by].step);
  const [first, ...rest] = plain.map((row): [number, Formula] => [startOf(row[by]), cell(row)]);
  const last = plain.at(-1);
  if (last && stepRow) {
    const end = endOf(last[by]);
    const steps = blocks(minus(key, end), stepRow[by].step ?? 1);
    rest.push([end + 1, plus(cell(last), times(cell(stepRow), steps))]);
  }
  return tiers(key, first?.[1] ?? 0, rest);
}

/** A column of a table whose rows each start at a spell level. It is 0 below the first. */
export function byLevel<Column extends string>(rows: Record<Column | 'level', number>[], column: Column): Formula {
  const values = rows.map((row): [number, Formula] => [row.level, row[column]]);
  return tiers(LEVEL, 0, values);
}
