import { make } from '../../../ui/dom.ts';
import type { Hit } from '../format.ts';

function chips(name: string, title: string, choices: [string, string][], chosen: URLSearchParams): HTMLElement {
  const labels = choices.map(([value, label]) =>
    make('label', {}, make('input', { type: 'checkbox', name, value, checked: chosen.has(name, value) }), label),
  );
  return make('div', { role: 'group', 'aria-label': title }, ...labels);
}

/** One row of toggles, for the books and the kinds. */
export function filtersFor(hits: Hit[], books: Record<string, string>, chosen: URLSearchParams): HTMLElement {
  const kinds = [...new Set(hits.flatMap(({ kind }) => kind || []))].map((kind): [string, string] => [kind, kind]);
  const groups = [
    chips('book', 'Only these books', Object.entries(books), chosen),
    chips('kind', 'Only these kinds', kinds, chosen),
  ];
  // A tap on a filter leaves the focus in the input, and so a phone's keyboard up.
  return make('div', { className: 'search-filters', onmousedown: (event) => event.preventDefault() }, ...groups);
}
