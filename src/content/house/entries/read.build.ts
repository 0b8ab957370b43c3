// Reads a house's entries and rule pages. Each is one Markdown file with a header.
import { slugOf } from '../../../lib/slug.ts';
import { SKILL_KINDS } from '../../../rules/character/character.ts';
import type { HouseColumns, HouseRole } from '../../../schema/house.ts';
import { type BookId, type Books, definitionsOf } from '../../../schema/index.ts';
import { PURPOSES, TARGETS, type Target } from '../../../schema/labels.ts';
import { filesIn, type House, report } from '../files.build.ts';
import { isPicture } from '../public.build.ts';
import { FOLDERS, folderNamed } from './folders.build.ts';
import type { Context } from './header.build.ts';
import { ENTRY_LIMITS, type Header, headerOf } from './header.build.ts';
import { type HouseText, parseText, withoutTitle } from './markdown.build.ts';
import { type ClaimName, checkReplacedItem, entryName, type NamedRow, nameRegister, rowsIn } from './names.build.ts';
import { isEntry, parseHeader, readParts, reportNoHeader } from './parts.build.ts';
import { anyText, COMMAS, choice, yesOrNo } from './values.build.ts';

/** What search and the lists' filters know an entry by. */
interface Labels {
  words: string[];
  uses: string[];
  purposes: (typeof PURPOSES)[number][];
  targets: Target[];
  resisted?: boolean | undefined;
}

/** A file whose header could be opened. Its name and book are undefined if they have faults. */
export interface HousePage extends HouseText {
  file: string;
  folder: string;
  header: Header;
  name: string | undefined;
  aliases: string[];
  book: BookId | undefined;
  path: string;
}

/** An entry or a rule page of the group's. */
export interface HouseEntry extends Pick<HousePage, 'folder' | 'path' | 'tree'> {
  book: BookId;
  id: string;
  name: string;
  role: HouseRole;
  labels: Labels;
  /** Its rows, by the id of their table. */
  rows: Record<string, NamedRow & HouseColumns>;
}

const pathOf = (book: BookId, folder: string, id: string): string =>
  `/${book}/${folder}/${folderNamed(folder).onePage ? `#${id}` : `${id}/`}`;

const SEARCH_FIELDS = { words: { separator: COMMAS, parse: anyText }, uses: { separator: /;/, parse: anyText } };
const POWER_FIELDS = {
  purposes: { separator: COMMAS, parse: choice(PURPOSES) },
  targets: { separator: COMMAS, parse: choice(TARGETS) },
  resisted: { parse: yesOrNo },
};

/** Note-taking programs write these keys. `readParts` has dealt with the last two. */
const IGNORED_KEYS = ['tags', 'cssclasses', 'draft', 'publish'];

function openFile(house: House, file: string, folder: string): HousePage | undefined {
  const parts = readParts(house, file);
  if (!parts) return undefined;
  const { lines, end } = parts;
  const { length } = lines.join('\n');
  if (length > ENTRY_LIMITS.fileCharacters) {
    const problem = `It has ${length} characters, and the limit is ${ENTRY_LIMITS.fileCharacters}.`;
    return report(house, { file, line: 1, problem, repair: 'Split it.' });
  }
  if (end < 0) return reportNoHeader(house, file, parts);
  const body = parseText(house, file, lines.slice(end + 1).join('\n'), end + 2);
  const yaml = parseHeader(house, file, parts, (key) => !IGNORED_KEYS.includes(key));
  if (!yaml) return undefined;
  const header = headerOf(house, file, yaml);
  const books = Object.keys(folderNamed(folder).readers) as BookId[];
  const name = header.read({ name: { example: 'Ember Dart', parse: entryName } })?.name;
  const given = header.read({ book: { parse: choice(books) } });
  const book = given && (given.book ?? books[0]);
  const path = pathOf(book ?? 'guide', folder, slugOf(name ?? ''));
  const aliases = header.read({ aliases: SEARCH_FIELDS.words })?.aliases ?? [];
  const tree = withoutTitle(body.tree, name ?? '');
  return { file, folder, header, name, aliases, book, path, links: body.links, tree };
}

/** Gives a row its name, and checks it against the same schema as the book's rows. */
function finishRow(page: HousePage, book: BookId, table: string, row: NamedRow & HouseColumns): typeof row {
  const { house: _house, effectDv: _effectDv, directed: _directed, ...columns } = row;
  const definition = definitionsOf(book)[table] ?? folderNamed(page.folder).table;
  for (const { path, message } of definition?.row.safeParse(columns).error?.issues ?? []) {
    page.header.refuse(String(path[0]), `${path.join('.')}: ${message}.`, 'Write it as the book does.');
  }
  return row;
}

function readEntry(page: HousePage, context: Context, claimName: ClaimName): HouseEntry | undefined {
  const { file, folder, header, name, book, tree } = page;
  if (!book) return undefined;
  const { readers, tables, isPowers } = folderNamed(folder);
  // An entry may say what it replaces by that entry's name, which is its own.
  const parse = (text: string): boolean => slugOf(text) === slugOf(name ?? text) || yesOrNo(text);
  const role = tables.length === 0 ? { replaces: false } : header.read({ replaces: { parse } });
  const drafts = readers[book]?.(header, { ...context, replaces: role?.replaces });
  const search = header.read(SEARCH_FIELDS);
  const power = isPowers ? header.read(POWER_FIELDS) : {};
  header.refuseOthers();
  if (!name || !role) return undefined;

  const { replaces = false } = role;
  const { sphere } = (drafts?.spells ?? {}) as Partial<NamedRow>;
  const named = claimName({ file, book, folder, name, header, replaces, sphere });
  if (!named || !drafts || !search || !power) return undefined;
  const item = folder === 'equipment' && context.books.guide.prices.find(({ id }) => id === named.id);
  if (item) {
    checkReplacedItem(header, item, { ...item, ...drafts.prices });
    drafts.prices = { category: item.category, ...drafts.prices };
  }
  const house = replaces ? 'replaced' : 'added';
  const rows = Object.entries(drafts).flatMap(([table, draft]) =>
    draft ? [[table, finishRow(page, book, table, { ...named, ...draft, house })]] : [],
  );
  const labels = { purposes: [], targets: [], ...search, ...power, words: [...search.words, ...page.aliases] };
  const path = pathOf(book, folder, named.id);
  return { ...named, book, folder, tree, role: house, path, labels, rows: Object.fromEntries(rows) };
}

/** Every entry and rule page of a house. If any has a fault, there are none, as the rest may depend on it. */
export function readEntries(house: House, books: Books): { entries: HouseEntry[]; pages: HousePage[] } {
  const earlierFaults = house.faults.length;
  const files = FOLDERS.flatMap(({ id: folder, signature }) =>
    filesIn(house, folder).flatMap((file) =>
      isPicture(file) || (signature && !isEntry(house, file, signature)) ? [] : { file, folder },
    ),
  );
  const extra = files[ENTRY_LIMITS.entries];
  if (extra) {
    const problem = `The house has ${files.length} entries and rule pages, and the limit is ${ENTRY_LIMITS.entries}.`;
    report(house, { file: extra.file, problem, repair: 'Remove some.' });
    return { entries: [], pages: [] };
  }
  const pages = files.flatMap(({ file, folder }) => openFile(house, file, folder) ?? []);
  const namesIn = (folder: string): string[] => [
    ...rowsIn(books, 'guide', folder).map(({ name }) => name),
    ...pages.flatMap((page) => (page.folder === folder && page.book === 'guide' && page.name) || []),
  ];
  const context = { books, names: { skills: namesIn('skills'), learnables: SKILL_KINDS.flatMap(namesIn) } };
  const claimName = nameRegister(books);
  const entries = pages.flatMap((page) => readEntry(page, context, claimName) ?? []);
  return { entries: house.faults.length > earlierFaults ? [] : entries, pages };
}
