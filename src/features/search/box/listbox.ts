import { make } from '../../../ui/dom.ts';

export interface Listbox {
  element: HTMLElement;
  /** Replaces the rows. The first is selected, unless the reader has moved to one that is still there. */
  show(rows: HTMLAnchorElement[], keepSelection: boolean): void;
  /** Asks the page's script to prefetch the selected row's page. */
  prefetchSelected(): void;
  /** Selects the row that links to an address, if there is one. */
  selectLink(href: string): HTMLAnchorElement | undefined;
  /** Adds rows below the rest. */
  add(rows: HTMLAnchorElement[]): void;
  /** Adds a titled group below the rest. */
  addGroup(title: string, rows: HTMLAnchorElement[]): void;
}

/** The list of a combobox. Focus stays in the input, where the arrow keys select a row and Enter opens it. */
export function listboxFor(input: HTMLInputElement): Listbox {
  const list = make('div', { id: 'search-hits', role: 'listbox', 'aria-label': 'Results', hidden: true });
  let options: HTMLAnchorElement[] = [];
  let selected: HTMLAnchorElement | undefined;
  /** The row that the reader had moved to when the rows were last replaced. */
  let keptHref: string | undefined;
  const keptIn = (rows: HTMLAnchorElement[]): HTMLAnchorElement | undefined =>
    rows.find(({ href }) => href === keptHref);

  function select(option: HTMLAnchorElement | undefined): void {
    selected?.setAttribute('aria-selected', 'false');
    selected = option;
    option?.setAttribute('aria-selected', 'true');
    if (option) input.setAttribute('aria-activedescendant', option.id);
    else input.removeAttribute('aria-activedescendant');
  }

  function prefetchSelected(): void {
    selected?.dispatchEvent(new Event('selected'));
  }

  function addOptions(rows: HTMLAnchorElement[]): void {
    for (const row of rows) {
      Object.assign(row, { id: `search-hit-${options.length}`, role: 'option', tabIndex: -1, ariaSelected: 'false' });
      options.push(row);
    }
    list.hidden = options.length === 0;
    input.ariaExpanded = String(!list.hidden);
  }

  input.setAttribute('aria-controls', list.id);
  input.addEventListener('keydown', (event) => {
    if (!selected || event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      select(options.at((options.indexOf(selected) + step) % options.length));
      selected.scrollIntoView({ block: 'nearest' });
      prefetchSelected();
    } else if (event.key !== 'Enter') return;
    else if (event.ctrlKey || event.metaKey) open(selected.href);
    else selected.click();
    event.preventDefault();
  });

  return {
    element: list,
    prefetchSelected,
    show(rows, keepSelection): void {
      keptHref = keepSelection && selected !== options[0] ? selected?.href : undefined;
      if (!keepSelection && options.length > 0) list.scrollTop = 0;
      options = [];
      addOptions(rows);
      list.replaceChildren(...rows);
      select(keptIn(rows) ?? rows[0]);
    },
    selectLink(href): HTMLAnchorElement | undefined {
      const row = options.find((option) => option.href === href);
      if (row) select(row);
      return row;
    },
    add(rows): void {
      addOptions(rows);
      list.append(...rows);
    },
    addGroup(title, rows): void {
      if (rows.length === 0) return;
      addOptions(rows);
      list.append(make('div', { role: 'group', 'aria-label': title }, ...rows));
      select(keptIn(rows) ?? selected ?? rows[0]);
    },
  };
}
