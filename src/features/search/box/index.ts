import { wordsOf } from '../../../lib/terms.ts';
import { url } from '../../../lib/url.ts';
import { adoptStyles } from '../../../ui/adopt-styles.ts';
import { make } from '../../../ui/dom.ts';
import type { NamesFile } from '../format.ts';
import styles from '../results.css?inline';
import { LONGEST_QUERY, startSearch } from './box.ts';
import { loadIndex } from './load.ts';
import { resultsFor } from './results.ts';

const MOST_SUGGESTIONS = 5;

/** Lists the entries nearest to an address that leads nowhere, going by the last part of it that matches anything. */
async function suggestNearest(holder: HTMLElement, names: NamesFile): Promise<void> {
  const { index, downloads } = loadIndex(names);
  await Promise.allSettled(downloads);
  // Unlike decodeURIComponent, this decoder does not throw on a stray %.
  const path = new URLSearchParams(`path=${location.pathname.slice(url('/').length)}`).get('path') ?? '';
  const parts = path.replace(/(?:\/index)?\.html?$/, '').split('/');
  const books = parts.filter((part) => Object.hasOwn(index.books, part));
  const queries = parts.map((part) => wordsOf(part.slice(0, LONGEST_QUERY)).join(' ')).reverse();
  for (const query of queries) {
    const rows = [{ books }, {}]
      .map((filters) => resultsFor(index, query, filters).rows(0, MOST_SUGGESTIONS))
      .find(({ length }) => length > 0);
    if (!rows) continue;
    adoptStyles(styles);
    holder.append(make('h2', {}, 'Did you mean one of these?'), ...rows);
    return;
  }
}

/** Starts the search box, and the 404 page's suggestions. They share this entry, so that their code is one request. */
export function start(form: HTMLFormElement, names: NamesFile): void {
  startSearch(form, names);
  const holder = document.querySelector<HTMLElement>('.nearest');
  if (holder) suggestNearest(holder, names);
}
