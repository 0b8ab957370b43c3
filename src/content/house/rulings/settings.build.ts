// The values that a ruling lets a house set, and how each is read from the text that a gamemaster writes.
import { getProperty, setProperty } from 'dot-prop';
import { slugOf } from '../../../lib/slug.ts';
import { formatNumber } from '../../../lib/text.ts';
import { numbersIn } from '../../../rules/powers/header.ts';
import { RULED_NUMBERS, type RuledNumber } from '../../../rules/ruled.ts';
import type { Erratum } from '../../../schema/errata.ts';
import { type BookId, type Books, definitionsOf } from '../../../schema/index.ts';
import type { Quantity } from '../../../schema/table.ts';
import { typeOf } from '../../cells/entries.build.ts';
import { listPriceOf } from '../../cells/numbers.build.ts';
import { ParseError } from '../../cells/patterns.build.ts';
import { quantityOf } from '../../cells/quantity.build.ts';
import { diceOf, spanOf } from '../../cells/rolls.build.ts';
import { cellText } from '../../cells/text.build.ts';
import { rowsAt } from '../../overlay.build.ts';

type Cell = Erratum['cells'][number];

/** One value that a ruling sets: a table's cell, or a number of the rules core. */
export interface Setting {
  /** Its key under `value`, where the ruling has several. */
  name: string;
  ours: unknown;
  /** What the book gives in its place, if anything. */
  printed: unknown;
  place: { cell: Cell; field: string } | { number: string };
  /** Returns the value, or throws a `ParseError` that says how to write it. */
  read(text: string): unknown;
}

const LARGEST = 9_999_999;

function refuse(repair: string): never {
  throw new ParseError('It does not fit', repair);
}

function wholeNumber(text: string, min: number, max: number): number {
  if (/^[-+]?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text) + 0;
  return refuse(`Write a whole number from ${formatNumber(min)} to ${max}`);
}

function oneOf(text: string, choices: string[]): string {
  const found = choices.find((choice) => slugOf(choice) === slugOf(text));
  return found ?? refuse(`Write one of: ${[...new Set(choices)].join(', ')}`);
}

/** A range, duration, area or cost may use only the words and rates of its column, which the calculators know. */
function quantityLike(text: string, column: Quantity[]): Quantity | undefined {
  const quantity = quantityOf(text);
  const { keyword, terms } = quantity;
  const rates = [null, ...column.flatMap((each) => each.terms.map(({ per }) => per))];
  const known = keyword
    ? keyword !== 'special' && column.some((each) => each.keyword === keyword)
    : terms.every(({ per, every }) => rates.includes(per) && every > 0);
  return known ? quantity : undefined;
}

/** Our quantity with other numbers, for a wording of ours that the book's parser does not read. */
function renumbered(ours: Quantity, printed: string): Quantity | undefined {
  const amounts = numbersIn(printed);
  if (amounts.length !== ours.terms.length) return undefined;
  return { ...ours, printed, terms: ours.terms.map((term, index) => ({ ...term, amount: amounts[index] ?? 0 })) };
}

/** A list may hold only what its column already does, since other tables are looked up by those names. */
function listLike(text: string, column: (string | { name: string })[]): unknown[] {
  const names = column.map((item) => (typeof item === 'string' ? item : item.name));
  return text.split(/ *, */).map((item) => {
    if (typeof column[0] === 'string') return oneOf(item, names);
    const [, count = '1', name = item] = /^(\d+) (?:x )?(.+)/i.exec(item) ?? [];
    return { name: oneOf(name, names), count: wholeNumber(count, 1, 999) };
  });
}

/** Reads a cell that has the same shape as ours. `column` holds that field of every row. */
function cellLike(text: string, ours: unknown, printed: unknown, column: unknown[]): unknown {
  if (typeof ours === 'number') {
    return wholeNumber(text, column.some((each) => Number(each) < 0) ? -LARGEST : 0, LARGEST);
  }
  if (typeof ours === 'string') return column.find((each) => `${each}`.toLowerCase() === text.toLowerCase()) ?? text;
  if (Array.isArray(ours)) return listLike(text, column.flat() as string[]);

  const shape = ours as { printed: string };
  // A bare number keeps the words around ours: 200 for "100 per page" is "200 per page".
  const isBare = /^\d+$/.test(text) && /^\D*\d+\D*$/.test(shape.printed) && !('ranges' in shape);
  const written = isBare ? shape.printed.replace(/\d+/, text) : text;
  const likeOurs = `Write it as the book does, such as "${shape.printed}"`;
  if (/\d{8}/.test(written)) refuse(`Keep each number under ${LARGEST + 1}`);
  const known = [ours, printed].find((each) => each !== undefined && cellText(each) === written);
  if (known) return known;
  const isReworded = written.replace(/\d+/g, '#') !== shape.printed.replace(/\d+/g, '#');
  if ('cp' in shape) return listPriceOf(written.toLowerCase());
  if ('sides' in shape) return diceOf(written.toLowerCase());
  if ('terms' in shape) {
    const quantity = quantityLike(written, column as Quantity[]);
    return quantity ?? (isReworded ? undefined : renumbered(ours as Quantity, written)) ?? refuse(likeOurs);
  }
  // A spell's panel is written for its kind of level, so only the number can change.
  if ('levels' in shape) return isReworded || /\b0/.test(written) ? refuse(likeOurs) : typeOf(written);
  // Any other boundary between two rows of a look-up table would leave a gap or an overlap.
  const boundaries = [shape.printed, cellText(printed)];
  return new Set(boundaries).size > 1 ? refuse(`Write ${boundaries.join(' or ')}`) : spanOf(written);
}

function cellSetting(cell: Cell, field: string, printedBooks: Books, ruledBooks: Books): Setting {
  const [book, table, id] = cell.row.split('/') as [BookId, string, string];
  const row =
    'add' in cell ? { id, ...cell.add } : (rowsAt(printedBooks, book, table).find((each) => each.id === id) ?? {});
  const held: unknown = getProperty(row, field);
  const ours = 'ruled' in cell ? cell.ruled : held;
  const printed = 'add' in cell ? undefined : (held ?? undefined);
  const column = rowsAt(ruledBooks, book, table).flatMap((each): unknown[] => [getProperty(each, field)]);

  function read(text: string): unknown {
    const value = cellLike(text, ours, printed, column);
    const [issue] =
      definitionsOf(book)[table]?.row.safeParse(setProperty(structuredClone(row), field, value)).error?.issues ?? [];
    if (issue?.code === 'invalid_value') refuse(`Write one of: ${issue.values.join(', ')}`);
    return issue ? refuse(`Write it as the book does, such as "${cellText(ours)}"`) : value;
  }
  return { name: id, ours, printed, place: { cell, field }, read };
}

function numberSetting(key: string, { name, value, printed, min = 0, max = 0, choices }: RuledNumber): Setting {
  const read = (text: string): unknown => (choices ? oneOf(text, choices) : wholeNumber(text, min, max));
  return { name: slugOf(name), ours: value, printed, place: { number: key }, read };
}

/** The fields of a cell that hold its values. In an added row, those are its numbers and prices. */
function fieldsOf(cell: Cell): string[] {
  if (!('add' in cell)) return [cell.field.replace(/\.printed$/, '')];
  return Object.keys(cell.add).filter((field) => /\d/.test(cellText(cell.add[field])));
}

/** A ruling's values are its numbers, or else the cells that it changes, or else those that it keeps in doubt. */
export function settingsOf({ id, settable, cells }: Erratum, printedBooks: Books, ruledBooks: Books): Setting[] {
  if (!settable) return [];
  const numbers = Object.entries(RULED_NUMBERS).filter(([, { ruling }]) => ruling === id);
  if (numbers.length > 0) return numbers.map(([key, number]) => numberSetting(key, number));
  const changed = cells.filter((cell) => 'ruled' in cell || 'add' in cell);
  const fields = (changed.length > 0 ? changed : cells).flatMap((cell) =>
    fieldsOf(cell).map((field) => ({ cell, field })),
  );
  const rows = new Set(fields.map(({ cell }) => cell.row)).size;
  return fields.map(({ cell, field }) => {
    const setting = cellSetting(cell, field, printedBooks, ruledBooks);
    // The name is the row's, or the field's, or both, whichever tells the values apart.
    return rows === fields.length
      ? setting
      : { ...setting, name: slugOf(rows > 1 ? `${setting.name} ${field}` : field) };
  });
}

/** A ruling's cell, changed so that the field holds a house's value. */
export function cellWith({ cell, field }: { cell: Cell; field: string }, printed: unknown, value: unknown): Cell {
  if ('add' in cell) return { ...cell, add: { ...cell.add, [field]: value } } as Cell;
  const kept = { row: cell.row, field, printed: printed ?? null };
  return (cellText(value) === cellText(printed ?? null) ? kept : { ...kept, ruled: value }) as Cell;
}
