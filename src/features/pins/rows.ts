import { url } from '../../lib/url.ts';
import { make } from '../../ui/dom.ts';
import { type Card, cardFor } from './cards.ts';
import { attempt } from './changes.ts';
import type { Pin } from './pin.ts';
import { completePin, removePins } from './store.ts';

/** One pin on the pins page, which is a row on screen and a card on paper. */
export interface PinRow {
  element: HTMLElement;
  card: Promise<Card>;
  /** Shows whether it is still stored. An unpinned row keeps its place, and offers Undo. */
  mark(isPinned: boolean): void;
  /** Whether it was unpinned on this page. */
  canUndo(): boolean;
}

export function rowFor(pin: Pin, isShared: boolean): PinRow {
  const link = make('a', { href: url(pin.path) }, pin.title);
  const detail = make('p', { className: 'pin-detail' }, pin.detail);
  const line = make('p', { className: 'pin-line' }, 'Loading…');
  const button = make('button', { className: 'button', hidden: isShared });
  const element = make('li', {}, make('h2', {}, link), button, detail, line);
  let undo: (() => void) | undefined;

  button.onclick = () =>
    attempt(() => {
      if (undo) undo();
      else undo = removePins([pin]);
    });

  const card = cardFor(pin);
  card.then(({ pin: current, line: text, kind, body }) => {
    link.textContent = current.title;
    detail.textContent = current.detail;
    line.textContent = text;
    element.dataset.kind = kind;
    element.append(body ?? '');
    if (!isShared && kind !== 'missing' && pin.detail === '') attempt(() => completePin(current));
  });

  return {
    element,
    card,
    canUndo: () => undo !== undefined,
    mark(isPinned): void {
      if (isPinned) undo = undefined;
      element.classList.toggle('unpinned', !isPinned);
      button.textContent = isPinned ? 'Unpin' : 'Undo';
      button.setAttribute('aria-label', `${isPinned ? 'Unpin' : 'Undo unpinning'} ${pin.title}`);
    },
  };
}
