import type { Books } from '../../../schema/index.ts';
import type { RuledBooks } from '../../overlay.build.ts';
import { folderNamed } from './folders.build.ts';
import type { NamedRow } from './names.build.ts';
import type { HouseEntry } from './read.build.ts';

/** Adds a group's rows to a copy of the tables. A row that one of them replaces goes, and so do the rulings on it. */
export function withEntries(ruled: RuledBooks, entries: HouseEntry[]): RuledBooks {
  const books: Books = { guide: { ...ruled.books.guide }, supplement: { ...ruled.books.supplement } };
  const marks = new Map(ruled.marks);
  for (const { book, folder, id, rows } of entries) {
    const tables = books[book] as unknown as Record<string, NamedRow[]>;
    for (const table of new Set([...folderNamed(folder).tables, ...Object.keys(rows)])) {
      const [held = [], row] = [tables[table], rows[table]];
      const position = held.findIndex((each) => each.id === id);
      const added = row ? [row] : [];
      tables[table] = position < 0 ? [...held, ...added] : held.toSpliced(position, 1, ...added);
      marks.delete(`${book}/${table}/${id}`);
    }
  }
  return { ...ruled, books, marks };
}
