// Back returns to the hits. The search is saved in the history entry that the reader leaves by a hit.
import { linksIn } from './links.ts';
import type { Listbox } from './listbox.ts';

/** Stored as `history.state.search`. */
export interface SavedSearch {
  query: string;
  /** The form's fields, as a query string. */
  fields: string;
  /** The address of the chosen hit, and how far down the screen it was. */
  href: string;
  top: number;
}

export function fieldsOf(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)] as [string, string][]);
}

function save(search: SavedSearch | undefined, address?: string): void {
  history.replaceState({ ...history.state, search }, '', address);
}

export function forgetSearch(): void {
  if (history.state?.search) save(undefined);
}

/** Saves the search as a hit is chosen, and closes the dialog. Closing it in any other way forgets the search. */
export function saveOnLeaving(form: HTMLFormElement): void {
  const dialog = form.closest('dialog');
  let isLeaving = false;
  form.addEventListener('click', ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = (target as Element).closest('a');
    if (!link || ctrlKey || metaKey || shiftKey) return;
    const fields = fieldsOf(form);
    const { top } = link.getBoundingClientRect();
    // A link to the present address adds no history entry to come back from.
    // A pasted link may hold a character, which must not reach the server in this page's query.
    isLeaving = link.href !== location.href && linksIn(fields.get('q') ?? '').length === 0;
    const search = { query: fields.get('q') ?? '', fields: `${fields}`, href: link.href, top };
    if (isLeaving) save(search, dialog ? undefined : `?${fields}`);
    dialog?.close();
  });
  dialog?.addEventListener('close', () => {
    if (!isLeaving) forgetSearch();
    isLeaving = false;
  });
}

/** Turns on the filters of a saved search, and only those. */
export function restoreFilters(form: HTMLFormElement, { fields }: SavedSearch): void {
  const saved = new URLSearchParams(fields);
  for (const box of form.querySelectorAll<HTMLInputElement>('[type=checkbox]'))
    box.checked = saved.getAll(box.name).includes(box.value);
}

/** Selects the hit that was chosen, and scrolls it to where it was. Says whether enough is listed yet to do so. */
export function restorePosition(list: Listbox, { href, top }: SavedSearch): boolean {
  const row = list.selectLink(href);
  const scroller = list.element.closest('dialog') ? list.element : window;
  if (!row) return false;
  // Rows off the screen have estimated heights, which would shift this one as they came into view.
  for (let above: Element | null = row; above; above = above.previousElementSibling)
    (above as HTMLElement).style.contentVisibility = 'visible';
  const offset = (): number => row.getBoundingClientRect().top - top;
  scroller.scrollBy(0, offset());
  return Math.abs(offset()) < 1;
}
