import { make } from '../../../ui/dom.ts';
import { type EmblemName, pathsOf } from '../../../ui/emblems/drawings.ts';
import type { OwnLink } from '../../pins/own-things.ts';

/** An emblem that holds its own drawing, since the page carries only those of its content. */
export function emblem(name: EmblemName): Node {
  const holder = document.createElement('template');
  holder.innerHTML = `<svg class="emblem" aria-hidden="true" viewBox="0 0 24 24">${pathsOf(name)}</svg>`;
  return holder.content;
}

/** A row that is not a hit of the index, such as a pin or a pasted link. */
export function plainRow({ href, title, detail }: OwnLink): HTMLAnchorElement {
  const name = make('span', { className: 'hit-name' }, make('b', { 'data-title': '' }, title));
  return make('a', { className: 'hit', href }, name, ' ', make('span', { className: 'hit-label' }, detail));
}
