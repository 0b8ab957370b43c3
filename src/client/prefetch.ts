import { NEXT_LINK, PREFETCH } from '../site/prefetch.ts';

const PAGE_LINK = 'a[href^="/"]:not([href$=".json"])';
const REST_MS = 150;

let aimed: Element | null = null;
let rules: HTMLScriptElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function prefetchAimed(): void {
  if (!aimed || rules) return;
  aimed.toggleAttribute(NEXT_LINK, true);
  rules = Object.assign(document.createElement('script'), { type: 'speculationrules', text: PREFETCH });
  document.head.append(rules);
}

function aim({ target, type }: Event): void {
  const link = (target as Element).closest?.(PAGE_LINK);
  if (link !== aimed) {
    clearTimeout(timer);
    aimed?.removeAttribute(NEXT_LINK);
    rules?.remove();
    rules = undefined;
    aimed = link;
    timer = setTimeout(prefetchAimed, REST_MS);
  }
  if (type === 'pointerdown') prefetchAimed();
}

/**
 * Fetches a link's page as a pointer rests or presses on it. The rules are in the page only for that long:
 * while any are, Chromium goes over every link at each change of address, which takes most of a slow phone's frame.
 */
export function listenForNextPage(): void {
  for (const type of ['pointerover', 'pointerdown', 'input']) addEventListener(type, aim);
}
