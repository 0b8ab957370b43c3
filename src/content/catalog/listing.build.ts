// What a list is filtered by: its facets, and each row's values and words.
import { type Facet, type Tagged, tagOf } from '../../lib/facets.ts';
import type { Option } from '../../lib/query/fields.ts';
import { slugOf } from '../../lib/slug.ts';
import { compareCells } from '../../lib/sorting.ts';
import { badgedName } from '../../schema/house.ts';
import { guide } from '../books.build.ts';
import type { Entry, Kind } from './entry.build.ts';
import { textOf } from './entry-text.build.ts';

export interface ListedRow extends Tagged {
  id: string;
  /** All the text that the filter box looks in. */
  words: string;
}

export interface Listing {
  facets: Facet[];
  rows: ListedRow[];
}

/** A facet, with the way to find a row's values under it. */
export interface FacetSource<Item> extends Omit<Facet, 'options'> {
  /** Every value that it could have, in order. Without these, its options are the values that the rows have. */
  options?: Option[];
  /** The filter box also finds a row by the labels of these values. */
  searched?: boolean;
  /** A plain string is a label, whose slug is the value. Given a mode, it may return only that mode's values. */
  valuesOf(row: Item, mode?: string): (string | Option)[];
}

const optionsOf = <Item>(source: FacetSource<Item>, row: Item, mode?: string): Option[] =>
  source
    .valuesOf(row, mode)
    .map((value) => (typeof value === 'string' ? { value: slugOf(value), label: value } : value));

/** The tags that all of a row's modes have, and the rest of each mode's if there are any. */
function tagsOf<Item>(row: Item, sources: FacetSource<Item>[], modes: string[]): Tagged {
  const tagsIn = (mode?: string): string[] => [
    ...new Set(sources.flatMap((source) => optionsOf(source, row, mode).map(({ value }) => tagOf(source.key, value)))),
  ];
  const all = tagsIn();
  const byMode = modes.map((mode) => ({ mode, own: tagsIn(mode) }));
  const tags = all.filter((tag) => byMode.every(({ own }) => own.includes(tag)));
  if (tags.length === all.length) return { tags };
  return {
    tags,
    modes: Object.fromEntries(byMode.map(({ mode, own }) => [mode, own.filter((tag) => !tags.includes(tag))])),
  };
}

function listing<Item extends { id: string }>(
  rows: Item[],
  sources: FacetSource<Item>[],
  wordsOf: (row: Item) => string[],
  modesOf: (row: Item) => string[] = () => [],
): Listing {
  const inUse = (source: FacetSource<Item>): Option[] => {
    const byValue = new Map(rows.flatMap((row) => optionsOf(source, row)).map((option) => [option.value, option]));
    return [...byValue.values()].sort((first, second) => compareCells(first.label, second.label));
  };
  return {
    facets: sources.map((source) => {
      const { key, label, partial, options = inUse(source) } = source;
      return { key, label, options, ...(partial && { partial }) };
    }),
    rows: rows.map((row) => {
      const labels = sources.flatMap((source) => (source.searched ? optionsOf(source, row) : []));
      const words = [...wordsOf(row), ...labels.map(({ label }) => label)];
      return { id: row.id, ...tagsOf(row, sources, modesOf(row)), words: [...new Set(words)].join('; ') };
    }),
  };
}

/** The line under an entry's name in a list. */
export const blurbOf = (entry: Entry): string => entry.listed?.blurb ?? textOf(entry).lead;

function wordsOfEntry(entry: Entry): string[] {
  const { columns, compared = [] } = entry.kind;
  const stats = entry.stats.filter(({ label }) => columns.includes(label) || compared.includes(label));
  return [
    badgedName(entry),
    ...entry.aliases,
    blurbOf(entry),
    ...stats.flatMap(({ parts }) => parts.map(({ text }) => text)),
    ...textOf(entry).words,
    ...(entry.listed?.words ?? []),
  ];
}

/** A kind's entries, under `first` and then the kind's own facets. */
export function listingOf(
  { entries, facets }: Kind,
  first: FacetSource<Entry>[] = [],
  modesOf?: (entry: Entry) => string[],
): Listing {
  const own = Object.entries(facets).map(
    ([key, facet]): FacetSource<Entry> => ({
      key,
      ...(typeof facet === 'string' ? { label: facet } : facet),
      valuesOf: (entry) => entry.facets?.[key] ?? [],
    }),
  );
  return listing(entries, [...first, ...own], wordsOfEntry, modesOf);
}

export function priceListing(): Listing {
  return listing(
    guide.prices,
    [{ key: 'category', label: 'Category', searched: true, valuesOf: ({ category }) => [category] }],
    (item) => [badgedName(item), ...item.aliases],
  );
}
