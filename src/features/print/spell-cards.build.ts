import type { RootContent } from 'mdast';
import { toString as plainText } from 'mdast-util-to-string';
import type { Entry, Stat } from '../../content/catalog/entry.build.ts';
import { textOf } from '../../content/catalog/entry-text.build.ts';
import { statText } from '../../content/catalog/stats.build.ts';
import { viewTable } from '../../content/catalog/table-view.build.ts';
import { attributeOf, isComponent, type MdxElement } from '../../content/markdown/mdx.build.ts';
import { sum } from '../../rules/rounding.ts';

/** A printed card's size in lines of text, and how many characters fit on a line for each of its widths. */
const CARD = { lines: 18, letters: [43, 94, 145] };
/** A list's indent in characters, and the space after a block in lines. */
const INDENT = 4;
const GAP = 0.37;
/** The lines that a table's caption and heading take, and that each of its rows takes. */
const TABLE_HEAD = 3;
const TABLE_ROW = 1.2;

/** These stats are the same for every spell, or are needed only to buy it. */
const LEFT_OFF = ['Attributes', 'Cost column', 'Mastery column'];

export function cardStats(entry: Entry): Stat[] {
  return entry.stats.filter(({ label }) => !LEFT_OFF.includes(label));
}

/** Roughly how many lines a block of the text takes. */
function linesOf(node: RootContent, letters: number): number {
  if (node.type === 'yaml' || isComponent(node, 'Example')) return 0;
  if (isComponent(node, 'Table'))
    return TABLE_HEAD + viewTable(attributeOf(node as MdxElement, 'id')).rows.length * TABLE_ROW;
  if (node.type === 'list') return GAP + sum(node.children.map((item) => linesOf(item, letters - INDENT)));
  if (node.type === 'table') return 1 + sum(node.children.map((row) => linesOf(row, letters / 1.5) + GAP));
  const lines = Math.ceil(plainText(node).length / letters);
  return node.type === 'listItem' || node.type === 'tableRow' ? lines : lines + GAP;
}

/** How many cards wide a spell's card is: the fewest that hold its text, by an estimate. The widest may grow taller. */
export function spanOf(entry: Entry): number {
  const stats = cardStats(entry)
    .map((stat) => `${stat.label} ${statText(stat)}   `)
    .join('').length;
  const fits = (letters: number): boolean =>
    Math.ceil(stats / letters) + sum(textOf(entry).tree.children.map((node) => linesOf(node, letters))) <= CARD.lines;
  return CARD.letters.findIndex(fits) + 1 || CARD.letters.length;
}
