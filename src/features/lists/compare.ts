// The key `compare`, which sets a few entries side by side. They stand in a tray over the list, so no row moves.
import type { Reader } from '../../lib/query/reader.ts';
import { setQuery } from '../../lib/query/store.ts';
import { make } from '../../ui/dom.ts';
import { showChips } from './controls.ts';
import type { List, ListRow } from './rows.ts';

const MOST_COMPARED = 3;

const nameOf = ({ link }: ListRow): string => link?.textContent ?? '';
const idsOf = (rows: ListRow[]): string => rows.map(({ id }) => id).join();
const copiesOf = (nodes: Iterable<Node>): Node[] => [...nodes].map((node) => node.cloneNode(true));

/** Each stat's label has a row of its own, so that three entries fit across a phone. */
function fillTable(table: HTMLTableElement, compared: ListRow[]): void {
  table.replaceChildren();
  const names = table.createTHead().insertRow();
  for (const { element } of compared)
    names.append(make('th', { scope: 'col' }, ...copiesOf(element.querySelectorAll('th > a, .caution'))));
  for (const label of table.dataset.stats?.split(',') ?? []) {
    const heading = make('th', { scope: 'rowgroup', colSpan: compared.length }, label);
    const cells = compared.map(({ element }) =>
      make('td', {}, ...copiesOf(element.querySelector(`[data-label="${label}"]`)?.childNodes ?? [])),
    );
    table.createTBody().append(make('tr', {}, heading), make('tr', {}, ...cells));
  }
}

/** Returns the function that shows what a query compares, or undefined if the list cannot compare. */
export function addComparison({ element, rows }: List): ((read: Reader) => void) | undefined {
  const tray = element.querySelector<HTMLElement>('.comparing');
  if (!tray) return undefined;
  const part = <Found extends HTMLElement>(selector: string): Found => tray.querySelector(selector) as Found;
  const fold = part<HTMLDetailsElement>('details');
  let compared: ListRow[] | undefined;

  function toggle(row: ListRow): void {
    const others = compared?.filter((other) => other !== row) ?? [];
    if (others.length === MOST_COMPARED) {
      part('.list-faults').textContent = `${MOST_COMPARED} is the most. Remove one to add ${nameOf(row)}.`;
    } else setQuery({ compare: idsOf(compared?.includes(row) ? others : [...others, row]) || null });
  }

  for (const row of rows) row.element.querySelector('.compare')?.addEventListener('click', () => toggle(row));

  return (read) => {
    const item = (id: string): ListRow | undefined => rows.find((row) => row.id === id);
    const asked = [...new Set(read.list('compare', { label: 'Compare', maxItems: MOST_COMPARED, item }))];
    if (compared && idsOf(compared) === idsOf(asked)) return;
    // A link opens at its comparison. After that it opens only when asked, as it covers the list.
    fold.open = asked.length > 1 && (fold.open || !compared);
    compared = asked;
    tray.hidden = asked.length === 0;
    fold.hidden = asked.length < 2;
    part('.list-faults').textContent = '';
    for (const row of rows)
      row.element.querySelector('.compare')?.setAttribute('aria-pressed', `${asked.includes(row)}`);
    const restOf = (row: ListRow): string => idsOf(asked.filter((other) => other !== row));
    const chips = asked.map((row) => ({ label: nameOf(row), key: 'compare', rest: restOf(row) }));
    showChips(part('.chips'), chips, ({ rest }) => {
      element.querySelector<HTMLElement>('.tally')?.focus({ preventScroll: true });
      setQuery({ compare: rest || null });
    });
    fillTable(part('table'), asked);
  };
}
