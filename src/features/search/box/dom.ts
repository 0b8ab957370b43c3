import { type EmblemName, pathsOf } from '../../../ui/emblems/drawings.ts';
import type { OwnLink } from '../../pins/own-things.ts';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | undefined>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** An emblem that holds its own drawing, since the page carries only those of its content. */
export function emblem(name: EmblemName): Node {
  const holder = document.createElement('template');
  holder.innerHTML = `<svg class="emblem" aria-hidden="true" viewBox="0 0 24 24">${pathsOf(name)}</svg>`;
  return holder.content;
}

/** A row that is not a hit of the index, such as a pin or a pasted link. */
export function plainRow({ href, title, detail }: OwnLink): HTMLAnchorElement {
  const name = element('span', { class: 'hit-name' }, element('b', { 'data-title': '' }, title));
  return element('a', { class: 'hit', href }, name, ' ', element('span', { class: 'hit-label' }, detail));
}
