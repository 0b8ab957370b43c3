import { lookup } from 'mrmime';
import { quote } from '../../src/content/cells/patterns.build.ts';
import { distributionOf } from '../../src/rules/dice/odds.ts';
import { parseDice } from '../../src/rules/dice/parse.ts';
import { spanHolds } from '../../src/rules/lookup.ts';
import { type BookId, definitionsOf } from '../../src/schema/index.ts';
import type { Span } from '../../src/schema/table.ts';
import { UserError } from '../user-error.ts';
import { type Copy, examine, findBooks, type Skipped } from './files/find-books.ts';
import { guide } from './guide/book.ts';
import { type Book, readBook } from './reading/outline.ts';
import type { Chapter, TableAddress } from './reading/parsed-book.ts';
import { supplement } from './supplement/book.ts';

const BOOKS = [guide, supplement];

export interface ImportOptions {
  /** The folder that holds the books. */
  books: string;
  /** For files with no byte-order mark. UTF-8 if not given. */
  encoding?: string | undefined;
}

export interface ImportedBook {
  id: BookId;
  title: string;
  file: string;
  tables: Record<string, { id: string }[]>;
  chapters: Chapter[];
  notes: string[];
}

export interface Imported {
  /** The books that were found in the folder. */
  books: ImportedBook[];
  /** Lines for the user on what was found. */
  report: string[];
}

function importCopy({ book, file, text }: Copy): ImportedBook | string[] {
  if (!book.ending.test(text)) {
    return [`${file}: This copy of ${book.name} is cut off after ${quote(text.slice(-60))}. Use a complete copy.`];
  }
  const parsed = readBook(book, text);
  const definitions = Object.entries(definitionsOf(book.id));
  const tables = Object.fromEntries(definitions.map(([id]) => [id, parsed.rows(`${book.id}/${id}` as TableAddress)]));
  // An empty table or a missing roll usually follows from another fault, so they are reported only if there is none.
  const empty = definitions
    .filter(([id]) => tables[id]?.length === 0)
    .map(([id, { title }]) => `${title} (${id}): The table has no rows. Restore it, and the entry that holds it.`);
  const gaps = definitions.flatMap(([id, definition]) => diceGaps(id, definition, tables[id] ?? []));
  const faults = [parsed.faults, empty, gaps].find((each) => each.length > 0) ?? [];
  if (faults.length > 0) return faults.map((fault) => `${file}, ${fault}`);
  return { id: book.id, title: book.title, file, tables, chapters: parsed.chapters, notes: parsed.notes };
}

/** Reads and parses the books in a folder, and writes nothing. Throws a `UserError` that lists every fault. */
export async function importBooks({ books: folder, encoding }: ImportOptions): Promise<Imported> {
  const { copies, skipped, faults: fileFaults } = await findBooks(folder, BOOKS, encoding);
  const results = BOOKS.flatMap((book) => copies.filter((copy) => copy.book === book)).map(importCopy);
  const faults = [...fileFaults, ...results.filter((result) => Array.isArray(result)).flat()];
  if (faults.length > 0) {
    throw new UserError(['The books cannot be imported, so nothing was changed:', ...faults].join('\n  '));
  }
  const books = results.flatMap((result) => (Array.isArray(result) ? [] : [result]));
  const absent = BOOKS.filter(({ id }) => !books.some((book) => book.id === id));
  return { books, report: reportOn(books, absent, skipped) };
}

/** Those of some files that hold a book. Pictures, sounds and films are not opened. */
export async function copiesAmong(files: string[], encoding = 'utf-8'): Promise<string[]> {
  const copies: string[] = [];
  for (const file of files.filter((each) => !/^(?:image|audio|video)\//.test(lookup(each) ?? ''))) {
    if ('book' in (await examine(file, BOOKS, encoding))) copies.push(file);
  }
  return copies;
}

const COUNTED = ['spells', 'skills', 'invocations', 'talents', 'deities', 'races', 'livelihoods', 'prices', 'keywords'];

function linesOn({ title, file, tables, notes }: ImportedBook): string[] {
  const rows = Object.values(tables).flat();
  const counts = COUNTED.flatMap((id) => (tables[id] ? `${tables[id].length} ${id}` : []));
  const lacking = (lack: string, test: (row: object) => boolean): string[] => {
    const names = rows.flatMap((row) => (test(row) && 'name' in row ? [row.name] : []));
    return names.length > 0 ? [`  ${lack}: ${names.join(', ')}`] : [];
  };
  return [
    `${title}, from ${file}: ${rows.length} rows in ${Object.keys(tables).length} tables`,
    `  ${counts.join(', ')}`,
    ...lacking('In no summary table', (row) => 'summaryAttributes' in row && row.summaryAttributes === null),
    ...lacking('Not described', (row) => 'described' in row && !row.described),
    ...notes.map((note) => `  ${note}`),
  ];
}

function reportOn(books: ImportedBook[], absent: Book[], skipped: Skipped[]): string[] {
  return [
    ...books.flatMap(linesOn),
    ...absent.map(({ name }) => `Did not find ${name}: its tables stay as they are.`),
    ...skipped.map(({ file, reason }) => `Skipped ${file}: ${reason}.`),
  ];
}

/** Reports a random table that has no row for some roll, as happens when a row has lost its number. */
function diceGaps(
  id: string,
  { title, headings }: { title: string; headings: { roll?: string } },
  rows: { id: string; roll?: unknown }[],
): string[] {
  const dice = parseDice(headings.roll ?? '');
  const results = dice ? [...distributionOf(dice).keys()] : [];
  const missing = results.filter((result) => !rows.some(({ roll }) => spanHolds(roll as Span, result)));
  if (missing.length === 0) return [];
  const repair = 'Restore the row, or its number if it has run into the row before';
  return [`${title} (${id}): The table has no row for a roll of ${missing.join(', ')}. ${repair}.`];
}
