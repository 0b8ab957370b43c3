// Adds to each kind of text what its author does not write: cross-links, dice buttons, anchors and a house's values.
import { relative, sep } from 'node:path';
import type { Element, Root as HtmlRoot, RootContent } from 'hast';
import type { Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { toHast } from 'mdast-util-to-hast';
import { BOOK_IDS, type BookId } from '../../schema/index.ts';
import { CONTENT_FOLDER, errata, freeAddress, houseRulings, PRINTED_FOLDER, replacedEntries } from '../books.build.ts';
import { kindOf } from '../catalog/kinds.build.ts';
import { type LinkedPart, printedFiles } from '../catalog/printed.build.ts';
import { HOUSE_TERMS, TERMS } from '../catalog/terms.build.ts';
import { site } from '../house/site.build.ts';
import '../house/notes/links.build.ts';
import { crossLink } from './cross-links.build.ts';
import { markDice } from './dice.build.ts';
import { markHouseValues } from './house-values.build.ts';
import { attributeOf, type MdxElement, readTree } from './mdx.build.ts';
import { markSections } from './outline.build.ts';
import { markReplaced } from './replaced.build.ts';
import { copyOf, locateComponents, refuseCode } from './trees.build.ts';

const pathIn = (folder: string, file: string): string => relative(folder, file).replaceAll(sep, '/');

function ourText(file: string, book: BookId, folder: string, id: string): Root {
  const isChapter = folder === 'rules';
  const path = isChapter
    ? freeAddress(`/${book}/rules/${id}/`)
    : (kindOf(`${book}/${folder}`).byId.get(id)?.path ?? '');
  const tree = copyOf(readTree(file));
  crossLink(tree, TERMS[book], path);
  const replaced = replacedEntries.filter((entry) => entry.book === book);
  markReplaced(tree, replaced);
  markDice(tree);
  for (const erratum of errata) {
    const theirs = houseRulings.byId.get(erratum.id);
    if (theirs) markHouseValues(tree, path, erratum, theirs);
  }
  markSections(tree, isChapter ? path : undefined);
  locateComponents(tree, file);
  return tree;
}

function printedText(file: string, part: LinkedPart | undefined): Root {
  const tree = copyOf(readTree(file));
  refuseCode(tree, file);
  if (part) crossLink(tree, TERMS[part.book], part.path ?? '');
  markDice(tree);
  return tree;
}

/** The tree to compile for an MDX file, if it holds a chapter or entry of ours, or a part of a printed book. */
export function rulesTreeOf(file: string): Root | undefined {
  const printed = pathIn(PRINTED_FOLDER, file);
  if (!printed.startsWith('../')) return printedText(file, printedFiles.get(printed));
  const [first, folder = '', id] = pathIn(CONTENT_FOLDER, file.replace(/\.mdx$/, '')).split('/');
  const book = BOOK_IDS.find((each) => each === first);
  return book && id ? ourText(file, book, folder, id) : undefined;
}

export interface HouseProse {
  /** The book whose terms become links. A note belongs to none, and takes the site's first. */
  book?: BookId;
  path: string;
  tree: Root;
  /** Each line of a paragraph starts a new line, as it does in Obsidian. */
  keepsLines?: boolean;
}

/** `markDice` makes the only component that a group's text can hold. */
function dice(_: unknown, node: MdxElement): Element {
  const properties = { expression: attributeOf(node, 'expression') };
  return { type: 'element', tagName: 'Dice', properties, children: [] };
}

/** A group's text as HTML elements. It is plain Markdown, and is never compiled or run. */
export function houseText({ book, path, tree: source, keepsLines }: HouseProse, anchors: boolean): RootContent[] {
  const tree = copyOf(source);
  crossLink(tree, HOUSE_TERMS[book ?? site.books[0] ?? 'guide'], path);
  markDice(tree);
  if (keepsLines) findAndReplace(tree, ['\n', () => ({ type: 'break' })]);
  if (anchors) markSections(tree, undefined);
  return (toHast(tree, { handlers: { mdxJsxTextElement: dice } }) as HtmlRoot).children;
}
