import { url } from '../../site/url.ts';
import type { NamesFile } from '../format.ts';
import { wordsOf } from '../words.ts';
import { element } from './element.ts';
import { openLibrary } from './library.ts';
import { resultsFor } from './results.ts';
import { LONGEST_QUERY } from './status.ts';
import { adoptStyles } from './styles.ts';

const MOST_SUGGESTIONS = 5;

/** Lists the entries nearest to an address that leads nowhere, going by the last part of it that matches anything. */
export async function suggestNearest(holder: HTMLElement, names: NamesFile): Promise<void> {
  const { library, arrivals } = openLibrary(names);
  await Promise.allSettled(arrivals);
  // Unlike decodeURIComponent, this decoder takes a stray % in its stride.
  const path = new URLSearchParams(`path=${location.pathname.slice(url('/').length)}`).get('path') ?? '';
  const parts = path.replace(/(?:\/index)?\.html?$/, '').split('/');
  const books = parts.filter((part) => Object.hasOwn(library.books, part));
  const queries = parts.map((part) => wordsOf(part.slice(0, LONGEST_QUERY)).join(' ')).reverse();
  for (const query of queries) {
    const rows = [{ books }, {}]
      .map((filters) => resultsFor(library, query, filters).rows(0, MOST_SUGGESTIONS))
      .find(({ length }) => length > 0);
    if (!rows) continue;
    adoptStyles();
    holder.append(element('h2', {}, 'Did you mean one of these?'), ...rows);
    return;
  }
}
