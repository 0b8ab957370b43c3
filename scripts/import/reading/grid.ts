import {
  anyOrder,
  findAll,
  matchEnd,
  type Pattern,
  quote,
  re,
  sequence,
} from '../../../src/content/cells/patterns.build.ts';
import { subheading, table } from '../markdown/nodes.ts';
import type { BlockParser } from './blocks.ts';
import { draftOf } from './cells.ts';
import type { Cursor, Draft, TableAddress } from './parsed-book.ts';

export type Cell = RegExp | { optional: RegExp };

export interface Grid<Address extends TableAddress> {
  /** Each heading, in order, with the pattern of its cells. A pattern must have no capturing groups. */
  columns: Record<string, Cell>;
  /** A title printed above the header. */
  caption?: string;
  /** Where the rows start, if the book prints other headings than `columns`, or none. */
  from?: Pattern;
  until?: Pattern;
  /** Splits the body into rows, where the patterns of the cells cannot tell the rows apart. */
  split?: (body: string, cursor: Cursor) => string[][];
  /** Gives those of a row's values that are not simply the next cell. */
  special?: (...cells: string[]) => Partial<Draft<Address>>;
  /** Takes each row's cells, where they do not go straight into the table. */
  keep?: (cells: string[], cursor: Cursor) => void;
}

function rowPattern(cells: Cell[]): RegExp {
  return sequence(
    cells.map((cell, index) => {
      if ('optional' in cell) return re`(?: (${cell.optional}))?`;
      return index === 0 ? re`(${cell})` : re` (${cell})`;
    }),
  );
}

/** A row ends where the first two cells of another begin. Any text that is in no row is a fault. */
export function splitRows(body: string, columns: Record<string, Cell>, cursor: Cursor): string[][] {
  const cells = Object.values(columns);
  const skip = (text: string): void => {
    if (text.trim() === '') return;
    cursor.fault(
      `Cannot read the row at ${quote(text.trim())}`,
      `Give it these cells: ${Object.keys(columns).join('; ')}`,
    );
  };
  const matches = findAll(body, re`${rowPattern(cells)}(?=$| ${rowPattern(cells.slice(0, 2))})`);
  let position = 0;
  const rows = matches.map((match) => {
    skip(body.slice(position, match.index));
    position = matchEnd(match);
    return match.slice(1, cells.length + 1).map((cell) => cell?.replace(/:$/, '') ?? '');
  });
  skip(body.slice(position));
  return rows;
}

/** Makes a parser for a table whose line breaks and blank cells are lost. */
export function grid<Address extends TableAddress>(address: Address, layout: Grid<Address>): BlockParser {
  const { columns, caption, from, until, split, special } = layout;
  const { keep = (cells, { parsed }) => parsed.add(address, draftOf(address, cells, special?.(...cells))) } = layout;
  const headings = Object.keys(columns);
  const header = from ?? anyOrder(headings);
  return {
    name: `the table ${quote(caption ?? headings.join(', '))}`,
    from: caption ? re`${caption} ${header}` : header,
    until,
    followsSentence: true,
    read(body, cursor): void {
      const rows = split ? split(body, cursor) : splitRows(body, columns, cursor);
      if (caption) cursor.write(subheading(caption));
      cursor.write(table(headings, rows));
      for (const cells of rows) cursor.attempt(() => keep(cells, cursor));
    },
  };
}

/** The `from` of a table with no header: straight after its caption, a colon, or a sentence and before row 1. */
export const NO_HEADER = /(?:)/;
export const AFTER_COLON = /(?<=: )/;
export const BEFORE_ROW_ONE = /(?<=\. )(?=1 [A-Z])/;
export const BEFORE_MODIFIER = /(?<=: )(?=[-+])/;
