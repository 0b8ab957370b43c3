import { re } from '../../../src/content/cells/patterns.build.ts';
import { bullets, paragraph, subheading } from '../markdown/nodes.ts';
import { LABEL } from '../markdown/prose.ts';
import { type BlockParser, bulletList, line } from '../reading/blocks.ts';
import type { EntryKind } from '../reading/entries.ts';
import { grid } from '../reading/grid.ts';
import { nameAndCode, named, splitAtNames, titleCase } from '../reading/names.ts';
import type { ChapterOutline } from '../reading/outline.ts';

/** Lines of the contents that are worded unlike any heading in the book. */
const OTHER_LINES = [
  "Author's Contacts",
  'Skill Saving Throw (SST)',
  'Attribute Saving Throw (AST)',
  'Magic Skills',
  'Determining the Damage Value (DV)',
  'Resistance to Damage Value (RDV)',
  'Armour Encumbrance Table',
  'Body Balance Modifier',
];
const CHAPTER = /(?<![^ ])(INDEX|[A-Z]{2,}(?: [A-Z]{2,}){0,3})(?![^ ])/;

/** The lines of the contents have run together, so the book's own headings tell them apart. */
const contentsList: BlockParser = {
  name: 'the contents',
  from: /^/,
  read: (body, cursor) =>
    cursor.later(() => {
      const parts = cursor.parsed.chapters.flatMap((chapter) => chapter.parts);
      const headings = parts.flatMap(({ title, depth }) => (title && depth === 2 ? [title] : []));
      for (const [index, text] of body.split(CHAPTER).entries()) {
        const lines = text.includes('Sheet Character')
          ? text.split(/(?<=Sheet) /)
          : splitAtNames(text, [...headings, ...OTHER_LINES]);
        if (index % 2 === 1) cursor.write(subheading(text));
        else if (lines.length > 0) cursor.write(bullets(lines));
      }
    }),
};

const rights: BlockParser = {
  name: 'the rights granted',
  from: /(?=I\. )/,
  until: 'These rights',
  read(body, cursor): void {
    for (const right of body.split(/ (?=[IVX]{1,4}\. )/)) {
      const [grant = '', ...conditions] = right.split(/ (?=\([a-z]\) )/);
      cursor.write([paragraph(grant), bullets(conditions)]);
    }
  },
};

export const frontMatter: ChapterOutline[] = [
  { title: 'Title Page', heading: /^/, ours: null, parsers: [line(/^/, "Players'"), line("Players'", 'Written By')] },
  { title: 'Copyright', ours: null, sections: [{ title: 'Copyright Notice', ours: null, parsers: [rights] }] },
  { title: 'Contents', ours: null, parsers: [contentsList] },
  {
    title: 'Introduction',
    ours: null,
    sections: [
      { title: 'Contacts', ours: null },
      { title: 'Internet', ours: null },
      { title: 'There Is More', ours: null },
      'Preamble',
      'New Players',
      'Preparing for Play',
      'Fractions',
      'Dice',
      {
        title: 'Advice to the Player',
        ours: null,
        // The second item has lost its asterisk.
        parsers: [bulletList('the design features', '* ', / \* | (?=character design)/, /Although /)],
      },
      'Who Wins?',
    ],
  },
];

const shortForms = grid('guide/abbreviations', {
  from: /^/,
  columns: { Abbreviation: /[A-Z]{2,4}|[cgs]p|gs|x?d6{0,2}|Enc|n\/a/, Meaning: /[A-Z].{1,80}?/ },
  keep: ([code = '', meaning = ''], cursor) => cursor.parsed.add('guide/abbreviations', { code, meaning }, meaning),
});

const terms: EntryKind = {
  heading: re`${LABEL}:`,
  title: (heading) => heading.slice(0, -1),
  read(title, body, cursor): string {
    const { name, code } = nameAndCode(title);
    cursor.describe('guide/glossary', { ...named(titleCase(name)), abbreviation: code });
    return body;
  },
};

export const abbreviations: ChapterOutline = {
  title: 'Abbreviations',
  ours: null,
  sections: [
    { title: 'Abbreviations', heading: 'ABBREVIATIONS', ours: 'introduction#abbreviations', parsers: [shortForms] },
  ],
};

export const glossary: ChapterOutline = {
  title: 'Glossary',
  ours: null,
  sections: [{ title: 'Glossary', ours: null, entries: terms }],
};
