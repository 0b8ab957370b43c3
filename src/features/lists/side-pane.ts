// The key `open`, which shows an entry beside the list. A wide screen sets it by a click or the arrow keys.
import { quoted } from '../../lib/query/link.ts';
import { setQuery } from '../../lib/query/store.ts';
import { adoptStyles } from '../../ui/adopt-styles.ts';
import { copyParts } from '../../ui/copy-parts.ts';
import { make } from '../../ui/dom.ts';
import { pageAt } from '../../ui/other-pages.ts';
import { type Extension, type List, type ListRow, WIDE_SCREEN } from './rows.ts';
import styles from './side-pane.css?inline';

adoptStyles(styles);

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const isModified = (event: MouseEvent | KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;

/** An entry's name, stats and rule, made fit to stand in this page. */
function copyOfEntry(page: Document, path: string): HTMLElement {
  const parts = [...page.querySelectorAll('.entry-head, .stat-block, .entry-text')];
  const copy = copyParts(parts.filter((part) => !part.closest('details')));
  const title = copy.querySelector('h1');
  title?.replaceWith(make('h2', { textContent: title.textContent }));
  for (const calculator of copy.querySelectorAll('astro-island')) calculator.remove();
  for (const link of copy.querySelectorAll('a[href^="#"]')) link.setAttribute('href', path + link.getAttribute('href'));
  copy.dataset.accent = page.querySelector('main')?.dataset.accent ?? '';
  return copy;
}

export function extend({ element, rows }: List): Extension {
  const pane = element.querySelector('.side-pane') as HTMLElement;
  const contents = pane.lastElementChild as HTMLElement;
  const pageLink = pane.querySelector('a') as HTMLAnchorElement;
  const rowAt = (target: EventTarget | null): ListRow | undefined =>
    rows.find((row) => row.element.contains(target as Node));
  let open: ListRow | undefined;

  async function fill(row: ListRow, path: string): Promise<void> {
    pane.setAttribute('aria-busy', 'true');
    const entry = await pageAt(path).then(
      (page) => copyOfEntry(page, path),
      () => `${row.link?.textContent} could not be fetched. Check the connection.`,
    );
    if (open !== row) return;
    contents.replaceChildren(entry);
    pane.removeAttribute('aria-busy');
    pane.scrollTop = 0;
  }

  /** Opening or closing the pane lays the rows out again, so the page scrolls to keep this one where it was. */
  function setOpen(row: ListRow | undefined, isNewStep: boolean): void {
    const held = (row ?? open)?.element;
    const topOf = (): number => held?.getBoundingClientRect().top ?? 0;
    const before = topOf();
    if (isNewStep) history.pushState(history.state, '');
    setQuery({ open: row?.id ?? null });
    scrollBy(0, topOf() - before);
  }

  function close(): void {
    open?.link?.focus({ preventScroll: true });
    setOpen(undefined, true);
  }

  function openOnClick(event: MouseEvent): void {
    const row = rowAt(event.target);
    const control = (event.target as Element).closest('a, button');
    // Enter, or a second click on the open row's name, follows the link.
    const follows = control && (control !== row?.link || row === open || event.detail === 0);
    if (!row || !WIDE_SCREEN.matches || isModified(event) || follows || getSelection()?.type === 'Range') return;
    event.preventDefault();
    row.link?.focus({ preventScroll: true });
    if (row !== open) setOpen(row, true);
  }

  function openOnArrow(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === 'Escape' && open && !(target instanceof HTMLInputElement)) close();
    const from = rowAt(target);
    const isInBox = key === 'ArrowDown' && (target as HTMLInputElement).name === 'q';
    if (!STEPS[key] || !WIDE_SCREEN.matches || isModified(event) || !(from || isInBox)) return;
    const shown = [...element.querySelectorAll('tr[data-tags]:not([aria-hidden])')];
    const next = rowAt(shown[from ? shown.indexOf(from.element) + STEPS[key] : 0] ?? null);
    if (!next) return;
    event.preventDefault();
    // A run of arrow keys is one step for Back.
    setOpen(next, !open);
    next.link?.focus({ preventScroll: true });
  }

  element.addEventListener('click', openOnClick);
  element.addEventListener('keydown', openOnArrow);
  pane.querySelector('button')?.addEventListener('click', close);

  return (read) => {
    const id = read.text('open', { label: 'Open', maxLength: 200 });
    const row = rows.find((each) => each.id === id.toLowerCase());
    if (id && !row) read.reject('open', `${quoted(id)} is not in this list.`);
    if (row?.link) pageLink.href = row.link.href;
    if (row === open) return;
    open?.element.removeAttribute('aria-current');
    open = row;
    row?.element.setAttribute('aria-current', 'true');
    pane.hidden = !row;
    if (row?.link) fill(row, row.link.pathname);
    else contents.replaceChildren();
    // By the next frame, the filters have hidden their rows.
    if (WIDE_SCREEN.matches) requestAnimationFrame(() => row?.element.scrollIntoView({ block: 'nearest' }));
  };
}
