import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Nodes } from 'mdast';
import { type Imported, writePrinted } from '../../../../scripts/import/index.ts';
import { parseMdx } from '../../../../src/content/markdown/mdx.build.ts';
import type { PrintedContents } from '../../../../src/schema/printed.ts';
import { scratchFolder } from '../../../support/scratch.ts';

export function nodesOf(node: Nodes): Nodes[] {
  return [node, ...('children' in node ? node.children.flatMap(nodesOf) : [])];
}

/** What a reader sees, the numbers of list items included. */
export function textOf(node: Nodes): string {
  if (!('children' in node)) return 'value' in node ? node.value : '';
  const texts = node.children.map(textOf);
  if (node.type === 'list' && node.ordered)
    return texts.map((text, index) => `${(node.start ?? 1) + index}) ${text}`).join('\n');
  return texts.join(['paragraph', 'tableCell', 'heading'].includes(node.type) ? '' : '\n');
}

/** Writes the printed books, and reads one back as the site does. */
export function readBack(imported: Imported, book: string) {
  const folder = scratchFolder();
  writePrinted(imported, folder);
  const contents: PrintedContents = JSON.parse(readFileSync(join(folder, book, 'contents.json'), 'utf8'));
  const parts = contents.chapters.flatMap((chapter) =>
    chapter.parts.map((part) => {
      const mdx = part.file ? readFileSync(join(folder, part.file), 'utf8') : '';
      return { ...part, chapter: chapter.id, mdx, tree: parseMdx(mdx) };
    }),
  );
  return { contents, parts };
}

function wordsOf(text: string) {
  const decoded = text.replaceAll('Ä', ' ').replaceAll('‰', 'ë').replaceAll('«', '½');
  return decoded.toLowerCase().match(/[a-zë½]+|\d+/g) ?? [];
}

/** The words of `words` that `others` cannot match one for one. */
function surplus(words: string[], others: string[]) {
  const left = new Map<string, number>();
  for (const word of others) left.set(word, (left.get(word) ?? 0) + 1);
  return words.filter((word) => {
    const count = left.get(word) ?? 0;
    left.set(word, count - 1);
    return count <= 0;
  });
}

/** The three table headers that were printed downwards. Their letters are scattered, so they hold no words to keep. */
const SHUFFLED_HEADERS =
  /(?<=ARMOUR ENCUMBRANCE|\| Damage Value \||- Range in Feet)[^-]+(?=----)|M(?= - Range in Feet)/g;

/** The words that the printed book lacks, those it adds outside headings, and its paragraphs that are out of order. */
export function compare(source: string, { contents, parts }: ReturnType<typeof readBack>) {
  const shown = [
    ...contents.chapters.map(({ title }) => title),
    ...parts.flatMap(({ title, tree }) => [title, textOf(tree)]),
  ];
  const sourceWords = wordsOf(source.replace(SHUFFLED_HEADERS, ' '));
  const shownWords = wordsOf(shown.join('\n'));

  const inOrder = sourceWords.join(' ');
  let position = 0;
  const paragraphs = parts.flatMap(({ tree }) =>
    tree.children.flatMap((node) =>
      node.type === 'blockquote' ? node.children : node.type === 'paragraph' ? [node] : [],
    ),
  );
  const misplaced = paragraphs.map(textOf).filter((paragraph) => {
    const words = wordsOf(paragraph).join(' ');
    const found = inOrder.indexOf(words, position);
    if (found >= 0) position = found + words.length;
    return found < 0;
  });
  const headerRows = parts.flatMap(({ tree }) =>
    tree.children.flatMap((node) => (node.type === 'table' ? [node.children[0]] : [])),
  );
  const headings = [...contents.chapters, ...parts].map(({ title }) => title).concat(headerRows.map(textOf));
  const added = surplus(surplus(shownWords, sourceWords), wordsOf(headings.join('\n')));
  return { lost: surplus(sourceWords, shownWords), added, misplaced };
}
