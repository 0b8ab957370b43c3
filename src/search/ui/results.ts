import type { Hit } from '../format.ts';
import { type Filters, isLetThrough, placeOf, search } from '../rank/search.ts';
import { findMentions } from './full-text.ts';
import type { Library } from './library.ts';
import { detailContent, excerptContent, rowOf } from './rows.ts';

const MOST_MENTIONS = 8;

const isPrinted = (path: string): boolean => path.endsWith('as-printed');

export interface Results {
  total: number;
  /** The rows of `count` hits, from the one at `start`. */
  rows(start: number, count: number): HTMLAnchorElement[];
  /** Fetches rows from the full text, for places that are not among the first `shown` hits. */
  mentions(shown: number): Promise<HTMLAnchorElement[]>;
}

export function resultsFor(library: Library, query: string, filters: Filters): Results {
  const { hits, books, details } = library;
  const found = search(library, query, filters);
  const placesOf = (ids: number[]): Set<string> => new Set(ids.map((id) => placeOf(hits[id] as Hit)));
  return {
    total: found.length,
    rows: (start, count) =>
      found.slice(start, start + count).map((id) => {
        const detail = details?.[id];
        return rowOf(hits[id] as Hit, books, detail ? detailContent(detail) : []);
      }),
    async mentions(shown): Promise<HTMLAnchorElement[]> {
      const places = placesOf(found.slice(0, shown));
      const allPlaces = placesOf(found);
      return (await findMentions(hits, query))
        .filter(({ hit, path }) => isPrinted(path) || !allPlaces.has(placeOf(hit)))
        .filter(({ hit }) => isLetThrough(hit, filters) && !places.has(placeOf(hit)) && places.add(placeOf(hit)))
        .slice(0, MOST_MENTIONS)
        .map(({ hit, path, excerpt }) => {
          const label = isPrinted(path) ? 'As printed' : hit.label;
          return rowOf({ ...hit, label, kind: '' }, books, excerptContent(excerpt), path);
        });
    },
  };
}
