// What any page loads for a reader who has things of their own, or who presses Pin.

import { followOtherTabs } from '../../lib/storage/index.ts';
import { url } from '../../lib/url.ts';
import { messageOf } from '../../lib/user-error.ts';
import { make } from '../../ui/dom.ts';
import { showNotice } from '../../ui/notice.ts';
import { attempt, offerUndo } from './changes.ts';
import { pinOf } from './describe.ts';
import { type OwnThings, ownThings } from './own-things.ts';
import { idOf } from './pin.ts';
import { addPins, readStored, removePins } from './store.ts';

export { ownThings };

const page = location.pathname.slice(url('').length).replace(/index\.html$/, '');

const storedIds = (): string[] => readStored().pins.map(idOf);

function markButtons(): void {
  try {
    const stored = storedIds();
    // The price list has hundreds of buttons, and can hold no pin unless one leads to this page.
    const hasPins = stored.some((id) => id.startsWith(page));
    for (const button of document.querySelectorAll<HTMLButtonElement>('button.pin'))
      button.setAttribute('aria-pressed', String(hasPins && stored.includes(idOf(pinOf(button, page)))));
  } catch (error) {
    // A press on a button gives the cause.
    messageOf(error);
  }
}

/** Fills the rows of OwnThings.astro, which already have their height. */
function fillHomePage(): void {
  for (const row of document.querySelectorAll<HTMLElement>('[data-own]')) {
    const links = ownThings()[row.dataset.own as keyof OwnThings];
    const tiles = links.map(({ href, title, detail }) =>
      make('li', {}, make('a', { href }, make('span', {}, title), make('small', {}, detail))),
    );
    row.querySelector('ul')?.replaceChildren(...tiles);
    row.hidden = tiles.length === 0;
  }
}

function draw(): void {
  markButtons();
  fillHomePage();
}

export function togglePin(button: HTMLButtonElement): void {
  const pin = pinOf(button, page);
  attempt(() => {
    if (storedIds().includes(idOf(pin))) return offerUndo(`Unpinned ${pin.title}.`, removePins([pin]));
    addPins([pin]);
    showNotice(`Pinned ${pin.title}. Open search to get back to it.`);
  });
}

draw();
addEventListener('pins', markButtons);
followOtherTabs(draw);
// A calculator's button stands for another pin whenever an input changes.
new MutationObserver((changes) => {
  if (changes.some(({ target }) => (target as Element).matches('.pin'))) markButtons();
}).observe(document.body, { subtree: true, attributeFilter: ['value'] });
