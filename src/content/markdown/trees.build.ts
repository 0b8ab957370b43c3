import type { Nodes, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { ContentFault } from '../fault.build.ts';
import { attributeOf, component, type MdxElement } from './mdx.build.ts';

/** A copy of a tree that plugins may change. `structuredClone` would copy every position too, at many times the cost. */
export function copyOf<Node extends Nodes>(node: Node): Node {
  return 'children' in node ? { ...node, children: node.children?.map(copyOf) } : { ...node };
}

/** Wraps each component that an author wrote in `<Located>`, so that its faults name the file and line. */
export function locateComponents(tree: Root, file: string): void {
  visit(tree, ['mdxJsxFlowElement', 'mdxJsxTextElement'], (node, index = 0, parent) => {
    const element = node as MdxElement;
    // What fills a named slot must stay a direct child of its component.
    if (!element.position || !/^[A-Z]/.test(element.name ?? '') || attributeOf(element, 'slot')) return;
    const place = { file, line: String(element.position.start.line) };
    parent?.children.splice(index, 1, component(element.type, 'Located', place, [element]));
  });
}

/** The importer escapes a book's text. Should it ever miss something, the build stops before that is run. */
export function refuseCode(tree: Root, file: string): void {
  visit(tree, ({ type, position }) => {
    if (!type.startsWith('mdx') && type !== 'yaml') return;
    throw new ContentFault({ file, line: position?.start.line }, 'The text of a book cannot hold code.');
  });
}
