import type { Nodes, RootContent } from 'mdast';
import { toString as plainText } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { viewTable } from '../../../content/catalog/table-view.build.ts';
import { attributeOf, isComponent, type MdxElement } from '../../../content/markdown/mdx.build.ts';
import type { Detail, Field, Hit } from '../format.ts';

/** A hit with all that it can be found by. */
export interface SearchDocument extends Hit {
  detail: Detail;
  passages: Partial<Record<Field, string[]>>;
}

/** A document as it is written, where one with no abbreviation, aliases or passages leaves them out. */
export type Draft = Omit<SearchDocument, Optional> & Partial<Pick<SearchDocument, Optional>>;
type Optional = 'code' | 'aliases' | 'passages';

export const completed = (draft: Draft): SearchDocument => ({ code: '', aliases: [], passages: {}, ...draft });

/** The section that holds a rule ranks above a hit that only defines, sums up, lists or works out that rule. */
export const PRIORITY = {
  section: 1,
  entry: 0.92,
  keyword: 0.9,
  weapon: 0.8,
  price: 0.75,
  glossary: 0.72,
  chapter: 0.7,
  list: 0.72,
  note: 0.7,
  summary: 0.6,
  tool: 0.6,
  subheading: 0.5,
  supplementTerm: 0.45,
  help: 0.4,
};

export interface Prose {
  text: string[];
  cell: string[];
}

function tableLines(table: MdxElement): string[] {
  const notes = attributeOf(table, 'notes').split(/["'],\s/);
  // Rows that a filter leaves out belong to another section.
  if (attributeOf(table, 'where')) return notes;
  const { title, headings, rows } = viewTable(attributeOf(table, 'id'));
  return [
    [title, ...headings].join(' '),
    ...rows.map(({ cells }) => cells.map(({ text }) => text).join(' ')),
    ...notes,
  ];
}

/** The sentences and table rows of some MDX, leaving out its lead and its examples. */
export function proseOf(body: RootContent[]): Prose {
  const prose: Prose = { text: [], cell: [] };
  const lead = body.find((node) => node.type === 'paragraph');
  visit({ type: 'root', children: body } as Nodes, (node) => {
    if (node === lead || isComponent(node, 'Example')) return 'skip';
    if (node.type === 'mdxJsxFlowElement' && node.name === 'Table') prose.cell.push(...tableLines(node));
    if (node.type === 'tableRow') prose.cell.push(node.children.map((cell) => plainText(cell)).join(' '));
    if (node.type === 'paragraph' || node.type === 'heading')
      prose.text.push(...plainText(node).split(/(?<=\w{2}.{20}[.?!])\s+/));
    return true;
  });
  return prose;
}
