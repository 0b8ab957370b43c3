// Checks a group's pages against the rest of the site: their addresses, their headings and where their links lead.
import { existsSync } from 'node:fs';
import { unescape as decoded } from 'node:querystring';
import { slugOf } from '../../../lib/slug.ts';
import { BOOK_IDS } from '../../../schema/index.ts';
import { errata, freeAddress, guide } from '../../books.build.ts';
import { chapters } from '../../catalog/chapters.build.ts';
import { entries, KINDS } from '../../catalog/kinds.build.ts';
import { NAVIGATION } from '../../catalog/navigation.build.ts';
import { quote } from '../../cells/patterns.build.ts';
import { helpPages } from '../../help.build.ts';
import type { OutlineHeading } from '../../markdown/outline.build.ts';
import { outlineOf } from '../../markdown/outline.build.ts';
import { type House, report } from '../files.build.ts';
import { notes } from '../notes/read.build.ts';
import { publicFiles } from '../public.build.ts';
import { showsBook, showsPath } from '../site.build.ts';
import { suggestion } from '../typing.build.ts';
import { FRAME_IDS } from './names.build.ts';
import type { HousePage } from './read.build.ts';

const headingsOf = ({ tree }: Pick<HousePage, 'tree'>): OutlineHeading[] =>
  outlineOf(tree).flatMap(({ heading, subheadings }) => [...(heading ? [heading] : []), ...subheadings]);

function checkRulePage(house: House, page: HousePage): void {
  const { file, path, header, name } = page;
  if (chapters.some((chapter) => !chapter.house && chapter.path === path)) {
    header.refuse('name', `${quote(name ?? '')} is already a chapter of the book.`, 'Choose another name.');
  }
  const taken = new Set(['', ...FRAME_IDS]);
  for (const { id, title, node } of headingsOf(page)) {
    const problem = `The heading ${quote(title)} has no address of its own.`;
    const repair = 'Give it Latin letters or digits that no other heading here has.';
    if (taken.has(id)) report(house, { file, line: node.position?.start.line ?? 1, problem, repair });
    taken.add(id);
  }
}

/** Every page, anchor and file that a group's text may link to. */
export function sitePaths(pages: HousePage[]): string[] {
  const rulePages = [...chapters, ...pages.filter(({ folder }) => folder === 'rules'), ...notes];
  const linked = [KINDS, entries, rulePages, pages, helpPages].flat();
  return [
    ...['/', '/search/'],
    ...BOOK_IDS.flatMap((book) => [`/${book}/`, `/${book}/spell-cards/`]),
    ...NAVIGATION.flatMap(({ links }) => links.map(({ path }) => freeAddress(path))),
    ...linked.map(({ path }) => path),
    ...entries.flatMap(({ path, calculators = [] }) => calculators.map(({ title }) => `${path}#${slugOf(title)}`)),
    ...rulePages.flatMap((page) => headingsOf(page).map(({ id }) => `${page.path}#${id}`)),
    ...guide.prices.flatMap(({ id, category }) =>
      [id, slugOf(category)].map((anchor) => `/guide/equipment/#${anchor}`),
    ),
    ...errata.map(({ id }) => `/errata/#${id}`),
    ...publicFiles.map(({ target }) => `/${target}`),
  ].filter(showsPath);
}

/** Calculators are defined in a later folder, so this knows only their ids. The built site's links are checked too. */
export function isCalculator(path: string): boolean {
  const id = /^\/tools\/([a-z-]+)\/$/.exec(path)?.[1];
  return id !== undefined && existsSync(`src/calculators/${id}`);
}

/** The page and anchor that a link on the page at `from` leads to. */
export function pathAt(url: string, from: string): string {
  const { pathname, hash } = new URL(url, `site:${from}`);
  return decoded(pathname + hash);
}

export function checkPages(house: House, pages: HousePage[]): void {
  if (pages.length === 0) return;
  const known = sitePaths(pages);
  const paths = new Set(known);
  for (const page of pages.filter(({ book }) => showsBook(book))) {
    if (page.folder === 'rules') checkRulePage(house, page);
    for (const { url, line } of page.links) {
      const path = pathAt(url, page.path);
      if (paths.has(path) || isCalculator(path)) continue;
      const repair = suggestion(path, known, 'Open the page that you mean, and copy its path from the address bar.');
      report(house, { file: page.file, line, problem: `The link to ${quote(url)} leads nowhere.`, repair });
    }
  }
}
