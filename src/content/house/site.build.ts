import iconv from 'iconv-lite';
import { slugOf } from '../../lib/slug.ts';
import { BOOK_NAMES } from '../../schema/book-names.ts';
import { BOOK_IDS, type BookId } from '../../schema/index.ts';
import { type Accent, accentOf, colourOf, contrastIn, LEAST_CONTRAST, shadeFor } from './accent.build.ts';
import { markupWithoutComments } from './comments.build.ts';
import { findPath, type House, house, report } from './files.build.ts';
import { findSiteFile, readText, readWholeText } from './text.build.ts';
import { oneLine, suggestion } from './typing.build.ts';
import { parseYaml } from './yaml.build.ts';

/** The newest version of the house format that this release reads. */
const HOUSE_VERSION = 1;

export interface SiteSettings {
  version: number;
  name: string;
  tagline?: string;
  accent?: Accent;
  /** The text of an SVG file. */
  icon?: string;
  books: BookId[];
  /** The encoding of those text files that are not UTF-8 and have no byte-order mark. */
  encoding?: string;
}

export const DEFAULT_SITE: SiteSettings = { version: HOUSE_VERSION, name: 'Guidepost', books: [...BOOK_IDS] };

type Refuse = (problem: string, repair: string) => undefined;
type Readers = {
  [Key in keyof SiteSettings]-?: (text: string, refuse: Refuse, house: House) => SiteSettings[Key] | undefined;
};

function upTo(longest: number): (text: string, refuse: Refuse) => string | undefined {
  return (text, refuse) =>
    text.length <= longest
      ? text
      : refuse(`"${text.slice(0, longest)}…" has ${text.length} characters.`, `Shorten it to ${longest}.`);
}

function bookNamed(name: string): BookId | undefined {
  const namesOf = (book: BookId): string[] => [book, BOOK_NAMES[book].title, book === 'guide' ? 'handbook' : book];
  return BOOK_IDS.find((book) => namesOf(book).map(slugOf).includes(slugOf(name)));
}

const READERS: Readers = {
  version(text, refuse) {
    const version = Number(text);
    if (Number.isInteger(version) && version >= 1) return version;
    return refuse(`"${text}" is no version of the house format.`, `Write "version: ${HOUSE_VERSION}".`);
  },
  name: upTo(40),
  tagline: upTo(160),
  accent(text, refuse) {
    const colour = colourOf(text);
    if (!colour) return refuse(`"${text}" is not a solid colour.`, 'Write one such as "#1d5c4d" or "navy".');
    const contrast = contrastIn('light', colour);
    if (contrast >= LEAST_CONTRAST) return accentOf(colour);
    return refuse(
      `The accent "${text}" is too pale to read: its contrast with the page is ${contrast}, and text needs ${LEAST_CONTRAST}.`,
      `Use a darker one, such as "${shadeFor('light', colour, LEAST_CONTRAST)}".`,
    );
  },
  icon(text, refuse, house) {
    const file = findPath(house, text.replaceAll('\\', '/').replace(/^\.?\//, ''));
    if (!file) return refuse(`The icon "${text}" is not in the house folder.`, 'Save it there, or correct its name.');
    const notSvg = (): undefined => refuse(`The icon "${text}" is not an SVG picture.`, 'Save it as SVG.');
    if (!/\.svg$/i.test(file)) return notSvg();
    const whole = readWholeText(house, file);
    const svg = whole && markupWithoutComments(whole, true);
    return svg === undefined || /<svg\s[^>]*xmlns=/.test(svg) ? svg : notSvg();
  },
  encoding(text, refuse) {
    if (iconv.encodingExists(text)) return text;
    return refuse(`"${text}" is not an encoding.`, 'Write one such as windows-1252, windows-1251 or macintosh.');
  },
  books(text, refuse) {
    const names = /^(both|all)$/i.test(text) ? BOOK_IDS : text.split(/\s*(?:[,;]|\band\b)\s*/).filter(Boolean);
    const unknown = names.filter((name) => !bookNamed(name));
    const repair = `List one or both of ${BOOK_IDS.join(' and ')}.`;
    for (const name of unknown) refuse(`"${name}" is not a book.`, repair);
    if (names.length === 0) return refuse('No book is listed.', repair);
    return unknown.length > 0 ? undefined : BOOK_IDS.filter((book) => names.map(bookNamed).includes(book));
  },
};

/** YAML takes a space and `#` for the start of a comment, which would drop the colour. */
const UNQUOTED_COLOUR = /^( *accent *: *)(#[\da-f]{3,8})\b/im;

/** The settings in `site.yaml`. One that is absent or faulty keeps its default. */
export function readSite(house: House): SiteSettings {
  const settings = { ...DEFAULT_SITE };
  const file = findSiteFile(house);
  if (!file) return settings;
  const text = readText(house, file) ?? '';
  const yaml = parseYaml(house, file, text.replace(UNQUOTED_COLOUR, '$1"$2"'));
  if (!yaml?.value) return settings;
  if (typeof yaml.value !== 'object' || Array.isArray(yaml.value)) {
    const repair = 'Write one on each line, with a space after the colon, such as "name: Our Table".';
    return report(house, { file, line: yaml.lineOf(), problem: 'It holds no settings.', repair }) ?? settings;
  }
  const seen = new Set<string>();
  for (const [written, value] of Object.entries(yaml.value)) {
    const refuse: Refuse = (problem, repair) => report(house, { file, line: yaml.lineOf(written), problem, repair });
    const key = written.toLowerCase() as keyof SiteSettings;
    const parts: unknown[] = key === 'books' ? [value ?? ''].flat() : [value ?? ''];
    if (!Object.hasOwn(READERS, key)) {
      refuse(`"${written}" is not a setting.`, suggestion(key, Object.keys(READERS)));
    } else if (seen.has(key)) refuse(`"${written}" is given twice.`, 'Remove one.');
    else if (parts.some((part) => typeof part !== 'string')) {
      refuse(`${key} is ${JSON.stringify(value)}, which is not plain text.`, 'Put it on one line, in quotes.');
    } else if (value) {
      const read = READERS[key](oneLine(parts.join(',')), refuse, house);
      if (read) Object.assign(settings, { [key]: read });
    }
    seen.add(key);
  }
  if (settings.version > HOUSE_VERSION) {
    const problem = `This house is in version ${settings.version} of the format, and this release reads up to version ${HOUSE_VERSION}.`;
    report(house, { file, line: yaml.lineOf('version'), problem, repair: 'Install a newer Guidepost.', isSole: true });
  }
  return settings;
}

export const site: SiteSettings = readSite(house);

/** Whether the site shows a book. What belongs to no book is always shown. */
export function showsBook(book: BookId | undefined): boolean {
  return book === undefined || site.books.includes(book);
}

/** The book whose page or file is at a site path, if the path says. */
export function bookAt(path: string): BookId | undefined {
  const [, folder] = /^\/(?:data\/|books\/)?([^/]+)\//.exec(path) ?? [];
  return BOOK_IDS.find((book) => book === folder);
}

export const showsPath = (path: string): boolean => showsBook(bookAt(path));

export const SEARCH_LABEL: string = site.books.length > 1 ? 'Search both books' : 'Search the rules';

/** The books that the site shows, as a phrase. */
export function shownTitles(article: 'a' | 'the'): string {
  return site.books
    .map((book) => (book === 'guide' ? BOOK_NAMES.guide.title : `${article} magic supplement`))
    .join(' and ');
}
