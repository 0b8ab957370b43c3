import { readFileSync } from 'node:fs';
import type { Nodes, Root } from 'mdast';
import { mdxToMdast } from 'satteri';
import { visit } from 'unist-util-visit';
import { parse as parseYaml, type YAMLError } from 'yaml';
import { z } from 'zod';
import { definitionAt } from '../../schema/index.ts';
import { ContentFault } from '../fault.build.ts';

/** The parser words a fault as `line:column: reason (code)`. */
const SYNTAX_FAULT = /^(\d+):\d+: (.*?)(?: \([\w-]+:[\w-]+\))?$/s;

/** The trees by their text. Lists, search and pages all read each file, and `dev` does so again at each edit of a house. */
const parsedFiles = new Map<string, Root>();

/** Sätteri is Astro's own parser. It gives the same tree as remark, many times as fast. */
export function parseMdx(source: string): Root {
  return mdxToMdast(source);
}

/** An MDX file's tree. Every reader gets the same one, so copy it before you change it. */
export function readTree(file: string): Root {
  const source = readFileSync(file, 'utf8');
  try {
    const tree = parsedFiles.get(source) ?? parseMdx(source);
    parsedFiles.set(source, tree);
    return tree;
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
  visit(tree, 'mdxJsxFlowElement', (node) => {
    try {
      if (node.name === 'Table') definitionAt(attributeOf(node, 'id'));
    } catch (cause) {
      throw new ContentFault({ file, line: node.position?.start.line }, (cause as Error).message, { cause });
    }
  });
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
