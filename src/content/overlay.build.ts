import { isDeepStrictEqual } from 'node:util';
import { getProperty, setProperty } from 'dot-prop';
import { slugOf } from '../lib/slug.ts';
import type { Erratum } from '../schema/errata.ts';
import { type BookId, type Books, definitionsOf, type Row } from '../schema/index.ts';

/** One erratum's ruling on one cell of a table. `field` is null for a row that the book lacks. */
export interface CellRuling {
  erratum: Erratum;
  field: string | null;
  printed: unknown;
  changed: boolean;
}

export interface RuledBooks {
  books: Books;
  /** The rulings on each row, keyed by `<book>/<table>/<id>`. The id is the one after any renaming. */
  marks: Map<string, CellRuling[]>;
  /** The printed id of each renamed row, keyed likewise. */
  printedIds: Map<string, string>;
}

type Tables = Record<string, Record<string, Row[] | undefined> | undefined>;
type Cell = Erratum['cells'][number];
type Addition = Extract<Cell, { add: unknown }>;
type Change = Exclude<Cell, Addition>;

/** A row with every ruling on it so far. */
interface Touched {
  book: BookId;
  table: string;
  rows: Row[];
  row: Row;
  marks: CellRuling[];
}

/** The rows of a table that is named at run time. A table that does not exist has none. */
export function rowsAt<Item = Row>(books: Books, book: BookId, table: string): Item[] {
  return ((books as unknown as Tables)[book]?.[table] ?? []) as Item[];
}

const rowIn = (rows: Row[] | undefined, id: string): Row | undefined => rows?.find((row) => row.id === id);

/** Inserts a row that the book lacks. If it cannot, it returns the reason. */
function addRow(rows: Row[], id: string, { add, after }: Addition): string | undefined {
  if (rowIn(rows, id)) return 'the table already has this row';
  const position = after ? rows.findIndex((row) => row.id === after) + 1 : rows.length;
  if (after && position === 0) return `there is no row "${after}" to follow`;
  rows.splice(position, 0, { id, ...structuredClone(add) });
  return undefined;
}

/** Says why a ruling does not fit its cell. It checks the printed row, so the order of the errata never matters. */
function faultOf(cell: Change, printedRow: Row | undefined, earlier: CellRuling[]): string | undefined {
  if (!printedRow) return 'there is no such row';
  const held: unknown = getProperty(printedRow, cell.field);
  if (!isDeepStrictEqual(held, cell.printed)) {
    return `${cell.field} is ${JSON.stringify(held)} in the table, but the erratum says ${JSON.stringify(cell.printed)}`;
  }
  if (!('ruled' in cell)) return undefined;
  const overlaps = (field: string | null): boolean =>
    `${field}.`.startsWith(`${cell.field}.`) || `${cell.field}.`.startsWith(`${field}.`);
  const rival = earlier.find(({ field, changed }) => changed && overlaps(field));
  return rival && `${cell.field} is already changed by ${rival.erratum.id}`;
}

function rename({ row, marks }: Touched): void {
  const renamed = marks.find(({ field, changed }) => field === 'name' && changed);
  if (!renamed || !row.name) return;
  row.id = slugOf(row.name);
  row.aliases = [...new Set([...(row.aliases ?? []), String(renamed.printed)])].filter((alias) => alias !== row.name);
}

function faultsAsRuled({ book, table, rows, row }: Touched): string[] {
  const issues = definitionsOf(book)[table]?.row.safeParse(row).error?.issues ?? [];
  const clashes = rows.some((other) => other !== row && other.id === row.id);
  return [
    ...issues.map(({ path, message }) => `${path.join('.')}: ${message}`),
    ...(clashes ? [`another row has the id "${row.id}"`] : []),
  ];
}

/** Applies every ruling to a copy of the printed tables. If any cells do not fit, it throws and lists them all. */
export function applyErrata(printed: Books, errata: Erratum[]): RuledBooks {
  const books = structuredClone(printed);
  const touched = new Map<string, Touched>();
  const faults = [...Map.groupBy(errata, ({ id }) => id)]
    .filter(([, namesakes]) => namesakes.length > 1)
    .map(([id]) => `Erratum ${id}: more than one erratum has this id.`);

  function apply(erratum: Erratum, cell: Cell): string | undefined {
    const [book, table, id] = cell.row.split('/') as [BookId, string, string];
    const rows = (books as unknown as Tables)[book]?.[table];
    if (!rows) return 'there is no such table';
    const marks = touched.get(cell.row)?.marks ?? [];
    const printedRow = rowIn(rowsAt(printed, book, table), id);
    const fault = 'add' in cell ? addRow(rows, id, cell) : faultOf(cell, printedRow, marks);
    const row = rowIn(rows, id);
    if (fault || !row) return fault;

    if ('ruled' in cell) setProperty(row, cell.field, structuredClone(cell.ruled));
    marks.push(
      'add' in cell
        ? { erratum, field: null, printed: null, changed: true }
        : { erratum, field: cell.field, printed: cell.printed, changed: 'ruled' in cell },
    );
    touched.set(cell.row, { book, table, rows, row, marks });
    return undefined;
  }

  for (const erratum of errata) {
    for (const cell of erratum.cells) {
      const fault = apply(erratum, cell);
      if (fault) faults.push(`Erratum ${erratum.id}, ${cell.row}: ${fault}.`);
    }
  }

  // Renaming comes last, because cells address their rows by the printed id.
  for (const change of touched.values()) rename(change);

  const marks = new Map<string, CellRuling[]>();
  const printedIds = new Map<string, string>();
  for (const [address, change] of touched) {
    const key = `${change.book}/${change.table}/${change.row.id}`;
    marks.set(key, change.marks);
    if (key !== address) printedIds.set(key, address.slice(address.lastIndexOf('/') + 1));
    faults.push(...faultsAsRuled(change).map((fault) => `${address}, as ruled: ${fault}.`));
  }

  if (faults.length > 0) throw new Error(`${faults.join('\n')}\nCorrect the erratum in content/errata, or the table.`);
  return { books, marks, printedIds };
}
