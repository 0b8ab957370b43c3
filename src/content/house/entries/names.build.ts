// Decides whether an entry may have its name, and which of the book's rows it replaces.

import { cached } from '../../../lib/cached.ts';
import { slugOf } from '../../../lib/slug.ts';
import { SKILL_KINDS } from '../../../rules/character/character.ts';
import type { BookId, Books, GuideRow } from '../../../schema/index.ts';
import { quote } from '../../cells/patterns.build.ts';
import { rowsAt } from '../../overlay.build.ts';
import { suggestion } from '../typing.build.ts';
import { folderNamed } from './folders.build.ts';
import { badValue, ENTRY_LIMITS, type Header, type Parse } from './header.build.ts';

export interface NamedRow {
  id: string;
  name: string;
  aliases: string[];
  sphere?: string;
  category?: string;
}

/** A character, or a link to the tracker, names the entries of each group by id alone, so they cannot share a name. */
const SHARED_NAMES: readonly (readonly string[])[] = [
  SKILL_KINDS,
  ['weapons', 'equipment'],
  ['livelihoods', 'creatures'],
];

/** The anchors that the page frame uses. */
export const FRAME_IDS = ['main-content', 'site-contents', 'search-close'];
/** `constructor` is a property of every object, and `index` is the file of a list. */
const RESERVED_IDS = [...FRAME_IDS, 'constructor', 'index'];

/** The calculators apply these entries' own rules, which a header could not change. */
const BUILT_IN = [
  ...['language-read-write', 'language-speak', 'martial-arts', 'moving-in-armour', 'piety', 'power-channelling'],
  ...['riding', 'succour', 'bodkin', 'kick', 'punch', 'sword-bastard'],
];

export const entryName: Parse<string> = (text) => {
  if (text.length > ENTRY_LIMITS.name) throw badValue(text, `is over ${ENTRY_LIMITS.name} characters`, 'Shorten it');
  if (!/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(slugOf(text)) || slugOf(text).length > ENTRY_LIMITS.name) {
    throw badValue(text, 'gives no usable address', 'Use some Latin letters or digits, and fewer signs');
  }
  if (RESERVED_IDS.includes(slugOf(text))) throw badValue(text, 'is a word that the site uses', 'Add a word to it');
  return text;
};

export function rowsIn(books: Books, book: BookId, folder: string): NamedRow[] {
  return folderNamed(folder).tables.flatMap((table) => rowsAt<NamedRow>(books, book, table));
}

interface Claim {
  file: string;
  book: BookId;
  folder: string;
  name: string;
  header: Header;
  replaces: boolean;
  sphere: string | undefined;
}

/** The armour, weapon and pack calculators find a book's item by its category, and count it in the book's unit. */
export function checkReplacedItem(header: Header, book: GuideRow<'prices'>, theirs: GuideRow<'prices'>): void {
  if (theirs.category !== book.category) {
    header.refuse('category', `category: ${quote(theirs.category)} is not the book's.`, `Write "${book.category}".`);
  }
  const isWorkedWith = ['Armour', 'Weapons'].includes(book.category) && theirs.price.form !== book.price.form;
  if (isWorkedWith || theirs.price.unit !== book.price.unit) {
    const repair =
      book.price.unit === 'Enc' ? 'Armour by the Enc cannot be replaced.' : `Write it like ${book.price.printed}.`;
    header.refuse('price', `price: ${quote(theirs.price.printed)} is not in the form of the book's.`, repair);
  }
}

/** An entry's id, name and aliases. If it replaces one of the book's, they are the book's. */
export type ClaimName = (claim: Claim) => NamedRow | undefined;

/** Makes a function that gives out each name once, and reports a name that is not free. */
export function nameRegister(books: Books): ClaimName {
  const files = new Map<string, string>();
  const categories = new Set(books.guide.prices.map(({ category }) => slugOf(category)));

  /** The book's rows by every name that they go by. "Waterskin (2 pints)" is also "Waterskin", as "Brigand/Highwayman" is "Brigand". */
  const indexOf = cached((address: `${BookId}/${string}`): Map<string, NamedRow[]> => {
    const [book, folder] = address.split('/') as [BookId, string];
    const suffix = folder === 'livelihoods' ? /\/.*/ : /\(.*/;
    const index = new Map<string, NamedRow[]>();
    for (const row of rowsIn(books, book, folder)) {
      const spellings = [row.id, row.name, ...row.aliases, row.name.replace(suffix, '')];
      for (const slug of new Set(spellings.map(slugOf))) index.set(slug, [...(index.get(slug) ?? []), row]);
    }
    return index;
  });

  function rowFor(claim: Claim, rivals: readonly string[]): NamedRow | undefined {
    const { book, folder, name, header, replaces, sphere } = claim;
    const id = slugOf(name);
    // The price list sells some weapons that have no statistics, and a group may supply them.
    const sold = folder === 'weapons' ? indexOf(`${book}/equipment`).get(id) : [];
    const namesakes =
      indexOf(`${book}/${folder}`).get(id) ?? sold?.filter(({ category }) => category === 'Weapons') ?? [];
    const refuse = (why: string, repair: string): undefined => header.refuse('name', `${quote(name)} ${why}.`, repair);
    if (namesakes.length === 0) {
      const rival = rivals.find((other) => indexOf(`${book}/${other}`).has(id));
      if (rival) return refuse(`is already among the book's ${rival}`, 'Choose another name.');
      if (rivals.includes('equipment') && categories.has(id))
        return refuse('heads part of the price list', 'Choose another name.');
      if (!replaces) return { id, name, aliases: [] };
      const names = rowsIn(books, book, folder).map((row) => row.name);
      const repair = suggestion(name, names, 'Use the name that the book does, or remove "replaces".');
      return refuse(`is not among the book's ${folder}, so it replaces nothing`, repair);
    }
    if (!replaces) {
      return refuse('is already in the book', 'Choose another name, or add "replaces: yes" to use yours in its place.');
    }
    const exact = namesakes.find((row) => row.id === id);
    const [row, ...others] = exact
      ? [exact]
      : namesakes.filter((each) => namesakes.length === 1 || each.sphere === sphere);
    if (!row || others.length > 0) {
      const full = namesakes.map((each) => `"${each.name}${each.sphere ? ` ${each.sphere}` : ''}"`);
      return refuse('could be more than one entry', `Name one of ${full.join(', ')}.`);
    }
    if (book === 'guide' && BUILT_IN.includes(row.id)) {
      const repair = 'Choose another name, or write a rule page.';
      return refuse('cannot be replaced, as the calculators apply its rules', repair);
    }
    if (categories.has(row.id) && header.has('price')) {
      return refuse('heads part of the price list, so it cannot have a price', 'Remove the price.');
    }
    return { id: row.id, name: row.name, aliases: row.aliases };
  }

  return (claim) => {
    const { file, book, folder, name, header } = claim;
    const rivals = SHARED_NAMES.find((group) => book === 'guide' && group.includes(folder)) ?? [folder];
    const row = rowFor(claim, rivals);
    if (!row) return undefined;
    const key = `${book}/${rivals[0]}/${row.id}`;
    const earlier = files.get(key);
    if (earlier) return header.refuse('name', `${quote(name)} is also the name in ${earlier}.`, 'Rename one of them.');
    files.set(key, file);
    return row;
  };
}
