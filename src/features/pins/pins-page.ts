import { backups } from '../../lib/backup.ts';
import { copyText } from '../../lib/clipboard.ts';
import { followOtherTabs } from '../../lib/storage/index.ts';
import { messageOf } from '../../lib/user-error.ts';
import { make } from '../../ui/dom.ts';
import type { Card } from './cards.ts';
import { attempt, offerUndo } from './changes.ts';
import { fragmentFor, sharedPins } from './link.ts';
import { idOf, type Pin } from './pin.ts';
import { type PinRow, rowFor } from './rows.ts';
import { addPins, readStored, removePins } from './store.ts';

const part = (selector: string): HTMLElement => document.querySelector(`.pins ${selector}`) as HTMLElement;
const list = part('ul');
const status = part('[role=status]');
const problem = part('[role=alert]');

/** The pins on show, which are a link's or else the reader's own. */
let pins: Pin[] = [];
let rows = new Map<string, PinRow>();

function readPins(): { isShared: boolean; cause: string } {
  let opening = 'This link was not opened.';
  pins = [];
  try {
    const shared = sharedPins(location.hash);
    opening = 'Your pins cannot be read.';
    const { pins: found, isDamaged } = shared ? { pins: shared, isDamaged: false } : readStored();
    pins = found;
    return { isShared: !!shared, cause: isDamaged ? 'Some stored pins are damaged, and are not listed.' : '' };
  } catch (error) {
    return { isShared: false, cause: `${opening} ${messageOf(error)}` };
  }
}

function draw(): void {
  const { isShared, cause } = readPins();
  problem.textContent = cause;
  status.replaceChildren();
  const view = isShared ? 'shared' : pins.length > 0 ? 'own' : cause ? '' : 'empty';
  for (const each of document.querySelectorAll<HTMLElement>('.pins [data-view]'))
    each.hidden = each.dataset.view !== view;

  const ids = pins.map(idOf);
  for (const [id, row] of rows) {
    if (ids.includes(id) || row.canUndo()) continue;
    row.element.remove();
    rows.delete(id);
  }
  // Rows that are there already stay put, so that the focus is kept and no other button slides under a finger.
  let previous: Element | undefined;
  for (const pin of pins) {
    const row = rows.get(idOf(pin)) ?? rowFor(pin, isShared);
    rows.set(idOf(pin), row);
    if (!row.element.isConnected) list.insertBefore(row.element, previous ? previous.nextSibling : list.firstChild);
    previous = row.element;
  }
  for (const [id, row] of rows) row.mark(ids.includes(id));
}

function drawAfresh(): void {
  rows = new Map();
  list.replaceChildren();
  draw();
}

/** Each pin with its present title, once every card has loaded. */
async function loadedCards(): Promise<Pick<Card, 'pin' | 'sentPath'>[]> {
  status.textContent = 'Loading the cards…';
  const loaded = await Promise.all(pins.map(async (pin) => (await rows.get(idOf(pin))?.card) ?? { pin }));
  status.replaceChildren();
  return loaded;
}

/** The link holds each calculation as its card shows it, with what the active character filled in. */
async function linkToPins(): Promise<string> {
  const sent = (await loadedCards()).map(({ pin, sentPath = pin.path }) => ({ ...pin, path: sentPath }));
  return location.origin + location.pathname + fragmentFor(sent);
}

async function share(): Promise<void> {
  const making = linkToPins();
  const limit = Number(part('[value=share]').dataset.limit);
  const [isCopied, link] = await Promise.all([copyText(making), making]);
  const sentences = [
    isCopied ? 'Copied a link to these pins.' : 'The browser would not copy. Copy this instead.',
    link.length > limit &&
      `It has ${link.length.toLocaleString('en')} characters, and Discord takes ${limit.toLocaleString('en')}. Send it another way, or unpin some.`,
  ];
  const box = make('input', { className: 'text-box', value: link, readOnly: true, onfocus: () => box.select() });
  box.setAttribute('aria-label', 'Link to these pins');
  status.replaceChildren(sentences.filter(Boolean).join(' '), box);
}

async function keep(): Promise<void> {
  const loaded = (await loadedCards()).map(({ pin }) => pin);
  attempt(() => {
    const added = addPins(loaded);
    history.pushState(null, '', location.pathname);
    drawAfresh();
    if (added.length > 0) offerUndo('Added to your pins.', () => removePins(added));
  });
}

const ACTIONS: Record<string, () => unknown> = {
  print: () => loadedCards().then(() => print()),
  backup: () => attempt(() => backups().backUp({ only: ['pins'] })),
  share,
  keep,
};

for (const button of document.querySelectorAll<HTMLButtonElement>('.pins button'))
  button.onclick = () => ACTIONS[button.value]?.();
addEventListener('pins', draw);
addEventListener('hashchange', drawAfresh);
followOtherTabs(draw);
draw();
