import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importBooks } from '../../../scripts/import/index.ts';
import { paragraph, table, toMdx } from '../../../scripts/import/markdown/nodes.ts';
import { paragraphsOf } from '../../../scripts/import/markdown/prose.ts';
import { parseMdx } from '../../../src/content/markdown/mdx.build.ts';
import { edited, importFiles, SAMPLE_FOLDER, sample } from './support/books.ts';
import { compare, nodesOf, readBack, textOf } from './support/printed.ts';

const imported = await importBooks({ books: SAMPLE_FOLDER });
const part = (book: string, title: string) => readBack(imported, book).parts.find((found) => found.title === title);

describe('the printed books', () => {
  test.each([
    ['guide', sample.handbook],
    ['supplement', sample.supplement],
  ])('%s loses no word and keeps its order', (book, source) => {
    expect(compare(source, readBack(imported, book))).toMatchObject({ lost: [], misplaced: [] });
  });

  test('an entry has its stat block as a list, its labels in bold, and its row', () => {
    expect(part('guide', 'Bubble Lash')).toMatchObject({ depth: 3, entry: 'guide/spells/bubble-lash' });
    expect(part('guide', 'Bubble Lash').mdx).toMatch(/^- \*\*Type:\*\* any level \(12\)\n- \*\*Range:\*\*/);
    expect(part('guide', 'Bubble Lash').mdx).toContain('Bubbles sting.\n\n**Fizz:** Many small ones.\n\n**Glug:**');
    expect(part('supplement', 'Vanish').entry).toBe('supplement/spells/vanish-lore');
  });

  test('a section has real tables and examples, and its counterpart', () => {
    expect(part('guide', 'Transferring Power')).toMatchObject({
      section: 'guide/magic#transferring-power',
      mdx: `Hold paws.

#### POWER TRANSFER SAVING THROW

| Extra Power | Saving Throw | Willpower Damage |
| - | - | - |
| 1-5 | 9 | 1d6 - 1 |
| 6-10 | 7 | 2d6 |

> **Example** Mo lends 4.

> **Example** Jo lends 9.
`,
    });
  });

  test('steps keep their numbers across a table', () => {
    const lists = part('guide', 'Procedure for Casting Spells').tree.children.filter(({ type }) => type === 'list');
    expect(lists.map(textOf)).toEqual(['1) Breathe in 2 gulps.\n2) Wave.', '7) Roll.\n8) Cheer.']);
  });

  test('openings, bare headings and parts with no counterpart are marked as such', () => {
    const { parts } = readBack(imported, 'guide');
    expect(parts.find(({ chapter }) => chapter === 'magic')).toMatchObject({ title: null, section: 'guide/magic#' });
    expect(parts.find(({ chapter }) => chapter === 'introduction')).not.toHaveProperty('section');
    expect(part('guide', 'Black Spells').file).toBeNull();
  });

  test('the contents are split at the headings of the book', () => {
    const { mdx } = readBack(imported, 'guide').parts.find(({ chapter }) => chapter === 'contents');
    expect(mdx).toContain('#### INTRODUCTION\n\n- Preamble\n- Some Lost Page\n- Dice\n- Who Wins?\n');
  });

  test('underscores become emphasis', () => {
    expect(part('supplement', 'Interrupting Spells').mdx).toBe('Rude, but *quite* legal.\n');
  });
});

describe('text stays text', () => {
  const PLAIN = ['root', 'paragraph', 'text', 'table', 'tableRow', 'tableCell'];
  const markup = (tree) => nodesOf(tree).filter(({ type }) => !PLAIN.includes(type));

  test.each(['import x from "y"', 'export const a = 1', 'Add {1 + 1} to <b>this</b> & [that](there).'])(
    '%s',
    async (text) => {
      const copy = await importFiles({ book: edited(sample.handbook, ['Sunny.', `\n\n${text}\n\n`]) });
      const { tree } = readBack(copy, 'guide').parts.find(({ title }) => title === 'Outlooks');
      expect(markup(tree)).toEqual([]);
      expect(textOf(tree)).toBe(text);
    },
  );

  test('whatever it holds, in a paragraph or a cell', () => {
    const unit = fc.constantFrom(...'{}<>[]()*`#|\\&~!-+=:/. a1', 'import ', 'export ', '&amp;', '---');
    const texts = fc.string({ unit, minLength: 1 }).map((text) => text.replace(/ +/g, ' ').trim());
    fc.assert(
      fc.property(texts.filter(Boolean), (text) => {
        const tree = parseMdx(toMdx([paragraph(text), table(['Cell'], [[text]])]));
        expect(markup(tree)).toEqual([]);
        expect(textOf(tree)).toBe(`${text}\nCell\n${text}`);
      }),
      { numRuns: 300 },
    );
  });
});

test('a long run breaks between sentences, and not before one that leans on the last', () => {
  const filler = 'Otters swim (e.g. Mo) all day long. '.repeat(13);
  const text = `${filler}This tires them. ${filler}`.trim();
  const paragraphs = paragraphsOf(text);
  expect(paragraphs.map((found) => found.slice(-16))).toEqual(['This tires them.', 'o) all day long.']);
  expect(paragraphs.join(' ')).toBe(text);
});
