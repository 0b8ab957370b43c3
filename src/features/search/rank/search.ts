import { termsOf } from '../../../lib/terms.ts';
import { type Hit, type HitGroup, hitsInGroups } from '../format.ts';
import { type Form, indexNames, matchNames } from './names.ts';
import { isKnownTerm, type TopicIndex } from './topic-index.ts';
import { matchTopics } from './topics.ts';

export interface Index {
  hits: Hit[];
  names: Form[];
  /** Arrives after the names. */
  topics?: TopicIndex;
}

/** An empty filter lets everything through. */
export interface Filters {
  books?: string[];
  kinds?: string[];
  /** The book that the reader is in. It hides nothing, but goes first when both books have a name. */
  readersBook?: string;
}

/** A topic hit that scores under this share of the best one is noise. */
const LEAST_OF_BEST = 0.3;

export function indexHits(groups: HitGroup[]): Index {
  const hits = hitsInGroups(groups);
  return { hits, names: indexNames(hits) };
}

export function passesFilters(hit: Pick<Hit, 'book' | 'kind'>, { books = [], kinds = [] }: Filters): boolean {
  return (books.length === 0 || books.includes(hit.book ?? '')) && (kinds.length === 0 || kinds.includes(hit.kind));
}

/** The entry or section that a hit stands for. */
export function destinationOf({ within, path }: Hit): string {
  return within?.path ?? path;
}

/** Moves each hit of this book ahead of the other book's hits that have its name or abbreviation. */
function preferring(book: string | undefined, ids: number[], hits: Hit[]): number[] {
  const isOwn = (id: number): boolean => hits[id]?.book === book;
  const areNamesakes = (a: Hit, b: Hit): boolean => a.name === b.name || (a.code !== '' && a.code === b.code);
  const own = book ? ids.filter((id) => isOwn(id) && !hits[id]?.within) : [];
  const namesakesOf = (id: number): number[] =>
    own.filter((other) => areNamesakes(hits[id] as Hit, hits[other] as Hit));
  return [...new Set(ids.flatMap((id) => (isOwn(id) ? id : [...namesakesOf(id), id])))];
}

/** The numbers of the hits for a query, best first: names, then topics, with each place once. */
export function search({ hits, names, topics }: Index, query: string, filters: Filters = {}): number[] {
  const isWanted = (id: number): boolean => passesFilters(hits[id] as Hit, filters);
  const realWords = topics !== undefined && termsOf(query).every((term) => isKnownTerm(topics, term));
  const named = preferring(filters.readersBook, matchNames(names, query, realWords).filter(isWanted), hits);
  const topical = topics ? matchTopics(topics, hits, query).filter(({ id }) => isWanted(id)) : [];
  const least = (topical[0]?.score ?? 0) * LEAST_OF_BEST;
  const places = new Set<string>();
  return [...named, ...topical.filter(({ score }) => score >= least).map(({ id }) => id)].filter((id) => {
    const place = destinationOf(hits[id] as Hit);
    return !places.has(place) && places.add(place);
  });
}
