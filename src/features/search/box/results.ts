import { url } from '../../../lib/url.ts';
import { make } from '../../../ui/dom.ts';
import { isEmblem } from '../../../ui/emblems/drawings.ts';
import type { ExcerptWord } from '../excerpts.ts';
import { type Detail, type Hit, titleOf } from '../format.ts';
import { destinationOf, type Filters, passesFilters, search } from '../rank/search.ts';
import { emblem, plainRow } from './dom.ts';
import { linksIn } from './links.ts';
import type { LoadedIndex } from './load.ts';

type Content = (Node | string)[];

function detailContent([figures, lead]: Detail): Content {
  return figures ? [make('b', {}, figures), ' ', lead] : [lead];
}

function excerptContent(excerpt: ExcerptWord[]): Content {
  return excerpt.flatMap(({ text, isMatch }) => [isMatch ? make('mark', {}, text) : text, ' ']);
}

/** A link to a hit. Its last child is for the detail, and has the same height with or without it. */
function rowOf(hit: Hit, { books, emblems }: LoadedIndex, content: Content, path = hit.path): HTMLAnchorElement {
  const { name, label, accent, kind, within, book } = hit;
  const subheading = within && name ? [make('span', { className: 'part' }, ` › ${name}`)] : [];
  const picture = emblem(isEmblem(accent) ? accent : (emblems[kind] ?? 'rule'));
  const badge = make('span', { className: accent && 'badge' }, label);
  return make(
    'a',
    { className: 'hit', href: url(path), 'data-accent': accent, 'data-kind': kind },
    make('span', { className: 'hit-name' }, picture, make('b', { 'data-title': '' }, titleOf(hit)), ...subheading),
    ' ',
    make('span', { className: 'hit-label' }, badge, book ? ` · ${books[book]}` : ''),
    ' ',
    make('span', { className: 'hit-detail' }, ...content),
  );
}

/** A row for each link to this site in the text, which names the page that it leads to. */
export function linkRows({ hits }: LoadedIndex, text: string): HTMLAnchorElement[] {
  return linksIn(text).map(({ href, page, title }) => {
    const hit = hits.find(({ path }) => path === page);
    return plainRow({ href, title, detail: hit ? `${titleOf(hit)} · ${hit.label}` : page });
  });
}

const MOST_MENTIONS = 8;

const isPrinted = (path: string): boolean => path.endsWith('as-printed');

export interface Results {
  total: number;
  /** The rows of `count` hits, from the one at `start`. */
  rows(start: number, count: number): HTMLAnchorElement[];
  /** Fetches rows from the full text, for places that are not among the first `shown` hits. */
  mentions(shown: number): Promise<HTMLAnchorElement[]>;
}

export function resultsFor(index: LoadedIndex, query: string, filters: Filters): Results {
  const { hits, details } = index;
  const found = search(index, query, filters);
  const destinationsOf = (ids: number[]): Set<string> => new Set(ids.map((id) => destinationOf(hits[id] as Hit)));
  return {
    total: found.length,
    rows: (start, count) =>
      found.slice(start, start + count).map((id) => {
        const detail = details?.[id];
        return rowOf(hits[id] as Hit, index, detail ? detailContent(detail) : []);
      }),
    async mentions(shown): Promise<HTMLAnchorElement[]> {
      if (!query) return [];
      const { findMentions } = await import('./full-text.ts');
      const places = destinationsOf(found.slice(0, shown));
      const allDestinations = destinationsOf(found);
      return (await findMentions(hits, query))
        .filter(({ hit, path }) => isPrinted(path) || !allDestinations.has(destinationOf(hit)))
        .filter(
          ({ hit }) => passesFilters(hit, filters) && !places.has(destinationOf(hit)) && places.add(destinationOf(hit)),
        )
        .slice(0, MOST_MENTIONS)
        .map(({ hit, path, excerpt }) => {
          const label = isPrinted(path) ? 'As printed' : hit.label;
          return rowOf({ ...hit, label, kind: '' }, index, excerptContent(excerpt), path);
        });
    },
  };
}
