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
  /** A plain string is a label, whose slug is the value. */
  valuesOf(row: Item): (string | Option)[];
}

function listing<Item extends { id: string }>(
  rows: Item[],
  sources: FacetSource<Item>[],
  wordsOf: (row: Item) => string[],
): Listing {
  const optionsOf = (source: FacetSource<Item>, row: Item): Option[] =>
    source.valuesOf(row).map((value) => (typeof value === 'string' ? { value: slugOf(value), label: value } : value));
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
      const tags = sources.flatMap((source) => optionsOf(source, row).map(({ value }) => tagOf(source.key, value)));
      const labels = sources.flatMap((source) => (source.searched ? optionsOf(source, row) : []));
      const words = [...wordsOf(row), ...labels.map(({ label }) => label)];
      return { id: row.id, tags: [...new Set(tags)], words: [...new Set(words)].join('; ') };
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
export function listingOf({ entries, facets }: Kind, first: FacetSource<Entry>[] = []): Listing {
  const own = Object.entries(facets).map(
    ([key, facet]): FacetSource<Entry> => ({
      key,
      ...(typeof facet === 'string' ? { label: facet } : facet),
      valuesOf: (entry) => entry.facets?.[key] ?? [],
    }),
  );
  return listing(entries, [...first, ...own], wordsOfEntry);
}

export function priceListing(): Listing {
  return listing(
    guide.prices,
    [{ key: 'category', label: 'Category', searched: true, valuesOf: ({ category }) => [category] }],
    (item) => [badgedName(item), ...item.aliases],
  );
}
