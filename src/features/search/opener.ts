import { shortcutKey } from '../../lib/shortcut-key.ts';

/** Opens the search box. Its `wanted` event starts the downloads, once the page script is listening. */
function openSearch(): void {
  const input = document.querySelector<HTMLInputElement>('.search input');
  if (!input) addEventListener('DOMContentLoaded', openSearch);
  input?.dispatchEvent(new Event('wanted'));
  input?.closest('dialog')?.showModal();
  input?.focus();
  input?.select();
}

const isIn = (event: Event, selector: string): unknown => (event.target as Element).closest?.(selector);

function openIf(event: Event, isWanted: unknown): void {
  if (!isWanted) return;
  event.preventDefault();
  openSearch();
}

/** Runs in the head script, so that Ctrl+K, / and the button open the box before any script file has arrived. */
export function listenForSearchOpening(): void {
  addEventListener('keydown', (event) => {
    const key = shortcutKey(event);
    // Windows reports AltGr, with which some layouts type a slash, as Ctrl and Alt.
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    openIf(event, isCommand ? key === 'k' : /^(\/|slash)$/.test(key) && !isIn(event, 'input,textarea,select'));
  });
  addEventListener('click', (event) => openIf(event, isIn(event, '.search-open') && !event.ctrlKey && !event.metaKey));
}
