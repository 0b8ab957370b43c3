import { ANY } from '../../lib/facets.ts';
import { matchesWords } from '../../lib/match-words.ts';
import { readQuery } from '../../lib/query/reader.ts';
import { currentQuery, setQuery, subscribe, without } from '../../lib/query/store.ts';

interface RulingRow {
  element: HTMLElement;
  text: string;
}

/** A ruling's own words and places, without the labels that every ruling has. */
function readRow(element: HTMLElement): RulingRow {
  const copy = element.cloneNode(true) as HTMLElement;
  for (const label of copy.querySelectorAll('.label')) label.remove();
  return { element, text: [element.id, ...[...copy.children].map((line) => line.textContent)].join(' ') };
}

/** Hides a chapter that has no ruling left, and the links to it. */
function showSection(section: HTMLElement): void {
  section.hidden = !section.querySelector('.ruling:not([hidden])');
  for (const link of document.querySelectorAll<HTMLElement>(`a[href="#${section.querySelector('h2')?.id}"]`)) {
    (link.closest('li') ?? link).hidden = section.hidden;
  }
}

/** Whether a control has been changed from what the page was drawn with. */
function isChanged(control: HTMLInputElement | HTMLSelectElement): boolean {
  if (control instanceof HTMLInputElement) return control.value !== '';
  return control.value !== (control.querySelector<HTMLOptionElement>('[selected]')?.value ?? '');
}

/**
 * Filters the rulings that are already in the errata page, by the page's query. With no filter it shows those that
 * change play. The ruling in its hash always shows.
 */
export function filterErrata(page: HTMLElement): void {
  const all = <Found extends HTMLElement>(selector: string): Found[] => [...page.querySelectorAll<Found>(selector)];
  const rows = all('.ruling').map(readRow);
  const selects = all<HTMLSelectElement>('select');
  const [box] = all<HTMLInputElement>('input[name=q]');
  const [count] = all<HTMLOutputElement>('output[name=count]');
  const [alert] = all('[role=alert]');
  if (!box || !count || !alert) throw new Error('The errata page has lost part of its filter.');
  const controls = [box, ...selects];
  const linkedRow = (): RulingRow | undefined => rows.find(({ element }) => `#${element.id}` === location.hash);
  const isFiltered = (): boolean => controls.some(({ name }) => readQuery(currentQuery()).peek(name));

  /** A book or a chapter narrows the rulings that the page opened on. Words are looked for in every grade. */
  const choose = (changed: typeof controls): void => {
    const keepsGrade = !isFiltered() && !changed.includes(box);
    const chosen = Object.fromEntries(changed.map(({ name, value }) => [name, value || null]));
    setQuery({ ...(keepsGrade && { grade: 'play' }), ...chosen });
  };

  const show = (): void => {
    const read = readQuery(isFiltered() ? currentQuery() : { grade: 'play' });
    const typed = read.text('q', { label: 'Words', maxLength: box.maxLength });
    box.value = read.peek('q') ?? '';
    for (const select of selects) {
      const options = [...select.options].map(({ value, text }) => ({ value, label: text }));
      select.value = read.choice(select.name, { label: select.name, options });
    }
    const fits = ({ element, text }: RulingRow): boolean =>
      selects.every(
        ({ name, value }) => !value || value === ANY || element.dataset[name]?.split(' ').includes(value),
      ) &&
      (!typed || matchesWords(typed, text));
    const linked = linkedRow();
    const shown = new Set(rows.filter((row) => row === linked || fits(row)));
    for (const row of rows) row.element.hidden = !shown.has(row);
    all('section').forEach(showSection);
    count.value = String(shown.size);
    alert.textContent = [...read.fields.values()].flatMap(({ message }) => message ?? []).join(' ');
    page.removeAttribute('data-opening');
    page.toggleAttribute('data-filtered', isFiltered());
    page.toggleAttribute('data-empty', shown.size === 0);
  };

  const showLinked = (): void => {
    show();
    linkedRow()?.element.scrollIntoView();
  };

  page.addEventListener('input', ({ target }) => {
    const control = controls.find((each) => each === target);
    if (!control) return;
    // A new choice of filters clears the hash, or the linked ruling would stay among the results.
    if (location.hash) history.replaceState(history.state, '', location.pathname + location.search);
    choose([control]);
  });
  page.querySelector('button')?.addEventListener('click', () => {
    setQuery(without(controls.map(({ name }) => name)));
    box.focus();
  });
  addEventListener('hashchange', showLinked);

  // Keeps what was chosen before this script arrived.
  const early = controls.filter((control) => isChanged(control) && !currentQuery()[control.name]);
  if (early.length > 0) choose(early);
  subscribe(show);
  if (location.search && early.length === 0) showLinked();
  else show();
}
