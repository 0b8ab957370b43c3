import { itemsIn, readQuery } from '../../lib/query/reader.ts';
import { currentQuery, setQuery, subscribe } from '../../lib/query/store.ts';
import { make } from '../../ui/dom.ts';

/** Makes a checkbox for each card of one colour or sphere. They are made here to spare the page a second list. */
function checkboxesFor(group: string, cards: HTMLElement[]): HTMLElement {
  const emblem = cards[0]?.querySelector('.badge .emblem')?.cloneNode(true) ?? '';
  const labels = cards.map((card) => {
    const box = make('input', { type: 'checkbox', name: 'pick', value: card.dataset.spell });
    return make('label', {}, box, card.querySelector('h2')?.textContent ?? '');
  });
  const legend = make('legend', { className: 'badge', 'data-accent': cards[0]?.dataset.accent }, emblem, group);
  return make('fieldset', {}, legend, ...labels);
}

/** Shows the cards that the query's `pick` lists, in its order, or all if there is no such key, and keeps the boxes in step. */
export function runPicker(page: HTMLElement): void {
  const part = <Found extends HTMLElement>(selector: string): Found => page.querySelector(selector) as Found;
  const cards = [...page.querySelectorAll<HTMLElement>('.spell-card')];
  const groups = [...new Set(cards.map(({ dataset }) => dataset.group ?? ''))].sort();
  const cardsIn = (group: string): HTMLElement[] => cards.filter(({ dataset }) => dataset.group === group);
  part('details').append(...groups.map((group) => checkboxesFor(group, cardsIn(group))));
  const boxes = [...page.querySelectorAll<HTMLInputElement>('input[name=pick]')];
  const known = cards.map(({ dataset }) => dataset.spell ?? '');
  let picked = known;

  function show(): void {
    const pick = readQuery(currentQuery()).peek('pick');
    picked = pick === undefined ? known : itemsIn(pick);
    part('.spell-cards').append(...picked.flatMap((id) => cards[known.indexOf(id)] ?? []));
    for (const box of boxes) {
      box.checked = picked.includes(box.value);
      part(`[data-spell="${box.value}"]`).hidden = !box.checked;
    }
    const count = boxes.filter(({ checked }) => checked).length;
    const unknown = picked.filter((id) => !known.includes(id));
    part('output').textContent = String(count);
    part<HTMLButtonElement>('.print').disabled = count === 0;
    part('[role=alert]').textContent = unknown.length > 0 ? `This book has no spell called ${unknown.join(', ')}.` : '';
  }

  page.addEventListener('input', () => {
    const isTicked = (id: string): boolean => boxes.some(({ checked, value }) => checked && value === id);
    // Cards stay in order of name, unless the link gave them another order.
    const isByName = picked.join() === known.filter((id) => picked.includes(id)).join();
    setQuery({ pick: [...new Set([...(isByName ? [] : picked), ...known])].filter(isTicked).join() });
  });
  part('.pick-all').onclick = () => setQuery({ pick: null });
  part('.pick-none').onclick = () => {
    setQuery({ pick: '' });
    part<HTMLDetailsElement>('details').open = true;
  };
  subscribe(show);
  show();
}
