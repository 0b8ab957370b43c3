// The rows of a list: reading them from the page, sorting them and hiding them.
import type { Snapshot } from '../../calculators/character/snapshot.ts';
import type { Chosen, Tagged } from '../../lib/facets.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { compareCells } from '../../lib/sorting.ts';

/** Where entries.css has room for an entry beside the list. */
export const WIDE_SCREEN: MediaQueryList = matchMedia('(width >= 64rem)');

/** About as many rows as a screen shows. The styles skip the rest until they are scrolled to. */
const IN_SIGHT = 7;

export interface ListRow extends Tagged {
  id: string;
  element: HTMLTableRowElement;
  /** The link to its entry. A price has none. */
  link: HTMLAnchorElement | null;
  /** What it sorts by under a column, where that is worked out and not in its cell. */
  orders: Record<string, string>;
}

export interface List {
  element: HTMLElement;
  rows: ListRow[];
  character?: Snapshot | undefined;
}

/** Reads its own query keys and shows what they ask for. If it filters, it returns the rows that are left. */
export type Extension = (read: Reader, rows: ListRow[], chosen: Chosen) => ListRow[] | undefined;

export function rowsIn(list: HTMLElement): ListRow[] {
  return [...list.querySelectorAll<HTMLTableRowElement>('tr[data-tags]')].map((element) => {
    const link = element.querySelector<HTMLAnchorElement>('th > a:not(.marker)');
    // An entry's address ends with its id.
    const id = element.id || (link?.pathname.split('/').at(-2) ?? '');
    const { tags = '', modes } = element.dataset;
    return { id, tags: tags.split(' '), modes: modes && JSON.parse(modes), element, link, orders: {} };
  });
}

/** `sort` is a column's key, with a minus in front for descending. The rows come in order of name. */
export function sortedRows(rows: ListRow[], headings: HTMLButtonElement[], sort: string): ListRow[] {
  const key = sort.replace(/^-/, '');
  const direction = key === sort ? 1 : -1;
  const column = headings.findIndex(({ value }) => value === key);
  headings.forEach(({ parentElement }, index) => {
    if (index === column) parentElement?.setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');
    else parentElement?.removeAttribute('aria-sort');
  });
  if (column < 1) return direction > 0 ? rows : rows.toReversed();
  const orderOf = ({ element: { cells }, orders }: ListRow): string =>
    orders[key] ?? cells[column]?.dataset.sort ?? cells[column]?.textContent.trim() ?? '';
  const keyed = rows.map((row) => ({ row, order: orderOf(row) }));
  return keyed.sort((first, second) => compareCells(first.order, second.order, direction)).map(({ row }) => row);
}

/** Shows these rows and no others, and hides a section that has none left. */
export function showOnly(shown: ListRow[], all: ListRow[]): void {
  const places = new Map(shown.map((row, place) => [row, place]));
  const sections = new Map<Element, number>();
  const place = (element: Element, at: number): void => {
    // The styles hide it, and keep its layout if they can. The `hidden` attribute would throw that away.
    if (at < all.length) element.removeAttribute('aria-hidden');
    else if (!element.hasAttribute('aria-hidden')) element.setAttribute('aria-hidden', 'true');
    element.toggleAttribute('data-far', at >= Math.min(IN_SIGHT, all.length));
  };
  for (const row of all) {
    const at = places.get(row) ?? all.length;
    const section = row.element.closest('section');
    place(row.element, at);
    if (section) sections.set(section, Math.min(at, sections.get(section) ?? at));
  }
  for (const [section, first] of sections) place(section, first);
}
