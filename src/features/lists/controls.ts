// A list's checkboxes and boxes, and the chips that show which are in force.
import { type Chosen, countsUnder, type Facet, type Tagged, tagOf } from '../../lib/facets.ts';
import type { Query } from '../../lib/query/fields.ts';
import { make } from '../../ui/dom.ts';

/** A filter in force, with the value that its key has without it. */
export interface Chip {
  label: string;
  key: string;
  rest: string;
}

/** A facet, with each option's checkbox and the place of its count. */
interface ShownFacet extends Facet {
  boxes: { tag: string; box: HTMLInputElement; count: Element | null }[];
}

export function facetIn(fieldset: HTMLElement): ShownFacet {
  const key = fieldset.dataset.facet ?? '';
  const boxes = [...fieldset.querySelectorAll('input')];
  const beside = (box: Element, tag: string): Element | null => box.parentElement?.querySelector(tag) ?? null;
  return {
    key,
    label: fieldset.querySelector('legend')?.textContent ?? key,
    partial: 'partial' in fieldset.dataset,
    options: boxes.map((box) => ({ value: box.value, label: beside(box, 'span')?.textContent ?? '' })),
    boxes: boxes.map((box) => ({ tag: tagOf(key, box.value), box, count: beside(box, 'small') })),
  };
}

/** What the controls with this name hold, as the value of their query key. */
export function keyValue(form: HTMLFormElement, name: string): string {
  return new FormData(form).getAll(name).join();
}

/** What was typed or ticked before the list's script arrived. */
export function earlyInputs(form: HTMLFormElement): Query {
  const used = form.querySelectorAll<HTMLInputElement>('input:checked, input[placeholder]:not(:placeholder-shown)');
  const sort = form.querySelector('select');
  const names = [...used, ...(sort?.selectedIndex ? [sort] : [])].map(({ name }) => name);
  return Object.fromEntries(names.map((name) => [name, keyValue(form, name)]));
}

/** Opening a panel closes the others. Safari does this by the `name` attribute only from 17.2. */
export function keepOnePanelOpen(form: HTMLFormElement): void {
  form.addEventListener('click', ({ target }) => {
    const pressed = (target as Element).closest('.panels details');
    if (!pressed) return;
    for (const panel of form.querySelectorAll('.panels details')) if (panel !== pressed) panel.removeAttribute('open');
  });
}

/** Ticks the chosen values, and gives each value the count of rows that have it under the other filters. */
export function showFacet({ key, boxes }: ShownFacet, rows: Tagged[], chosen: Chosen): void {
  const counts = countsUnder(key, rows, chosen);
  for (const { tag, box, count } of boxes) {
    const text = String(counts.get(tag) ?? 0);
    box.checked = chosen.get(key)?.includes(tag) ?? false;
    box.parentElement?.classList.toggle('unmatched', !counts.has(tag));
    if (count && count.textContent !== text) count.textContent = text;
  }
}

export function facetChips({ key, label, options }: Facet, chosen: Chosen): Chip[] {
  const values = chosen.get(key)?.map((tag) => tag.slice(tagOf(key, '').length)) ?? [];
  return values.map((value) => ({
    label: `${label}: ${options.find((option) => option.value === value)?.label ?? value}`,
    key,
    rest: values.filter((other) => other !== value).join(),
  }));
}

/** Puts a button for each chip at the start of `holder`. The buttons are kept while the chips stay the same. */
export function showChips(holder: HTMLElement, chips: Chip[], remove: (chip: Chip) => void): void {
  const signature = JSON.stringify(chips);
  if (holder.dataset.chips === signature) return;
  holder.dataset.chips = signature;
  for (const old of holder.querySelectorAll('.chip')) old.remove();
  const buttons = chips.map((chip) =>
    make(
      'button',
      { className: 'chip', 'aria-label': `Remove ${chip.label}`, onclick: () => remove(chip) },
      chip.label,
    ),
  );
  holder.prepend(...buttons);
}
