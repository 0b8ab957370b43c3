import { readFileSync } from 'node:fs';
import type { Nodes, Root, RootContent } from 'mdast';
import { mdxToMdast } from 'satteri';
import { parse as parseYaml, type YAMLError } from 'yaml';
import { z } from 'zod';
import { cached } from '../../lib/cached.ts';
import { definitionAt } from '../../schema/index.ts';
import { ContentFault } from '../fault.build.ts';

/** The parser words a fault as `line:column: reason (code)`. */
const SYNTAX_FAULT = /^(\d+):\d+: (.*?)(?: \([\w-]+:[\w-]+\))?$/s;

/** Sätteri is Astro's own parser. It gives the same tree as remark, many times as fast. */
export const parseMdx = (source: string): Root => mdxToMdast(source);

/** Lists, search and pages all read each file, and `dev` does so again at each edit of a house. */
const parseOnce = cached(parseMdx);

/** An MDX file's tree. Every reader gets the same one, so copy it before you change it. */
export function readTree(file: string): Root {
  const source = readFileSync(file, 'utf8');
  try {
    return parseOnce(source);
  } catch (cause) {
    const { message } = cause as Error;
    const [, line, reason = message] = SYNTAX_FAULT.exec(message) ?? [];
    throw new ContentFault({ file, line: Number(line) || undefined }, `${reason}.`, { cause });
  }
}

function frontmatterOf({ children: [first] }: Root, file: string): unknown {
  try {
    return (first?.type === 'yaml' && parseYaml(first.value)) || {};
  } catch (cause) {
    const { message, linePos } = cause as YAMLError;
    const [line, reason] = [(linePos?.[0].line ?? 1) + 1, message.replace(/ at line \d.*/s, '')];
    throw new ContentFault({ file, line }, `The frontmatter is not YAML: ${reason}.`, { cause });
  }
}

/** Search reads a text's tables before any page draws them, and no longer knows where each was named. */
function checkTables(tree: Root, file: string): void {
  for (const node of componentsIn(tree, 'Table')) {
    try {
      definitionAt(attributeOf(node, 'id'));
    } catch (cause) {
      throw new ContentFault({ file, line: node.position?.start.line }, (cause as Error).message, { cause });
    }
  }
}

/** Reads an MDX file, and checks its frontmatter and the names of its tables. */
export function readProse<Matter>(file: string, schema: z.ZodType<Matter>): { tree: Root; matter: Matter } {
  const tree = readTree(file);
  checkTables(tree, file);
  const result = schema.safeParse(frontmatterOf(tree, file));
  if (!result.success) throw new ContentFault({ file }, `The frontmatter is wrong:\n${z.prettifyError(result.error)}`);
  return { tree, matter: result.data };
}

/** A list of words that players search for. They are coerced to text, because YAML reads `12` as a number. */
export const searchWords = z.array(z.coerce.string()).default([]);

export type MdxElement = Extract<Nodes, { type: 'mdxJsxFlowElement' }>;

/** An attribute's text, or the source of its expression. */
export function attributeOf({ attributes }: MdxElement, name: string): string {
  const value = attributes.find((attribute) => 'name' in attribute && attribute.name === name)?.value ?? '';
  return typeof value === 'string' ? value : value.value;
}

/** Whether a node is a use of a component, such as `<Table>`. */
export const isComponent = (node: Nodes, name: string): boolean => 'name' in node && node.name === name;

/** Each use of a component in a tree. */
export function componentsIn(tree: Nodes, name: string): MdxElement[] {
  if (isComponent(tree, name)) return [tree as MdxElement];
  return 'children' in tree ? (tree.children ?? []).flatMap((child) => componentsIn(child, name)) : [];
}

/** Makes a use of a component, as a block or within a line. */
export function component<Type extends 'mdxJsxFlowElement' | 'mdxJsxTextElement'>(
  type: Type,
  name: string,
  props: Record<string, string>,
  children: RootContent[] = [],
): Extract<Nodes, { type: Type }> {
  const attributes = Object.entries(props).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value }));
  return { type, name, attributes, children } as Extract<Nodes, { type: Type }>;
}
