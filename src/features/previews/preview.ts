import { url } from '../../lib/url.ts';
import { adoptStyles } from '../../ui/adopt-styles.ts';
import { copyParts } from '../../ui/copy-parts.ts';
import { onDismiss } from '../../ui/dismiss.ts';
import { make } from '../../ui/dom.ts';
import { pageAt } from '../../ui/other-pages.ts';
import styles from './preview.css?inline';

adoptStyles(styles);

const card = make('dialog', { className: 'preview', ariaLabel: 'Preview' });
let wanted: HTMLAnchorElement | undefined;
onDismiss(card, hidePreview);
// A modal card stays until the tap on its backdrop ends, which reports the card itself as its target.
card.onclick = ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = card.getBoundingClientRect();
  if (target === card && (clientX < left || clientX > right || clientY < top || clientY > bottom)) hidePreview();
};

async function partsFor({ pathname, hash }: HTMLAnchorElement): Promise<Element[]> {
  const id = CSS.escape(hash.slice(1));
  if (pathname === url('/errata/')) {
    const selector = `[data-ruling="${id}"]`;
    return [document.querySelector(selector) ?? (await pageAt(pathname)).querySelector(selector) ?? []].flat();
  }
  const selector = hash
    ? `#${id}, #${id} ~ .entry-text > :first-child`
    : '.entry-head, .stat-block, .entry-text > :first-child';
  return [...(await pageAt(pathname)).querySelectorAll(selector)];
}

/** A copy that adds no heading or anchor to this page. */
function copyOf(part: Element): Element {
  const copy = copyParts([part]);
  for (const heading of copy.querySelectorAll('h1, h2'))
    heading.replaceWith(make('b', { className: 'preview-title' }, heading.textContent));
  return copy;
}

function placeBeside(link: HTMLAnchorElement): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const below = top < innerHeight / 2;
  card.style.maxHeight = `${(below ? innerHeight - bottom : top) - 12}px`;
  card.style.left = `${Math.max(8, Math.min(left, document.documentElement.clientWidth - card.offsetWidth - 8))}px`;
  card.style.top = `${scrollY + (below ? bottom + 4 : top - card.offsetHeight - 4)}px`;
}

function actionsFor(link: HTMLAnchorElement): HTMLElement {
  const open = make('a', { className: 'button', href: link.href }, 'Open');
  const close = make('button', { className: 'button', onclick: hidePreview }, 'Close');
  return make('p', { className: 'actions preview-actions' }, open, close);
}

/**
 * Shows the stat block, definition or ruling behind a link, and resolves to false if there is none.
 * After a tap the card is modal, so that a tap beside it closes it and presses nothing else.
 */
export async function showPreview(link: HTMLAnchorElement, isTapped: boolean): Promise<boolean> {
  wanted = link;
  const parts = await partsFor(link).catch(() => []);
  if (wanted !== link) return true;
  if (parts.length === 0) return false;
  const isInCard = card.contains(link);
  card.replaceChildren(...parts.map(copyOf), actionsFor(link));
  card.dataset.accent = parts[0]?.closest<HTMLElement>('[data-accent]')?.dataset.accent ?? '';
  if (isInCard) return true;
  card.close();
  card.removeAttribute('style');
  document.body.append(card);
  if (isTapped) card.showModal();
  else {
    // Unlike `show()`, this leaves the focus on the link.
    card.open = true;
    placeBeside(link);
  }
  return true;
}

export function hidePreview(): void {
  wanted = undefined;
  card.close();
}
