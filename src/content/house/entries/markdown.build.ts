// A group's Markdown is parsed and never compiled, so nothing in it can run. HTML and braces stay text.
import { unescape as decoded } from 'node:querystring';
import type { Definition, Nodes, Root, RootContent } from 'mdast';
import { toString as plainText } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { slugOf } from '../../../lib/slug.ts';
import { quote } from '../../cells/patterns.build.ts';
import { CODE } from '../comments.build.ts';
import { type House, report, warn } from '../files.build.ts';
import { labelOf, type OpenLink, obsidian, pluginOf, withLinksAsLabels } from '../notes/obsidian.build.ts';

declare module 'mdast' {
  interface HeadingData {
    /** It was written as a first-level heading. */
    isTitle?: boolean;
  }
}

const parser = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).use(obsidian).freeze();

/** Quotes and lists may lie this deep within each other. */
const DEEPEST = 20;
const TOO_DEEP = new RegExp(
  String.raw`^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){${DEEPEST + 1}}|^[ \t]{${DEEPEST * 4},}\S|[*_[]{${DEEPEST * 4}}`,
);
const RULED_LINE = /^ {0,3}(?:[-*_] *){3,}$/;

/** A times sign, as in `2d6*10`, and a blank to fill in, as in `Name: ________`. Markdown would read emphasis. */
const LITERAL = /(?<=[\d)])\*(?=[\p{L}\d(])|(?<=\p{L})\*(?=[\d(])|_{8,}/u;
/** The bar before a wiki link's label in a table's row. Markdown would end the cell there, and drop the row's end. */
const BAR_IN_ROW = /\|(?<=\[\[[^[\]|\\\n]+\|)(?=[^[\]|\n]*\]\])(?<=^[ >]*\|.*)/u;
const CODE_OR_LITERAL = new RegExp(
  `${CODE.source}|${RULED_LINE.source}|(?<literal>${LITERAL.source}|${BAR_IN_ROW.source})`,
  'gmu',
);

const withLiteralsEscaped = (text: string): string =>
  text.replace(CODE_OR_LITERAL, (match, ...rest) => (rest.at(-1).literal ? match.replace(/./g, '\\$&') : match));

export interface HouseText {
  tree: Root;
  /** The links and images that lead to a page or file of this site. */
  links: { url: string; line: number }[];
}

export const isSitePath = (url: string): boolean => /^(?:\/(?![/\\])|#)[^\\\s]*$/.test(url);
const isElsewhere = (url: string): boolean => /^(?:https?:\/\/|mailto:)/i.test(url) && URL.canParse(url);

/** Pages end in a slash, which people often leave out. */
const withSlash = (url: string): string => url.replace(/^(\/[^?#.]*[^?#./])(?=$|[?#])/, '$1/');

/** An address with composed accents, as the files in `public/` are published, even if it spells them in `%` codes. */
const composed = (url: string): string => url.replace(/(?:%[89a-f][\da-f])+/gi, (codes) => decoded(codes)).normalize();

type MarkdownLink = Extract<Nodes, { type: `${'link' | 'image'}${'' | 'Reference'}` }>;

/** A note's link to a file or page, as the wiki link that means the same. */
function openLink(node: MarkdownLink, url: string): OpenLink {
  const [path = '', heading = ''] = url.split('#').map((part) => decoded(part));
  const link = { type: 'wikilink', position: node.position, url, path, heading } as const;
  return 'children' in node
    ? { ...link, embedded: false, alias: '', value: plainText(node), children: node.children }
    : { ...link, embedded: true, alias: node.alt ?? '', value: '' };
}

/**
 * Parses the text under a header, which starts on the file's line `firstLine`. An entry's bad link is reported and
 * dropped. Wiki links, and a note's links within the house, are left for `notes/links.build.ts` to settle.
 */
export function parseText(house: House, file: string, written: string, firstLine: number, isNote = false): HouseText {
  const source = withLiteralsEscaped(written);
  const deep = source.split('\n').findIndex((line) => TOO_DEEP.test(line) && !RULED_LINE.test(line));
  if (deep >= 0) {
    const problem = `Its quotes, lists or emphasis lie over ${DEEPEST} deep.`;
    report(house, { file, line: firstLine + deep, problem, repair: 'Flatten them.' });
    return { tree: { type: 'root', children: [] }, links: [] };
  }
  // The empty lines make each node's position that of the file.
  const padded = '\n'.repeat(firstLine - 1) + source;
  const tree = parser.runSync(parser.parse(padded)) as Root;
  visit(tree, 'wikilink', (node) => void Object.assign(node, { value: labelOf(node) }));
  const links: HouseText['links'] = [];
  const definitions = new Map<string, Definition>();
  visit(tree, 'definition', (node) => void definitions.set(node.identifier, node));

  function asWritten({ position }: Nodes, isBlock: boolean): RootContent {
    const typed = padded.slice(position?.start.offset, position?.end.offset).replace(/\\(?=[*_])/g, '');
    const text = { type: 'text', value: withLinksAsLabels(typed) } as const;
    return isBlock ? { type: 'paragraph', children: [text] } : text;
  }

  function checked(node: MarkdownLink): RootContent {
    const target = 'url' in node ? node : definitions.get(node.identifier);
    const given = target?.url ?? '';
    const url = isSitePath(given) ? withSlash(composed(given)) : given;
    const line = target?.position?.start.line ?? firstLine;
    const isLink = 'children' in node;
    if (isNote && !isElsewhere(url)) return openLink(node, url);
    if (isNote && !isLink) {
      const problem = `${quote(url)} is a picture on another site, so it is shown as a link.`;
      warn(house, { file, line, problem, repair: 'Save it beside the note.' });
      return { type: 'link', url, children: [{ type: 'text', value: node.alt || url }] };
    }
    if (isSitePath(url)) links.push({ url, line });
    if (isLink && (isSitePath(url) || isElsewhere(url))) return { type: 'link', url, children: node.children };
    if (!isLink && isSitePath(url)) return { type: 'image', url, alt: node.alt };
    const repair = isLink
      ? 'Give a path on this site, such as /guide/spells/fire/, or an address that starts with https://.'
      : 'Put the picture in the public folder, and give its path, such as /map.png.';
    report(house, { file, line, problem: `${quote(url)} is not an address that can be used here.`, repair });
    return asWritten(node, false);
  }

  visit(tree, ['code', 'inlineCode'], (node, position = 0, parent) => {
    const plugin = isNote || node.type === 'code' ? pluginOf(node) : undefined;
    if (!plugin) return undefined;
    const problem = `A ${plugin} query is left out, as only its plugin can run it.`;
    warn(house, { file, line: node.position?.start.line ?? firstLine, problem, repair: 'Write out what it shows.' });
    parent?.children.splice(position, 1);
    return position;
  });
  visit(tree, (node, position = 0, parent) => {
    const siblings = parent?.children as RootContent[];
    if (isNote && node.type === 'html' && /^<br ?\/?>$/i.test(node.value)) {
      siblings[position] = { type: 'text', value: '\n' };
      return SKIP;
    }
    switch (node.type) {
      // The ids of footnotes would clash on a page that shows several entries.
      case 'footnoteReference':
      case 'footnoteDefinition':
      case 'html':
        siblings[position] = asWritten(node, ['root', 'blockquote', 'listItem'].includes(parent?.type ?? ''));
        return SKIP;
      // A definition is never shown, and `[//]: # (…)` is a usual way to write a comment.
      case 'definition':
        siblings.splice(position, 1);
        return position;
      case 'link':
      case 'linkReference':
      case 'image':
      case 'imageReference':
        siblings[position] = checked(node);
        return undefined;
      // A plugin draws a block such as `ad-note` in Obsidian, where a link's label hides its note's name.
      case 'code':
        if (node.lang) node.value = node.value.replace(/!?\[\[[^[\]|]+\|[^[\]]*\]\]/g, withLinksAsLabels);
        return undefined;
      case 'highlight':
        node.data = { hName: 'mark' };
        return undefined;
      case 'heading':
        // The page has its own first-level heading, and makes a link of each other one. Past the fourth, they are tiny.
        node.data = { isTitle: node.depth === 1 };
        Object.assign(node, {
          depth: Math.min(4, Math.max(2, node.depth)),
          children: [{ type: 'text', value: plainText(node) }],
        });
        return SKIP;
      default:
        return undefined;
    }
  });
  return { tree, links };
}

/** Drops an opening heading that only repeats the name. */
export function withoutTitle(tree: Root, name: string): Root {
  const [first, ...rest] = tree.children;
  const [title, wanted] = [plainText(first), name].map((text) => slugOf(text) || text);
  return first?.type === 'heading' && (title === wanted || !title) ? { ...tree, children: rest } : tree;
}
