import type { Heading, List, Paragraph, PhrasingContent, RootContent, Table, TableRow, Text } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';

function text(value: string): Text {
  return { type: 'text', value };
}

/** The supplement stresses a word by writing it `_so_`. */
function phrases(value: string): PhrasingContent[] {
  return value
    .split(/\b_([A-Za-z]{1,30})_\b/)
    .map((run, index) => (index % 2 === 1 ? { type: 'emphasis', children: [text(run)] } : text(run)));
}

export function paragraph(value: string): Paragraph {
  return { type: 'paragraph', children: phrases(value) };
}

export function labelled(label: string, value: string): Paragraph {
  const rest = value ? phrases(` ${value}`) : [];
  return { type: 'paragraph', children: [{ type: 'strong', children: [text(label)] }, ...rest] };
}

/** The page gives a part its own heading, at depth 2 or 3. */
export function subheading(value: string): Heading {
  return { type: 'heading', depth: 4, children: [text(value)] };
}

export function list(items: Paragraph[]): List {
  return { type: 'list', spread: false, children: items.map((item) => ({ type: 'listItem', children: [item] })) };
}

export function bullets(items: string[]): List {
  const texts = items.map((item) => item.trim()).filter(Boolean);
  return list(texts.map(paragraph));
}

export function numbers(items: string[], start: number): List {
  return { ...bullets(items), ordered: true, start };
}

function tableRow(cells: string[]): TableRow {
  return { type: 'tableRow', children: cells.map((cell) => ({ type: 'tableCell', children: [text(cell)] })) };
}

export function table(headings: string[], rows: string[][]): Table {
  return { type: 'table', children: [headings, ...rows].map(tableRow) };
}

const writer = unified()
  .use(remarkStringify, {
    bullet: '-',
    // remark-mdx escapes braces and angle brackets, but not a paragraph that MDX would run as a module statement.
    unsafe: [
      { atBreak: true, character: 'i', after: 'mport' },
      { atBreak: true, character: 'e', after: 'xport' },
    ],
  })
  .use(remarkMdx)
  .use(remarkGfm, { tablePipeAlign: false });

export function toMdx(blocks: RootContent[]): string {
  return writer.stringify({ type: 'root', children: blocks });
}
