// Filtering by facets. Every list uses this, and so does the deity calculator.
import type { Option } from './query/fields.ts';
import { comparable } from './query/link.ts';
import { itemsIn, type Reader } from './query/reader.ts';

export interface Facet {
  /** Its query key. */
  key: string;
  label: string;
  options: Option[];
  /** Its options are only the values in use, so any other value finds nothing. Otherwise such a value is ignored. */
  partial?: boolean;
}

/** A row, with a tag such as `colour=black` for each of its values. */
export interface Tagged {
  tags: string[];
  /** The further tags of each way to use it, by the mode's id, where those differ. One mode must meet every facet. */
  modes?: Record<string, string[]> | undefined;
}

/** The tags asked for, by the key of each facet that is in force. */
export type Chosen = Map<string, string[]>;

/** The value that switches a facet off, even where the active character would fill it in. */
export const ANY = 'any';
const EVERYTHING = [ANY, 'all'];
const MOST_VALUES = 200;

export const tagOf = (key: string, value: string): string => `${key}=${value}`;

/** Reads each facet's values, which are separated by commas. An unknown value gives its field a message. */
export function readChosen(read: Reader, facets: Facet[]): Chosen {
  const chosen: Chosen = new Map();
  for (const { key, label, options, partial } of facets) {
    const item = (text: string): string | undefined =>
      options.find((option) => option.value === text || comparable(option.label) === text)?.value ??
      (EVERYTHING.includes(text) ? ANY : undefined);
    const known = read.list(key, { label, item, maxItems: MOST_VALUES });
    const values = partial ? itemsIn(read.peek(key) ?? '').map((text) => item(text) ?? text) : known;
    const tags = [...new Set(values)].map((value) => tagOf(key, value));
    if (tags.length > 0 && !values.includes(ANY)) chosen.set(key, tags);
  }
  return chosen;
}

/** The modes of a row that have one of the chosen values under every facet. A row without modes counts as one, ''. */
export function modesWith({ tags, modes = { '': [] } }: Tagged, chosen: Chosen): string[] {
  const unmet = [...chosen.values()].filter((anyOf) => !anyOf.some((tag) => tags.includes(tag)));
  return Object.keys(modes).filter((mode) => unmet.every((anyOf) => anyOf.some((tag) => modes[mode]?.includes(tag))));
}

/** The rows that meet every facet in force. */
export function rowsWith<Row extends Tagged>(rows: Row[], chosen: Chosen): Row[] {
  return rows.filter((row) => modesWith(row, chosen).length > 0);
}

/** How many rows have each tag of one facet, with the other facets as they are. */
export function countsUnder(key: string, rows: Tagged[], chosen: Chosen): Map<string, number> {
  const others = new Map([...chosen].filter(([other]) => other !== key));
  const prefix = tagOf(key, '');
  const counts = new Map<string, number>();
  for (const row of rowsWith(rows, others)) {
    const { tags, modes } = row;
    const ofModes = modes ? new Set(modesWith(row, others).flatMap((mode) => modes[mode] ?? [])) : [];
    for (const tag of [...tags, ...ofModes]) if (tag.startsWith(prefix)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  return counts;
}
