import { z } from 'zod';
import { integerOf } from '../../../src/content/cells/numbers.build.ts';
import { quantityOf } from '../../../src/content/cells/quantity.build.ts';
import { diceIn, diceOf, spanOf } from '../../../src/content/cells/rolls.build.ts';
import { definitionAt } from '../../../src/schema/index.ts';
import { dice, quantity, span } from '../../../src/schema/table.ts';
import { commaList } from './names.ts';
import type { Draft, TableAddress } from './parsed-book.ts';

/** Reads a cell as what its column holds. An empty cell, or "n/a", is null where the column allows that. */
function readCell(cell: string, column: z.core.$ZodType): unknown {
  if (column instanceof z.ZodNullable) return ['', 'n/a'].includes(cell) ? null : readCell(cell, column.unwrap());
  if (column instanceof z.ZodArray) return column.element === dice ? diceIn(cell) : commaList(cell);
  if (column instanceof z.ZodNumber) return integerOf(cell);
  if (column === span) return spanOf(cell);
  if (column === dice) return diceOf(cell);
  return column === quantity ? quantityOf(cell) : cell;
}

/** Makes a table's row. Each of its columns that `special` does not give takes the next of the cells. */
export function draftOf<Address extends TableAddress>(
  address: Address,
  cells: string[],
  special: Partial<Draft<Address>> = {},
): Draft<Address> {
  const { id: _id, ...columns } = definitionAt(address).row.shape;
  const given: Record<string, unknown> = { aliases: [], ...special };
  const left = [...cells];
  const values = Object.entries(columns).map(([key, column]) => [
    key,
    key in given ? given[key] : readCell(left.shift() ?? '', column),
  ]);
  return { ...Object.fromEntries(values), ...special };
}

/** The second number of a cell such as `-2/-1`. */
export const afterSlash = (cell = ''): number => integerOf(cell.replace(/.*\//, ''));

/** Keeps only the label of a roll's result, where the book follows it with a colon and a sentence. */
export const resultLabel = (_roll: string, result: string): { result: string } => ({
  result: result.replace(/:.*/, ''),
});
