import { hash } from 'node:crypto';
import { listsOf } from '../../../content/catalog/navigation.build.ts';
import { showsBook, site } from '../../../content/house/site.build.ts';
import { americanised } from '../../../lib/terms.ts';
import { BOOK_NAMES } from '../../../schema/book-names.ts';
import { type Hit, type HitGroup, hyphenated, type NamesFile } from '../format.ts';
import { withAbbreviations } from './abbreviations.build.ts';
import type { SearchDocument } from './document.build.ts';
import { completed } from './document.build.ts';
import { entryDocuments, priceDocuments } from './entries.build.ts';
import { pageDocuments, sitePageDocuments } from './pages.build.ts';
import { ruleDocuments } from './rules.build.ts';
import { topicsOf } from './topics.build.ts';

interface IndexFile {
  /** Holds a hash of the body, so that no cache can pair files from two builds. */
  name: string;
  path: string;
  body: string;
}

function fileOf(role: string, value: unknown): IndexFile {
  const body = JSON.stringify(value);
  const name = `${role}-${hash('sha256', body).slice(0, 10)}`;
  return { name, path: `/search/${name}.json`, body };
}

/** Groups hits that differ only in name, which halves the file that the first answer waits for. */
function groupHits<Item extends Hit>(items: Item[]): { groups: HitGroup[]; inOrder: Item[] } {
  const alike = Map.groupBy(items, ({ name, path, label, book, kind, accent, priority, within }) => {
    const pattern = path.replace(new RegExp(`${hyphenated(name)}(?=/?$)`), '*');
    return JSON.stringify({ path: pattern, label, book, kind, accent, priority, within });
  });
  const groups = [...alike].map(([shared, group]) => ({
    ...JSON.parse(shared),
    rows: group.map(({ name, code, aliases }) => (code || aliases.length > 0 ? [name, code, ...aliases] : [name])),
  }));
  return { groups, inOrder: [...alike.values()].flat() };
}

function withAmericanName(document: SearchDocument): SearchDocument {
  const american = americanised(document.name);
  return american === document.name ? document : { ...document, aliases: [...document.aliases, american] };
}

const drafts = [...ruleDocuments, ...entryDocuments, ...priceDocuments, ...pageDocuments];
const documents = withAbbreviations([...drafts, ...sitePageDocuments(drafts)].map(completed));
const { groups, inOrder } = groupHits(documents.filter(({ book }) => showsBook(book)).map(withAmericanName));
const detailOfEach = inOrder.map(({ detail }) => detail);
const details = fileOf('details', detailOfEach);
const topics = fileOf('topics', topicsOf(inOrder));
const books = Object.fromEntries(site.books.map((book) => [book, BOOK_NAMES[book].short]));
const lists = site.books.flatMap(listsOf).map(({ title, emblem }) => [title, emblem]);
const emblems = { ...Object.fromEntries(lists), Pages: 'lore', Glossary: 'term', Calculators: 'calculator' };
const names = fileOf('names', {
  groups,
  books,
  emblems,
  details: details.path,
  topics: topics.path,
} satisfies NamesFile);

/** The search index, in the order that a browser fetches it. */
export const INDEX_FILES = { names, details, topics };
