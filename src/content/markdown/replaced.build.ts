import type { PhrasingContent, Root, RootContent } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { listed } from '../../rules/working.ts';
import { attributeOf, componentsIn, isComponent } from './mdx.build.ts';

/** An entry of the book's that a group has replaced. */
export interface Replaced {
  id: string;
  name: string;
  path: string;
}

const text = (value: string): PhrasingContent => ({ type: 'text', value });

/** Whether a site path leads to an entry, or names it in its query, as `/tools/skill-cost/?skill=fire` does. */
function refersTo(href: string, { id, path }: Replaced): boolean {
  const { pathname, hash, searchParams } = new URL(href, 'site:/');
  const values = [...searchParams.values()].flatMap((value) => value.split(/[,:]/));
  return pathname === path || pathname + hash === path || values.includes(id);
}

/**
 * Keeps our text from passing off the book's entry as the group's. An example that quotes a replaced entry, or any
 * paragraph that works out a number from one, gives way to a note. Any other link to one says that it is replaced.
 */
export function markReplaced(tree: Root, replaced: Replaced[]): void {
  if (replaced.length === 0) return;
  visit(tree, (node, position = 0, parent) => {
    const siblings = parent?.children as RootContent[];
    if (node.type === 'link' && replaced.some(({ path }) => path === node.url)) {
      siblings.splice(position + 1, 0, text(' (replaced at our table)'));
    }
    const isExample = isComponent(node, 'Example');
    if (!isExample && node.type !== 'paragraph' && node.type !== 'tableCell') return undefined;
    const addresses = componentsIn(node, 'Result').map((result) => attributeOf(result, 'of'));
    if (isExample) visit(node, 'link', ({ url }) => void addresses.push(url));
    const names = replaced.filter((entry) => addresses.some((href) => refersTo(href, entry))).map(({ name }) => name);
    if (names.length === 0) return undefined;
    const note = `This example is left out, because it uses the book’s ${listed(names)}, which our table has replaced.`;
    const children = [text(note)];
    Object.assign(node, { children: isExample ? [{ type: 'paragraph', children }] : children });
    return SKIP;
  });
}
