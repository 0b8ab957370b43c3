import { parse as parseYaml } from 'yaml';
import { guide } from '../../../src/content/books.build.ts';
import { errataAt } from '../../../src/content/catalog/rulings.build.ts';
import { statText } from '../../../src/content/catalog/stats.build.ts';
import { viewTable } from '../../../src/content/catalog/table-view.build.ts';
import type { CellRuling } from '../../../src/content/overlay.build.ts';
import { figuresIn, textsOf } from './figures.ts';
import { isComponent, type Passage, passages, usesOf } from './passages.ts';

/** What a marker says that its cell was before the ruling. */
function misprint({ printed }: CellRuling): string {
  return String((printed as { printed?: string } | null)?.printed ?? printed);
}

// The braces of `where` and `notes` hold plain maps, which YAML reads.
function tableTexts({ id = '', where = '{}', notes = '{}', notesTitle = '' }: Record<string, string>): string[] {
  const { title, headings, rows } = viewTable(id, parseYaml(where));
  const cells = rows.flatMap((row) => row.cells).flatMap(({ text, marks }) => [text, ...marks.map(misprint)]);
  return [title, ...headings, ...cells, notesTitle, ...Object.values<string>(parseYaml(notes))];
}

/**
 * The figures in a passage's text, tables and stat block, and those that its errata give as printed.
 * Our examples are left out: a figure that happens to be in one does not state a rule.
 */
export function figuresShown({ paths, body, stats }: Passage): Set<string> {
  const rules = body.filter((node) => !isComponent(node, 'Example'));
  const texts = [
    ...rules.flatMap(textsOf),
    ...usesOf('Table', rules).flatMap(tableTexts),
    ...stats.flatMap((stat) => [statText(stat), ...stat.marks.map(misprint)]),
    ...paths.flatMap(errataAt).map(({ printed }) => printed),
  ];
  return new Set(texts.flatMap(figuresIn));
}

/** The equipment page is the price table, which the handbook prints one category to a heading. */
function priceLists(): [string, Set<string>][] {
  return [...new Set(guide.prices.map(({ category }) => category))].map((category) => {
    const texts = tableTexts({ id: 'guide/prices', where: JSON.stringify({ category }) });
    return [`guide/price: ${category}`, new Set(texts.flatMap(figuresIn))];
  });
}

/** The figures that the site shows, by place. */
export const shown = new Map([
  ...[...passages].map(([path, passage]) => [path, figuresShown(passage)] as const),
  ...priceLists(),
]);
