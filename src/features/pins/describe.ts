// Reads a pin's title and detail off the page that it points to, whether that is this page or a fetched one.
import { LIMITS, type Pin } from './pin.ts';

/** An element's words, without those of the controls and markers in it. */
function wordsIn(element: Element | null | undefined): string {
  const copy = element?.cloneNode(true) as Element | undefined;
  for (const other of copy?.querySelectorAll('select, button, .marker, .list-note') ?? []) other.remove();
  return copy?.textContent?.replace(/\s+/g, ' ').trim() ?? '';
}

const fitted = (text: string): string =>
  text.length > LIMITS.text ? `${text.slice(0, LIMITS.text).replace(/[^\s,]*$/, '')}…`.slice(-LIMITS.text) : text;

/**
 * "Skill level: 7", in the form's own words. An input with no field, such as a basket, has its words in an element with
 * `data-key` and `data-words`. Any other key is left out.
 */
export function inputText(form: HTMLFormElement, key: string, value: string): string {
  const field = form.querySelector<HTMLInputElement>(`[name="${CSS.escape(key)}"]:not(output, [type=radio])`);
  const label = wordsIn(field?.labels?.[0]);
  if (!field || !label) return form.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.dataset.words ?? '';
  if (field.type === 'checkbox') return `${label}: ${field.checked ? 'yes' : 'no'}`;
  return `${label}: ${wordsIn(field.querySelector('option:checked')) || value}`;
}

/** The pin that a Pin button makes on the page at a site path. A calculator's button has its query as its value. */
export function pinOf(button: HTMLButtonElement, page: string): Pin {
  const main = button.closest('main');
  const pageTitle = wordsIn(main?.querySelector('h1'));
  const book = page.startsWith('/tools/') ? '' : wordsIn(main?.querySelector('.crumbs a'));
  const heading = button.closest('.section')?.querySelector('h2');
  const fragment = heading ? `#${heading.id}` : '';
  const detail = (...parts: string[]): string => fitted(parts.filter(Boolean).join(' · '));
  const { form, value: query } = button;
  if (form) {
    const calculator = form.getAttribute('aria-label') ?? '';
    const inputs = [...new URLSearchParams(query)].map(([key, value]) => inputText(form, key, value));
    return { path: page + query + fragment, title: calculator, detail: detail(...inputs, book), calculator };
  }
  const row = button.closest('tr');
  if (row) return { path: `${page}#${row.id}`, title: wordsIn(row.cells[0]), detail: detail(pageTitle, book) };
  return heading
    ? { path: page + fragment, title: wordsIn(heading), detail: detail(pageTitle, book) }
    : { path: page, title: pageTitle, detail: detail(wordsIn(main?.querySelector('.entry-label')), book) };
}
