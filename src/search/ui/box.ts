import type { NamesFile } from '../format.ts';
import type { Filters } from '../rank/search.ts';
import { manageDialog } from './dialog.ts';
import { element } from './element.ts';
import { filtersFor } from './filters.ts';
import { openLibrary } from './library.ts';
import { listboxFor } from './listbox.ts';
import { resultsFor } from './results.ts';
import { LONGEST_QUERY, type Progress, statusOf } from './status.ts';
import { adoptStyles } from './styles.ts';

/** What a keystroke draws: the dialog's whole list, and the search page's first screen. */
const FIRST_ROWS = 10;
const ROWS_PER_FRAME = 50;
/** The search page's other rows cost time, and the full text requests, so both wait for a pause in the typing. */
const PAUSE_MS = 250;

/** Brings SearchBox.astro to life, with whatever has been typed so far. */
export function startSearch(form: HTMLFormElement, names: NamesFile): void {
  const input = form.elements.namedItem('q') as HTMLInputElement;
  const status = form.querySelector('[role=status]') as HTMLElement;
  const dialog = form.closest('dialog');
  const { library, arrivals } = openLibrary(names);
  const list = listboxFor(input);
  const filterRow = filtersFor(library.hits, library.books, new URLSearchParams(dialog ? '' : location.search));
  let awaited = arrivals.length;
  let hasFailed = false;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function update(keepSelection: boolean): void {
    clearTimeout(pause);
    const query = input.value.trim();
    const parameters = new URLSearchParams([...new FormData(form)] as [string, string][]);
    const filters: Filters = { books: parameters.getAll('book'), kinds: parameters.getAll('kind') };
    const address = `${form.action}?${parameters}`;
    const asked = query.length > LONGEST_QUERY ? '' : query;
    const { rows, total, mentions } = resultsFor(library, asked, filters);
    const report = (state: Progress['state'], extra = 0): void => {
      status.textContent = statusOf({ query, filters, count: total + extra, state });
      list.element.ariaBusy = String(state === 'searching' && asked !== '');
    };

    const hasMore = dialog && total > FIRST_ROWS;
    const toAll = hasMore ? [element('a', { class: 'hit all', href: address }, `All ${total} results`)] : [];
    list.show([...rows(0, FIRST_ROWS), ...toAll], keepSelection);
    report(hasFailed ? 'failed' : 'searching');
    if (awaited > 0) return;
    const mine = setTimeout(async () => {
      if (!dialog) history.replaceState(null, '', address);
      list.prefetchSelected();
      const shown = dialog ? FIRST_ROWS : total;
      for (let start = FIRST_ROWS; start < shown; start += ROWS_PER_FRAME) {
        list.add(rows(start, ROWS_PER_FRAME));
        await new Promise(requestAnimationFrame);
        if (pause !== mine) return;
      }
      if (hasFailed) return;
      const more = await mentions(shown).catch(() => undefined);
      if (pause !== mine) return;
      list.addGroup('Also in the text', more ?? []);
      report(more ? 'done' : 'failed', more?.length);
    }, PAUSE_MS);
    pause = mine;
  }

  adoptStyles();
  status.after(list.element);
  form.querySelector('.search-foot')?.prepend(filterRow);
  if (dialog) manageDialog(dialog);

  form.addEventListener('input', () => update(false));
  for (const arrival of arrivals) {
    arrival
      .catch(() => {
        hasFailed = true;
      })
      .then(() => {
        awaited--;
        update(true);
      });
  }
  update(false);
}
