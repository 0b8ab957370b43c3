import { make } from './dom.ts';

/** A copy of parts of another page, which adds no anchor to this one. */
export function copyParts(parts: Element[]): HTMLElement {
  const copy = make('div', {}, ...parts.map((part) => part.cloneNode(true)));
  // An emblem's drawing is elsewhere in the page that it came from.
  for (const use of copy.querySelectorAll('use'))
    use.replaceWith(parts[0]?.ownerDocument.querySelector(use.href.baseVal)?.cloneNode(true) ?? '');
  for (const marked of copy.querySelectorAll('[id], [data-ruling]'))
    for (const name of ['id', 'data-ruling']) marked.removeAttribute(name);
  return copy;
}
