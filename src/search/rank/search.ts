import type { Hit, Shelf } from '../format.ts';
import { unshelve } from '../shelves.ts';
import { termsOf } from '../terms.ts';
import { indexNames, matchNames, type NameIndex } from './names.ts';
import { isKnownTerm, type TopicIndex } from './topic-index.ts';
import { matchTopics } from './topics.ts';

export interface Index {
  hits: Hit[];
  names: NameIndex;
  /** Arrives after the names. */
  topics?: TopicIndex;
}

/** An empty filter lets everything through. */
export interface Filters {
  books?: string[];
  kinds?: string[];
}

/** A topic hit that scores under this share of the best one is noise. */
const LEAST_OF_BEST = 0.3;

export function openIndex(shelves: Shelf[]): Index {
  const hits = unshelve(shelves);
  return { hits, names: indexNames(hits) };
}

export function isLetThrough(hit: Pick<Hit, 'book' | 'kind'>, { books = [], kinds = [] }: Filters): boolean {
  return (books.length === 0 || books.includes(hit.book ?? '')) && (kinds.length === 0 || kinds.includes(hit.kind));
}

/** The entry or section that a hit stands for. */
export function placeOf({ within, path }: Hit): string {
  return within?.path ?? path;
}

/** The numbers of the hits for a query, best first: names, then topics, with each place once. */
export function search({ hits, names, topics }: Index, query: string, filters: Filters = {}): number[] {
  const isWanted = (id: number): boolean => isLetThrough(hits[id] as Hit, filters);
  const realWords = topics !== undefined && termsOf(query).every((term) => isKnownTerm(topics, term));
  const named = matchNames(names, query, realWords).filter(isWanted);
  const topical = topics ? matchTopics(topics, hits, query).filter(({ id }) => isWanted(id)) : [];
  const least = (topical[0]?.score ?? 0) * LEAST_OF_BEST;
  const places = new Set<string>();
  return [...named, ...topical.filter(({ score }) => score >= least).map(({ id }) => id)].filter((id) => {
    const place = placeOf(hits[id] as Hit);
    return !places.has(place) && places.add(place);
  });
}
