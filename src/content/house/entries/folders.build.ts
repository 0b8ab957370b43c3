// The folders of a house that hold one Markdown file for each entry. They follow from the kinds of entry.

import { byId } from '../../../lib/by-id.ts';
import type { BookId } from '../../../schema/index.ts';
import type { KindDefinition } from '../../catalog/entry.build.ts';
import { KIND_DEFINITIONS } from '../../catalog/kinds/index.build.ts';
import type { ReadRows } from './header.build.ts';
import { choice, price } from './values.build.ts';

export interface Folder extends Pick<KindDefinition, 'id' | 'isPowers' | 'onePage' | 'signature' | 'table'> {
  /** The tables that hold its entries. One that has none adds to the books and replaces nothing. */
  tables: string[];
  /** How a header is read, for each book that the folder can add to. The first is the default. */
  readers: Partial<Record<BookId, ReadRows>>;
}

/** An item that replaces one of the book's may leave out its category, and then keeps that one's. */
const equipment: ReadRows = (header, { books: { guide }, replaces }) => {
  const parse = choice([...new Set(guide.prices.map(({ category }) => category))]);
  const given = header.read({
    category: { ...(!replaces && { example: 'Tools' }), parse },
    price: { example: '40', parse: price(guide.coins) },
  });
  return given && { prices: { ...(given.category && { category: given.category }), price: given.price } };
};

/** Both books' spells share one folder. */
function folderOf([id, kinds]: [string, KindDefinition[]]): Folder {
  const readers = Object.fromEntries(kinds.map(({ book, readHeader }) => [book, readHeader]));
  return { id, tables: [id], ...kinds[0], readers };
}

const readKinds = KIND_DEFINITIONS.filter(({ readHeader }) => readHeader);

/** Items of equipment and rule pages have folders too, though they are no kind of entry. */
export const FOLDERS: Folder[] = [
  ...[...Map.groupBy(readKinds, ({ id }) => id)].map(folderOf),
  { id: 'equipment', tables: ['prices'], readers: { guide: equipment }, onePage: true },
  { id: 'rules', tables: [], readers: { guide: () => ({}), supplement: () => ({}) } },
];

export const folderNamed = (name: string): Folder => byId(FOLDERS, name);
