import { anyOrder, CAPITALS, groupsOf, oneOf, quote, re } from '../../../src/content/cells/patterns.build.ts';
import { advancementColumn, masteryColumn } from '../../../src/schema/guide/entries.ts';
import { attribute } from '../../../src/schema/table.ts';
import { paragraph, table } from '../markdown/nodes.ts';
import { splitRows } from '../reading/grid.ts';
import { commaList } from '../reading/names.ts';
import type { SectionOutline } from '../reading/outline.ts';
import type { Cursor, RowOf } from '../reading/parsed-book.ts';

/** Words that a summary table spells so differently that no rule could pair them. */
const RESPELLINGS = new Map([
  ['lightening', 'lightning'],
  ['volths', 'vulths'],
  ['walking', 'walker'],
]);

function wordsOf(name: string): string[] {
  const letters = name.toLowerCase().replaceAll("'", '');
  return letters.match(/[a-z]+/g) ?? [];
}

/** Every word of the shorter name is in the longer, in order, whole or cut short: `Climb Sheer S.` */
function resembles(one: string[], other: string[]): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  let matched = 0;
  for (const word of longer) {
    const wanted = shorter[matched];
    if (wanted !== undefined && (word.startsWith(wanted) || wanted.startsWith(word))) matched++;
    else if (matched === 0) return false;
  }
  return matched === shorter.length;
}

/** The entry for each name in a summary table, if it has one. Exact names pair first, then the nearest of the rest. */
function pairNames<Entry extends { name: string }>(names: string[], entries: Entry[]): (Entry | undefined)[] {
  const unpaired = new Map(entries.map((entry) => [wordsOf(entry.name).join(' '), entry]));
  const take = (key: string): Entry | undefined => {
    const entry = unpaired.get(key);
    unpaired.delete(key);
    return entry;
  };
  const exact = names.map((name) => take(wordsOf(name).join(' ')));
  const rest = [...unpaired.keys()].sort((a, b) => a.length - b.length).map((key) => ({ key, words: key.split(' ') }));
  return names.map((name, index) => {
    if (exact[index]) return exact[index];
    const wanted = wordsOf(name).map((word) => RESPELLINGS.get(word) ?? word);
    const nearest = rest.find(({ key, words }) => resembles(wanted, words) && unpaired.has(key));
    return nearest && take(nearest.key);
  });
}

type LearnableTable = 'guide/skills' | 'guide/spells' | 'guide/invocations' | 'guide/talents';
type Learnable = Pick<RowOf<LearnableTable>, 'name' | 'aliases' | 'summaryAttributes' | 'column' | 'mastery'>;

/** The attributes after a heading, as in `BOW (COR, STR)`. The schema checks the codes. */
export const ATTRIBUTE_LIST = /\([A-Z]{3}(?: ?, ?[A-Z]{3}){0,12}\)/;
export const LEARNABLE_HEADING = re`${CAPITALS}(?= ${ATTRIBUTE_LIST})`;
export const NOT_IN_SUMMARY = { summaryAttributes: null, column: null, mastery: null };

export function readAttributes(body: string, cursor: Cursor): { attributes: string[]; rest: string } {
  const [printed = '', rest = ''] = groupsOf(body, re`^(${ATTRIBUTE_LIST}) ?(.*)`, '(AGL, STR)');
  cursor.write(paragraph(printed));
  return { attributes: commaList(printed.slice(1, -1)), rest };
}

interface Summary {
  title: string;
  table: LearnableTable;
  discipline: RegExp;
  columnHeading?: string;
  /** Makes the row of a name that has no description. Without this, such a name is a fault. */
  undescribed?: (name: string, discipline: string, attributes: string[], cursor: Cursor) => Learnable;
}

/** A summary table, which gives each described entry its advancement and mastery columns. */
export function summarySection(summary: Summary): SectionOutline {
  const code = oneOf(attribute.options);
  const columns = {
    // A name stops short of the other cells, so that a row that lacks one cannot pass as part of the next name.
    'Skill Name': re`[A-Z](?:(?! ${summary.discipline} | ${code}\b)[A-Za-z'&()/. -]){1,60}?`,
    Discipline: summary.discipline,
    Attribute: re`${code}(?: ?, ?${code}){0,12}`,
    [summary.columnHeading ?? 'Skill Adv. Column']: oneOf(advancementColumn.options),
    'Skill Mastery': oneOf(masteryColumn.options),
  };
  const header = anyOrder(Object.keys(columns));

  function join(rows: string[][], cursor: Cursor): void {
    const described = pairNames<Learnable>(
      rows.map(([name = '']) => name),
      cursor.parsed.rows(summary.table),
    );
    for (const [index, [name = '', discipline = '', codes = '', column, mastery]] of rows.entries()) {
      cursor.attempt(() => {
        const row = described[index] ?? summary.undescribed?.(name, discipline, commaList(codes), cursor);
        if (!row)
          return cursor.fault(`${quote(name)} has no description, or is listed twice`, 'Restore it, or remove the row');
        if (row.name.toLowerCase() !== name.toLowerCase()) row.aliases.push(name);
        row.summaryAttributes = commaList(codes).map((text) => attribute.parse(text));
        row.column = advancementColumn.parse(column);
        row.mastery = masteryColumn.parse(mastery);
      });
    }
  }

  function read(body: string, cursor: Cursor): void {
    const rows = splitRows(body, columns, cursor);
    cursor.write(table(Object.keys(columns), rows));
    cursor.later(() => join(rows, cursor));
  }

  return { title: summary.title, heading: header, ours: null, parsers: [{ name: 'the table', from: /^/, read }] };
}
