import { showsHandbook } from '#settings';
import { counted } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { adoptStyles } from '../../../ui/adopt-styles.ts';
import { make } from '../../../ui/dom.ts';
import type { NamesFile } from '../format.ts';
import type { Filters } from '../rank/search.ts';
import styles from '../results.css?inline';
import { filtersFor } from './filters.ts';
import { fieldsOf, forgetSearch, restoreFilters, restorePosition, type SavedSearch, saveOnLeaving } from './history.ts';
import { listboxFor } from './listbox.ts';
import { loadIndex } from './load.ts';
import { ownGroups, readOwnThings, withCharacters } from './own.ts';
import { linkRows, resultsFor } from './results.ts';

export const LONGEST_QUERY = 200;

interface Progress {
  query: string;
  filters: Filters;
  count: number;
  /** Whether the topics and the full text have been searched. */
  state: 'searching' | 'done' | 'failed';
}

/** What the box says of a search, on screen while the list is empty and always to a screen reader. */
function statusOf({ query, filters, count, state }: Progress): string {
  if (!query) return 'Type a name, an abbreviation or a question, such as “how do I learn a spell”, or paste a link.';
  if (/https?:\/\/\S/.test(query)) return `Search opens only links to ${location.host}${url('/')}.`;
  if (query.length > LONGEST_QUERY) return `That is ${query.length} characters. Search takes up to ${LONGEST_QUERY}.`;
  if (count > 0) return counted(count, 'result');
  if (state === 'searching') return 'Searching…';
  if (state === 'failed') return 'No name matches, and the rest of the index did not load. Press Enter to try again.';
  return filters.books?.length || filters.kinds?.length
    ? `Nothing matches “${query}” with these filters.`
    : `Nothing ${showsHandbook ? 'in either book ' : ''}matches “${query}”. Try fewer or other words.`;
}

/** Closes the dialog at a click on its backdrop, and keeps its foot above a phone's keyboard. */
function manageDialog(dialog: HTMLDialogElement): void {
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  visualViewport?.addEventListener('resize', fit);
  if (visualViewport) requestAnimationFrame(fit);

  function fit(): void {
    const { height, scale } = visualViewport as VisualViewport;
    dialog.style.setProperty('--room', `${height * scale}px`);
  }
}

/** The number of rows that a keystroke draws: the dialog's whole list, and the search page's first screen. */
const FIRST_ROWS = 10;
const ROWS_PER_FRAME = 50;
/** The search page's other rows cost time, and the full text requests, so both wait for a pause in the typing. */
const PAUSE_MS = 250;

/** Makes the form of SearchBox.astro search as the reader types, starting with whatever it already holds. */
export function startSearch(form: HTMLFormElement, names: NamesFile): void {
  const input = form.elements.namedItem('q') as HTMLInputElement;
  const status = form.querySelector('[role=status]') as HTMLElement;
  const dialog = form.closest('dialog');
  const { index, downloads } = loadIndex(names);
  const list = listboxFor(input);
  const filterRow = filtersFor(index.hits, index.books, new URLSearchParams(dialog ? '' : location.search));
  // The search page has no book of its own, so the dialog's link to it says if the reader was in the supplement.
  const readersBook =
    document.querySelector('main')?.dataset.book ?? new URLSearchParams(location.search).get('from') ?? '';
  /** How many files are on their way. Each will draw the rows afresh. */
  let pending = 0;
  let hasFailed = false;
  let pause: ReturnType<typeof setTimeout> | undefined;
  /** The search that the reader has come back to, until its chosen hit is in place again. */
  let saved: SavedSearch | undefined;

  function restore(): void {
    saved = history.state?.search;
    if (saved) restoreFilters(form, saved);
    showOwnThings();
    update(false);
  }

  async function updateAfter(download: Promise<unknown>): Promise<void> {
    pending++;
    await download.catch(() => {
      hasFailed = true;
    });
    pending--;
    update(true);
  }

  const showOwnThings = (): Promise<void> => updateAfter(readOwnThings(Object.keys(index.books)));

  function showChosenHit(): void {
    // Rows are drawn afresh as each file arrives, so the position is final only after the last.
    if (saved && restorePosition(list, saved) && pending === 0) saved = undefined;
  }

  function update(keepSelection: boolean): void {
    clearTimeout(pause);
    const query = input.value.trim();
    const links = linkRows(index, query);
    if (links.length > 0) {
      pause = undefined;
      list.show(links, keepSelection);
      list.element.ariaBusy = 'false';
      status.textContent = `${counted(links.length, 'link')} to this site`;
      return;
    }
    const parameters = fieldsOf(form);
    const filters: Filters = { books: parameters.getAll('book'), kinds: parameters.getAll('kind'), readersBook };
    if (readersBook === 'supplement') parameters.set('from', readersBook);
    const address = `${form.action}?${parameters}`;
    const asked = query.length > LONGEST_QUERY ? '' : query;
    const { rows, total, mentions } = resultsFor(index, asked, filters);
    const hits = rows(0, FIRST_ROWS);
    const firstRows = parameters.has('book') || parameters.has('kind') ? hits : withCharacters(hits, asked);
    const found = total + firstRows.length - hits.length;
    const report = (state: Progress['state'], extra = 0): void => {
      status.textContent = statusOf({ query, filters, count: found + extra, state });
      list.element.ariaBusy = String(state === 'searching' && asked !== '');
    };

    const hasMore = dialog && total > FIRST_ROWS;
    const toAll = hasMore ? [make('a', { className: 'hit all', href: address }, `All ${total} results`)] : [];
    list.show([...firstRows, ...toAll], keepSelection);
    if (!query) for (const group of ownGroups()) list.addGroup(...group);
    showChosenHit();
    report(hasFailed ? 'failed' : 'searching');
    if (pending > 0) return;
    const thisPause = setTimeout(async () => {
      if (!dialog) history.replaceState(history.state, '', address);
      list.prefetchSelected();
      const shown = dialog ? FIRST_ROWS : total;
      for (let start = FIRST_ROWS; start < shown; start += ROWS_PER_FRAME) {
        list.add(rows(start, ROWS_PER_FRAME));
        showChosenHit();
        await new Promise(requestAnimationFrame);
        if (pause !== thisPause) return;
      }
      if (hasFailed) return;
      const more = await mentions(shown).catch(() => undefined);
      if (pause !== thisPause) return;
      list.addGroup('Also in the text', more ?? []);
      showChosenHit();
      report(more ? 'done' : 'failed', more?.length);
    }, PAUSE_MS);
    pause = thisPause;
  }

  adoptStyles(styles);
  status.after(list.element);
  form.querySelector('.search-foot')?.prepend(filterRow);
  if (dialog) manageDialog(dialog);

  saveOnLeaving(form);

  // By now triggers.ts has put the saved query back in the box.
  addEventListener('popstate', () => history.state?.search && restore());
  addEventListener('pageshow', ({ persisted }) => persisted && history.state?.search && restore());
  input.addEventListener('wanted', showOwnThings);
  form.addEventListener('input', () => {
    saved = undefined;
    forgetSearch();
    update(false);
  });
  for (const download of downloads) updateAfter(download);
  restore();
}
