import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { afterMoves } from '../lib/url.ts';
import { type Erratum, erratum } from '../schema/errata.ts';
import { BOOK_IDS, type BookId, type Books, definitionsOf } from '../schema/index.ts';
import { gapIdsIn } from './gaps.build.ts';
import { pagesToMove } from './house/addresses.build.ts';
import { readEntries } from './house/entries/read.build.ts';
import { withEntries } from './house/entries/tables.build.ts';
import { house } from './house/files.build.ts';
import { type HouseRulings, readRulings } from './house/rulings/read.build.ts';
import { applyErrata } from './overlay.build.ts';

// The build moves this module, so these paths start from the working directory, which is the project's root.
export const CONTENT_FOLDER = resolve('content');

const DATA_FOLDER = resolve(CONTENT_FOLDER, 'data');

/** This folder exists only in the temporary copy of the project in which a build with the books runs. */
export const PRINTED_FOLDER = resolve(CONTENT_FOLDER, 'printed');

function readChecked<Value>(file: string, schema: z.ZodType<Value>, read: (text: string) => unknown): Value {
  try {
    return schema.parse(read(readFileSync(file, 'utf8')));
  } catch (cause) {
    if (cause instanceof z.ZodError) throw new Error(`${file} does not fit its schema:\n${z.prettifyError(cause)}`);
    throw new Error(`${file} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

function readBook(book: BookId): unknown {
  return Object.fromEntries(
    Object.entries(definitionsOf(book)).map(([id, { row }]) => [
      id,
      readChecked(join(DATA_FOLDER, book, `${id}.json`), z.array(row), JSON.parse),
    ]),
  );
}

function readErrata(): Erratum[] {
  const folder = join(CONTENT_FOLDER, 'errata');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .flatMap((name) => readChecked(join(folder, name), z.array(erratum), parseYaml));
}

/** These are the tables as the books print them, before any erratum is applied. */
export const printedBooks = Object.fromEntries(BOOK_IDS.map((book) => [book, readBook(book)])) as unknown as Books;
export const houseRulings: HouseRulings = readRulings(house, {
  printedBooks,
  errata: readErrata(),
  gapIds: () => gapIdsIn(CONTENT_FOLDER),
});
/** Our rulings. Where a house has changed one, its cells hold the group's values. */
export const errata: Erratum[] = houseRulings.errata;

const ruled = applyErrata(printedBooks, errata);

/** The handbook's tables with the rulings, and with none of a group's entries. The book's formulas read these. */
export const guideAsRuled = ruled.books.guide;
export const { entries: houseEntries, pages: housePages } = readEntries(house, ruled.books);

/** The new address of each of our pages whose usual one the house has taken. */
export const movedPages: Record<string, string> = pagesToMove(housePages);
/** Where a page of ours, or an anchor on it, is on this site. */
export const freeAddress = (path: string): string => afterMoves(path, movedPages);
for (const erratum of errata) erratum.at = erratum.at.map(freeAddress);

/** The group's entries that stand in place of a book's. */
export const replacedEntries = houseEntries.filter(({ role }) => role === 'replaced');
export const isReplaced = (path: string): boolean => replacedEntries.some((entry) => entry.path === path);

/** `books` holds the tables with our rulings and a group's entries, and `marks` the cells that the rulings touch. */
export const { books, marks, printedIds } = withEntries(ruled, houseEntries);
export const { guide, supplement } = books;
