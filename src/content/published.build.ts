import type { RootContent } from 'mdast';
import { z } from 'zod';
import { absoluteUrl } from '../lib/url.ts';
import { grade } from '../schema/errata.ts';
import { HOUSE_ROLES } from '../schema/house.ts';
import { BOOK_IDS, type BookId, DEFINITIONS, definitionsOf, type Row } from '../schema/index.ts';
import { named, quantity, type TableDefinition, table } from '../schema/table.ts';
import { books, houseEntries, houseRulings, marks } from './books.build.ts';
import { chapters } from './catalog/chapters.build.ts';
import { textOf } from './catalog/entry-text.build.ts';
import { weaponsIn } from './catalog/kinds/weapons.build.ts';
import { entries, KINDS } from './catalog/kinds.build.ts';
import { attributeOf, componentsIn } from './markdown/mdx.build.ts';
import { rowsAt } from './overlay.build.ts';

function tablesIn(children: RootContent[], path: string): [string, string][] {
  return componentsIn({ type: 'root', children }, 'Table').map((table) => [attributeOf(table, 'id'), path]);
}

/** The site path where each table is first shown. Our two added chapters only repeat tables, so they are skipped. */
const tablePaths: Map<string, string> = new Map(
  [
    ...chapters
      .filter(({ id }) => id !== 'first-game' && id !== 'quick-reference')
      .flatMap(({ sections }) => sections.flatMap(({ body, path }) => tablesIn(body, path))),
    ...entries.flatMap((entry) => tablesIn(textOf(entry).tree.children, entry.path)),
  ].toReversed(),
);

/** A table as the site publishes it for other programs. */
export interface PublishedTable {
  book: BookId;
  id: string;
  title: string;
  path: string;
  schemaPath: string;
  size: number;
  document(): unknown;
  schema(): unknown;
}

const ruling = z.strictObject({
  url: z.string(),
  grade: grade.describe('How much the ruling matters at the table. Model-labelled.'),
  field: z.string().nullable().describe('A dotted path into the row, or null for a row that the book lacks.'),
  printed: z.unknown().describe('What the book prints in that field.'),
  changed: z.boolean().describe('False where the printed value is kept, but doubted.'),
});

const atOurTable = z
  .strictObject({ value: z.string().optional(), note: z.string().optional() })
  .optional()
  .describe('What the group that publishes this edition rules or notes. The row holds the group’s value.');

const houseColumns = {
  house: z.enum(HOUSE_ROLES).optional().describe('The group wrote this row and its summary. No book has them.'),
  effectDv: quantity.optional().describe('The damage value of a power that the group wrote.'),
  directed: z.literal(true).optional().describe('The group’s spell can be aimed at a hit location.'),
};

const additions = {
  url: z.string().nullable().describe('The page that shows the row.'),
  summary: z.string().optional().describe('What an entry does, in one model-written sentence.'),
  rulings: z.array(houseRulings.byId.size > 0 ? ruling.extend({ atOurTable }) : ruling),
  ...(houseEntries.length > 0 && houseColumns),
};

/** A row with its address, its summary and its rulings. */
function described(book: BookId, tableId: string, row: Row): object {
  const kind = KINDS.find((each) => each.book === book && [each.id, ...(each.tables ?? [])].includes(tableId));
  const entry = kind?.byId.get(row.id);
  const text = entry && textOf(entry);
  const path =
    entry?.path ?? (tableId === 'prices' ? `/guide/equipment/#${row.id}` : tablePaths.get(`${book}/${tableId}`));
  return {
    ...row,
    url: path ? absoluteUrl(path) : null,
    summary: text?.source === 'printed' ? undefined : text?.lead,
    rulings: (marks.get(`${book}/${tableId}/${row.id}`) ?? []).map(({ erratum, field, printed, changed }) => {
      const theirs = houseRulings.byId.get(erratum.id);
      const url = absoluteUrl(`/errata/#${erratum.id}`);
      const atOurTable = theirs && { value: theirs.value, note: theirs.note };
      return { url, grade: erratum.grade, field, printed, changed, atOurTable };
    }),
  };
}

function publish(book: BookId, id: string, { title, row }: TableDefinition, rows: () => object[]): PublishedTable {
  const schemaPath = `/data/${book}/${id}.schema.json`;
  const shape = {
    $schema: z.string(),
    book: z.literal(book),
    table: z.literal(id),
    title: z.string(),
    rows: z.array(row.extend(additions)),
  };
  return {
    book,
    id,
    title,
    path: `/data/${book}/${id}.json`,
    schemaPath,
    size: rows().length,
    document: () => ({ $schema: absoluteUrl(schemaPath), book, table: id, title, rows: rows() }),
    schema: () => z.toJSONSchema(z.strictObject(shape).meta({ title })),
  };
}

function stored(book: BookId, id: string, tableId = id, definition = definitionsOf(book)[tableId]): PublishedTable[] {
  const rows = rowsAt(books, book, tableId);
  if (!definition || rows.length === 0) return [];
  return [publish(book, id, definition, () => rows.map((row) => described(book, tableId, row)))];
}

const { melee, missile } = DEFINITIONS.guide;
const weaponTable = table('Weapons', {
  ...named,
  melee: melee.row.extend(additions).nullable(),
  missile: missile.row.extend(additions).nullable(),
});

/** Every table with our rulings applied. Weapons and equipment also go by the names of their pages. */
export const PUBLISHED: PublishedTable[] = [
  publish('guide', 'weapons', weaponTable, () =>
    weaponsIn(books).map((weapon) => ({
      ...described('guide', 'weapons', weapon),
      melee: weapon.melee ? described('guide', 'melee', weapon.melee) : null,
      missile: weapon.missile ? described('guide', 'missile', weapon.missile) : null,
    })),
  ),
  ...stored('guide', 'equipment', 'prices'),
  ...BOOK_IDS.flatMap((book) =>
    Object.keys(definitionsOf(book)).flatMap((id) => (id === 'prices' ? [] : stored(book, id))),
  ),
  ...KINDS.flatMap(({ book, id, table }) => (table ? stored(book, id, id, table) : [])),
];
