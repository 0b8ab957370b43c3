import type { z } from 'zod';
import { badgedName, type HouseRow } from '../../schema/house.ts';
import { type BookId, definitionAt } from '../../schema/index.ts';
import type { Span } from '../../schema/table.ts';
import { books } from '../books.build.ts';
import { cellText, type Display } from '../cells/text.build.ts';
import type { CellRuling } from '../overlay.build.ts';
import { rowsAt } from '../overlay.build.ts';
import { marksOn } from './rulings.build.ts';

interface RowView {
  id: string;
  cells: { text: string; marks: CellRuling[] }[];
  /** On a random table, the rolls that give this row: `2-5,7-7`, or `22-` with an open end. */
  rolls: string | undefined;
}

export interface TableView {
  title: string;
  headings: string[];
  rows: RowView[];
}

type RowCells = { id: string } & Record<string, unknown>;

function displayOf(schema: z.ZodType): Display {
  const inner = 'unwrap' in schema && typeof schema.unwrap === 'function' ? displayOf(schema.unwrap()) : {};
  return { ...inner, ...schema.meta() };
}

const isGrid = (value: unknown): value is (number | null)[] =>
  Array.isArray(value) && value.some((item) => typeof item === 'number');

/** The table at `<book>/<table>` with its rulings, as text. A list of numbers spreads over numbered columns. */
export function viewTable(address: string, where: Record<string, unknown> = {}): TableView {
  const [book, id = ''] = address.split('/') as [BookId, string?];
  const definition = definitionAt(address);
  const all = rowsAt<RowCells>(books, book, id);
  const rows = all.filter((row) => Object.entries(where).every(([key, value]) => row[key] === value));
  if (rows.length === 0) throw new Error(`No row of "${address}" has ${JSON.stringify(where)}.`);
  const columns = Object.entries(definition.headings).filter(([key]) => !(key in where));

  const cellsOf = (row: RowCells): RowView['cells'] =>
    columns.flatMap(([key], position) => {
      const value = key === 'name' ? badgedName(row as RowCells & HouseRow) : row[key];
      if (isGrid(value)) return value.map((item) => ({ text: cellText(item, { blank: '×' }), marks: [] }));
      const marks = marksOn(`${address}/${row.id}`, key, ...(position === 0 ? [null] : []));
      return { text: cellText(value, displayOf(definition.row.shape[key] as z.ZodType)), marks };
    });

  return {
    title: definition.title,
    headings: columns.flatMap(([key, heading = '']) => {
      const value = rows[0]?.[key];
      return isGrid(value) ? value.map((_, index) => (index === 0 ? `${heading} 1` : `${index + 1}`)) : heading;
    }),
    rows: rows.map((row) => ({
      id: row.id,
      cells: cellsOf(row),
      rolls: (row.roll as Span | undefined)?.ranges.map(({ min, max }) => `${min ?? ''}-${max ?? ''}`).join(','),
    })),
  };
}
