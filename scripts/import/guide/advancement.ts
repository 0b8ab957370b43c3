import { isDeepStrictEqual } from 'node:util';
import { findAll, quote, re, SIGNED, sliceAt, WORD } from '../../../src/content/cells/patterns.build.ts';
import { SPAN } from '../../../src/content/cells/rolls.build.ts';
import { advancementColumn, masteryColumn } from '../../../src/schema/guide/entries.ts';
import { subheading, table } from '../markdown/nodes.ts';
import { draftOf } from '../reading/cells.ts';
import { grid, splitRows } from '../reading/grid.ts';
import { idOf } from '../reading/names.ts';
import type { SectionOutline } from '../reading/outline.ts';
import type { Cursor } from '../reading/parsed-book.ts';

const columns = {
  'Skill Level': SPAN,
  ...Object.fromEntries(advancementColumn.options.map((column) => [column, SIGNED])),
};

export const advancementSection: SectionOutline = {
  title: 'Skill Advancement Table',
  parsers: [grid('guide/advancement', { columns })],
};

function compareWithSkills(cells: string[], { parsed }: Cursor): void {
  const [level = ''] = cells;
  const id = idOf(level);
  if (isDeepStrictEqual(parsed.row('guide/advancement', id), { id, ...draftOf('guide/advancement', cells) })) return;
  parsed.notes.push(`The advancement table in Psionics differs at level ${level}; the one in Skills is used`);
}

/** The psionics chapter prints the table again. */
export const repeatedAdvancementSection: SectionOutline = {
  ...advancementSection,
  ours: null,
  parsers: [grid('guide/advancement', { columns, keep: compareWithSkills })],
};

const TITLE = re`(?:High |See )?${WORD}(?: of the ${WORD} Circle| [IVX]{1,4}(?![^ ])| \+1)?`;
const MASTERY_HEADER = /(SKILL MASTERY TABLE \(part \d\)) Skill Level((?: [IVX]{1,4}(?![^ ])){1,8})/;

function readMasteryPart(body: string, numerals: string[], cursor: Cursor): string[][] {
  const titles = numerals.map((numeral, index) => [numeral, index === 0 ? TITLE : { optional: TITLE }]);
  const rows = splitRows(body, { 'Skill Level': SPAN, ...Object.fromEntries(titles) }, cursor);
  // The book leaves one cell blank, at level 0. Anywhere else, the titles would shift into the wrong columns.
  for (const [level] of rows.filter((cells) => cells[0] !== '0' && cells.includes(''))) {
    cursor.fault(`Level ${level} lacks a title`, `Give it one for each of ${numerals.join(', ')}`);
  }
  cursor.write(table(['Skill Level', ...numerals], rows));
  return rows;
}

/** The table is printed in parts, each with a few of its columns. */
function readMastery(body: string, cursor: Cursor): void {
  const levels = new Map<string, Record<string, string | null>>();
  const { opening, slices } = sliceAt(body, findAll(body, MASTERY_HEADER));
  if (opening) cursor.fault(`Cannot read ${quote(opening)}`, 'Restore the heading of this part of the table');
  for (const { match, text } of slices) {
    const [, caption = '', headings = ''] = match;
    const numerals = headings.trim().split(' ');
    cursor.write(subheading(caption));
    for (const [level = '', ...titles] of readMasteryPart(text, numerals, cursor)) {
      const cells = numerals.map((numeral, column) => [numeral, titles[column] || null]);
      levels.set(level, { ...levels.get(level), ...Object.fromEntries(cells) });
    }
  }
  for (const [level, titles] of levels) {
    if (isDeepStrictEqual(Object.keys(titles), masteryColumn.options))
      cursor.parsed.add('guide/mastery', draftOf('guide/mastery', [level], titles));
    else
      cursor.fault(
        `Level ${level} is not in every part of the table`,
        'Restore its rows and the headings of the parts',
      );
  }
}

export const masterySection: SectionOutline = {
  title: 'Skill Mastery Table',
  heading: /(?=SKILL MASTERY TABLE)/,
  parsers: [{ name: 'the table', from: /^/, read: readMastery }],
};
