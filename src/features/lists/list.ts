// Filters and sorts the rows that are already in a list's HTML, by the page's query.

import { ANY, readChosen, rowsWith } from '../../lib/facets.ts';
import type { Query } from '../../lib/query/fields.ts';
import { linkFaults } from '../../lib/query/link-faults.ts';
import { faultsOf, formatQuery, type Reader, readQuery } from '../../lib/query/reader.ts';
import { currentQuery, setQuery, subscribe } from '../../lib/query/store.ts';
import { adoptStyles } from '../../ui/adopt-styles.ts';
import { hasCaster, hasCharacter, markListWaiting } from '../../ui/loading-state.ts';
import { addComparison } from './compare.ts';
import { earlyInputs, facetChips, facetIn, keepOnePanelOpen, keyValue, showChips, showFacet } from './controls.ts';
import styles from './filtered.css?inline';
import { type Extension, type List, rowsIn, showOnly, sortedRows, WIDE_SCREEN } from './rows.ts';

adoptStyles(styles);

/** A part of a list whose script is fetched only when it is needed. */
interface LazyExtension {
  /** The list has it only if it holds this. */
  selector: string;
  /** It must be loaded before a query with one of these keys can be shown. */
  keys: string[];
  /** It is fetched ahead of need once the pointer or the focus is on this. */
  nearby: string;
  /** A narrow screen needs it only for a link that has one of its keys. */
  wideOnly?: true;
  load(): Promise<{ extend(list: List): Extension | Promise<Extension> }>;
}

const EXTENSIONS: LazyExtension[] = [
  { selector: '[name=reach]', keys: ['reach', 'lasts', 'skill'], nearby: '.typed', load: () => import('./reach.ts') },
  { selector: '[name=q]', keys: ['q'], nearby: '[name=q]', load: () => import('./words.ts') },
  { selector: '.side-pane', keys: ['open'], nearby: '.list', wideOnly: true, load: () => import('./side-pane.ts') },
];

export async function startList(element: HTMLElement): Promise<void> {
  const all = <Found extends HTMLElement>(selector: string): Found[] => [...element.querySelectorAll<Found>(selector)];
  const one = <Found extends HTMLElement>(selector: string): Found => element.querySelector(selector) as Found;
  const list: List = { element, rows: rowsIn(element) };
  const usesCharacter = hasCharacter() && (element.dataset.calculator ?? one('.for-character'));
  const defaults: Query = usesCharacter ? await (await import('./character.ts')).addCharacter(list) : {};
  const usesCaster = hasCaster() && one('.for-caster') && (await import('./caster.ts')).addCaster(list);

  const form = one<HTMLFormElement>('.filters form');
  const facets = all('[data-facet]')
    .filter((fieldset) => list.character || usesCaster || !fieldset.closest('.for-character, .for-caster'))
    .map(facetIn);
  const boxes = all<HTMLInputElement>('.filters input[placeholder]');
  const headings = all<HTMLButtonElement>('button.sort');
  const sorter = form.querySelector('select');
  const sorts = [...(sorter?.options ?? [])].map(({ value, text }) => ({
    value,
    label: text.replace(/.*: | ↑$/g, ''),
  }));
  const lazy = EXTENSIONS.filter(({ selector }) => one(selector));
  const loading = new Set<LazyExtension>();
  const loaded = new Map<LazyExtension, Extension>();
  const showComparison = addComparison(list);
  let ordered = list.rows;

  async function load(extension: LazyExtension): Promise<void> {
    if (loading.has(extension)) return;
    loading.add(extension);
    loaded.set(extension, await (await extension.load()).extend(list));
    show();
  }

  /** An emptied key must stay in the link if the character would otherwise fill it in. */
  function change(changes: Query): void {
    const cleared = (key: string): string | null => (key in defaults ? ANY : null);
    setQuery(Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, value || cleared(key)])));
  }

  /** The button that was pressed is about to go, so the focus moves to the count. */
  function remove(changes: Query): void {
    one('.tally').focus({ preventScroll: true });
    change(changes);
  }

  function sortRows(read: Reader): void {
    if (!sorter) return;
    sorter.value = read.choice('sort', { label: 'Sort', options: sorts });
    element.classList.toggle('sorted', !sorter.value.endsWith('name'));
    const sorted = sortedRows(list.rows, headings, sorter.value);
    if (sorted.some((row, place) => row !== ordered[place])) one('tbody').append(...sorted.map((row) => row.element));
    ordered = sorted;
  }

  function showFaults(read: Reader): void {
    const keys = new Set([...read.fields.keys(), ...lazy.flatMap((extension) => extension.keys)]);
    const messages = [...faultsOf(read), ...linkFaults([...keys])];
    if (read.has('known') && !read.fields.has('known'))
      messages.push(`“known” needs an active ${one('.for-caster') ? 'caster' : 'character'}.`);
    const text = messages.join(' ');
    if (one('.list-faults').textContent !== text) one('.list-faults').textContent = text;
  }

  function show(): void {
    const read = readQuery(currentQuery(), defaults);
    const missing = lazy.filter((each) => !loaded.has(each) && each.keys.some((key) => read.peek(key)));
    markListWaiting(element, missing.length > 0);
    missing.forEach(load);
    if (missing.length > 0) return;

    const chosen = readChosen(read, facets);
    const left = lazy.reduce((rows, each) => loaded.get(each)?.(read, rows, chosen) ?? rows, list.rows);
    const matching = new Set(rowsWith(left, chosen));
    sortRows(read);
    const shown = ordered.filter((row) => matching.has(row));
    showOnly(shown, list.rows);
    for (const facet of facets) showFacet(facet, left, chosen);

    const chips = facets.flatMap((facet) => facetChips(facet, chosen));
    for (const box of boxes) {
      const { text = '', value, message } = read.fields.get(box.name) ?? {};
      if (box.value !== text) box.value = text;
      const label = text.trim() && !message && box.dataset.chip?.replace('#', () => String(value));
      if (label) chips.push({ label, key: box.name, rest: '' });
    }
    showChips(one('.chips'), chips, ({ key, rest }) => remove({ [key]: rest }));
    for (const note of all('[data-when]')) note.hidden = ![...chosen.values()].flat().includes(note.dataset.when ?? '');
    for (const note of all('.list-note.character-note'))
      note.hidden = ![...read.fields.values()].some((each) => each.fromCharacter);
    showComparison?.(read);
    showFaults(read);

    const isWhole = list.rows.every((row, place) => row === shown[place]);
    const pick = shown.map(({ id }) => id).join();
    for (const cards of all<HTMLAnchorElement>('.cards-link')) cards.search = isWhole ? '' : formatQuery({ pick });
    one<HTMLOutputElement>('output').value = String(shown.length);
    element.classList.toggle('filtered', chips.length > 0);
    element.classList.toggle('empty', shown.length === 0);
  }

  function loadNearby(target: EventTarget | null): void {
    if (!(target instanceof Element)) return;
    // The styles skip far rows from now on. Doing so from the start would spoil the browser's return to a place.
    if (target.closest('.filters')) element.classList.add('used');
    for (const extension of lazy) {
      if (target.closest(extension.nearby) && (WIDE_SCREEN.matches || !extension.wideOnly)) load(extension);
    }
  }

  form.addEventListener('input', ({ target }) => {
    const { name } = target as HTMLInputElement;
    change({ [name]: keyValue(form, name) });
  });
  for (const heading of headings) {
    heading.onclick = () => setQuery({ sort: sorter?.value === heading.value ? `-${heading.value}` : heading.value });
  }
  const filterKeys = ['known', ...facets.map(({ key }) => key), ...boxes.map(({ name }) => name)];
  one('.clear').onclick = () => remove(Object.fromEntries(filterKeys.map((key) => [key, ''])));
  for (const type of ['pointerover', 'focusin']) element.addEventListener(type, ({ target }) => loadNearby(target));
  for (const target of all(':hover, :focus')) loadNearby(target);

  // A link to one of the rows, as from search, takes away the filters that hide it.
  addEventListener('hashchange', () => {
    const linked = document.querySelector(':target');
    if (!linked?.closest('tr[aria-hidden]')) return;
    one('.clear').click();
    linked.scrollIntoView();
  });

  keepOnePanelOpen(form);
  const early = earlyInputs(form);
  if (Object.keys(early).length > 0) change(early);
  subscribe(show);
  show();
}
