// Our text often states a number that a ruling sets. Where a house has changed it, this puts the group's value beside it.
import escapeRegExp from 'escape-string-regexp';
import type { Nodes, Paragraph, Root, TableCell } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import type { Erratum } from '../../schema/errata.ts';
import type { HouseRuling } from '../house/rulings/read.build.ts';
import { attributeOf, component, componentsIn, type MdxElement } from './mdx.build.ts';
import { outlineOf } from './outline.build.ts';

const IN_WORDS: Record<string, string> = {
  one: '1',
  two: '2',
  twice: '2',
  double: '2',
  three: '3',
  four: '4',
  five: '5',
  ten: '10',
  '½': 'half',
};

const COMMON_WORDS = ['a', 'and', 'of', 'per', 'the'];

/** The numbers, dice and words of a text. A number has one spelling here, whatever it has there. */
function tokensOf(text: string): string[] {
  const plain = text.toLowerCase().replace(/(?<=\d),(?=\d{3})/g, '');
  return (plain.match(/\d*d6+|\d+|½|\p{L}+/gu) ?? []).map((token) =>
    Object.hasOwn(IN_WORDS, token) ? `${IN_WORDS[token]}` : token,
  );
}

/** The tokens by which a passage states a replaced value: those that the group's lacks, or else all of its numbers. */
function telltalesOf({ replaced }: HouseRuling): string[] {
  return replaced.flatMap(({ ours, theirs }) => {
    const lost = tokensOf(ours).filter((token) => ![...tokensOf(theirs), ...COMMON_WORDS].includes(token));
    return lost.length > 0 ? lost : tokensOf(ours).filter((token) => /\d/.test(token));
  });
}

/** Whether a text gives a value that the group has replaced. Away from the ruling's places, it must name the subject. */
function statesOurs(text: string, isTouched: boolean, { settable = [] }: Erratum, theirs: HouseRuling): boolean {
  const telltales = telltalesOf(theirs);
  const isAbout = isTouched || settable.some((words) => new RegExp(`\\b${escapeRegExp(words)}`, 'i').test(text));
  return isAbout && tokensOf(text).some((token) => telltales.includes(token));
}

/** The words that stand beside such a text. */
export const houseValueText = ({ title }: Erratum, { value }: HouseRuling): string =>
  `[At our table, ${title}: ${value}]`;

/** An entry's opening sentence stands alone in lists, hits and cards, so it takes the group's values with it. */
export function leadWithHouseValues(
  lead: string,
  path: string,
  errata: Erratum[],
  byId: Map<string, HouseRuling>,
): string {
  const remarks = errata.flatMap((erratum) => {
    const theirs = byId.get(erratum.id);
    const isStated = theirs && statesOurs(lead, erratum.at.includes(path), erratum, theirs);
    return isStated ? houseValueText(erratum, theirs) : [];
  });
  return [lead, ...remarks].join(' ');
}

/** A paragraph or a table's row, with the node at whose end a remark on it belongs. */
interface Passage {
  node: Nodes;
  end: Paragraph | TableCell;
  text: string;
}

function passagesIn(root: Root): Passage[] {
  const passages: Passage[] = [];
  visit(root, (node) => {
    if (node.type === 'paragraph') passages.push({ node, end: node, text: textOf(node) });
    const end = node.type === 'tableRow' && node.children.at(-1);
    if (end) passages.push({ node, end, text: node.children.map((cell) => textOf(cell)).join(' ') });
  });
  return passages;
}

const markersIn = (root: Nodes, id: string): MdxElement[] =>
  componentsIn(root, 'Erratum').filter((marker) => attributeOf(marker, 'id') === id);

/**
 * Turns each `<Erratum>` of a changed ruling into `<HouseValue>`. It also ends an unmarked passage with one, if the
 * passage states the old value and either names the ruling's subject or lies in a section that the ruling touches.
 */
export function markHouseValues(tree: Root, path: string, erratum: Erratum, theirs: HouseRuling): void {
  if (theirs.replaced.length === 0) return;
  const { id, at } = erratum;
  // A word such as "half" is too common for its section alone to show that it is the ruling's.
  const isFigure = telltalesOf(theirs).some((token) => /\d/.test(token));
  for (const { heading, subheadings, body } of outlineOf(tree)) {
    const section: Root = { type: 'root', children: body };
    const anchors = [heading ?? [], subheadings].flat().map((each) => `${path}#${each.id}`);
    const isItsSection = anchors.some((place) => at.includes(place)) || markersIn(section, id).length > 0;
    const isTouched = at.includes(path) || (isItsSection && isFigure);
    for (const { node, end, text } of passagesIn(section)) {
      if (markersIn(node, id).length > 0 || !statesOurs(text, isTouched, erratum, theirs)) continue;
      end.children.push(component('mdxJsxTextElement', 'HouseValue', { id }));
    }
  }
  for (const marker of markersIn(tree, id)) marker.name = 'HouseValue';
}
