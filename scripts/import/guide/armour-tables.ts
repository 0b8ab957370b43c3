import { AMOUNT, integerOf, numberOf } from '../../../src/content/cells/numbers.build.ts';
import { groupsOf, INTEGER, ParseError, RULE, re, WORDS } from '../../../src/content/cells/patterns.build.ts';
import { capitalised } from '../../../src/lib/text.ts';
import { ARMOUR_MATERIALS } from '../../../src/schema/guide/arms.ts';
import { paragraph, table } from '../markdown/nodes.ts';
import type { BlockParser } from '../reading/blocks.ts';
import { draftOf } from '../reading/cells.ts';
import { splitRows } from '../reading/grid.ts';
import type { SectionOutline } from '../reading/outline.ts';
import type { Cursor } from '../reading/parsed-book.ts';

/** The headings were printed downwards, so flattening has shuffled their letters. */
const MATERIALS = ARMOUR_MATERIALS.map(capitalised);
const HEADINGS = MATERIALS.map((name) => (name === 'Chainmail' ? `${name}*` : name));

const columns = {
  Location: WORDS,
  'Max Enc': { optional: INTEGER },
  ...Object.fromEntries(HEADINGS.map((heading) => [heading, re`${INTEGER}x?`])),
};

function keepMaterials(rows: string[][], cursor: Cursor): void {
  const figures = ['Impact RDV', 'Edge RDV', 'Puncture RDV', 'Cost'].map((label) => {
    const row = rows.find(([first, max]) => first === label && !max);
    if (!row) throw new ParseError(`Cannot find the row "${label}"`, `Give it ${MATERIALS.length} numbers`);
    return row.slice(2);
  });
  for (const [index, name] of MATERIALS.entries()) {
    const cells = [name, ...figures.map((row) => row[index] ?? '')];
    cursor.parsed.add('guide/armour-materials', draftOf('guide/armour-materials', cells));
  }
}

function keepLocation(cells: string[], { parsed }: Cursor): void {
  const [location, max] = cells;
  if (!max)
    throw new ParseError(`The row "${location}" is a number short`, 'Give it a maximum and one for each material');
  parsed.add('guide/armour-locations', draftOf('guide/armour-locations', cells));
}

const armourTable: BlockParser = {
  name: 'the armour table',
  from: re`^[^${RULE}]{1,300}${RULE}`,
  read(body, cursor): void {
    const rows = splitRows(body, columns, cursor);
    cursor.write(table(Object.keys(columns), rows));
    for (const row of rows.filter(([label = '']) => !/ RDV$|^Cost$/.test(label))) {
      cursor.attempt(() => keepLocation(row, cursor));
    }
    keepMaterials(rows, cursor);
  },
};

const footnote: BlockParser = {
  name: 'the footnote to the armour table',
  from: /(?=\*[A-Z])/,
  read(body, cursor): void {
    const pattern = re`^\*(\w+ (\w+)) costs (\d+)x, weighs (${AMOUNT})$`;
    const cells = groupsOf(body, pattern, '"*Silver Plate costs 90x, weighs 3/4"');
    cursor.write(paragraph(body));
    const weightFactor = numberOf(cells[3] ?? '');
    cursor.parsed.add('guide/armour-variants', draftOf('guide/armour-variants', cells, { weightFactor }));
  },
};

export const armourSection: SectionOutline = { title: 'Armour Encumbrance', parsers: [armourTable, footnote] };

const SAVES = Array.from({ length: 11 }, (_, index) => String(index + 1));
/** A column ends with this modifier: no heavier load is allowed. */
const WORST = -11;

/**
 * Blank cells are lost, so each row is laid from the first column that has not ended.
 * Blanks to its left are loads that are not allowed, and those to its right carry no penalty.
 */
function readGrid(body: string, cursor: Cursor, header: string): void {
  const rows = splitRows(body, { Load: INTEGER, Modifiers: { optional: /-\d{1,2}(?: -\d{1,2}){0,10}/ } }, cursor);
  const printed: string[][] = [];
  let ended = 0;
  let above: (number | null)[] = [];
  for (const [load = '', cells = ''] of rows) {
    const penalties = cells.split(' ').filter(Boolean).map(integerOf);
    const modifiers = SAVES.map((_, column) => (column < ended ? null : (penalties[column - ended] ?? 0)));
    const eases = modifiers.some((modifier, column) => modifier !== null && modifier > (above[column] ?? 0));
    if (eases || ended + penalties.length > SAVES.length) {
      throw new ParseError(
        `Cannot tell the columns of the row for load ${load}`,
        `Check it and the row above: penalties never ease as the load grows, and each column ends at ${WORST}`,
      );
    }
    cursor.parsed.add('guide/body-balance', { load: integerOf(load), modifiers });
    printed.push([load, ...modifiers.map((modifier) => (modifier ? String(modifier) : ''))]);
    if (penalties[0] === WORST) ended++;
    above = modifiers;
  }
  const [, loads = '', saves = ''] = /^(\w+ \w+) (\D+) /.exec(header) ?? [];
  cursor.write([paragraph(saves), table([loads, ...SAVES], printed)]);
}

export const bodyBalanceSection: SectionOutline = {
  title: 'Body Balance/Riding Ability Modifier',
  parsers: [
    {
      name: 'the body balance table',
      from: re`Armour Encumbrance [A-Za-z ]{1,60} ${RULE} ${SAVES.join(' ')}(?= )`,
      until: RULE,
      read: readGrid,
    },
  ],
};
