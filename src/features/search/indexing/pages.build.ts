// The hits that are whole pages, and no rule or entry.
import { TOOLS } from '../../../calculators/registry.build.ts';
import { KINDS } from '../../../content/catalog/kinds.build.ts';
import { bookLink, CASTERS, listsOf, NAVIGATION, type PageLink } from '../../../content/catalog/navigation.build.ts';
import { helpPages } from '../../../content/help.build.ts';
import { starterDeckPages } from '../../../content/house/decks/decks.build.ts';
import { notes } from '../../../content/house/notes/read.build.ts';
import { counted } from '../../../lib/text.ts';
import { BOOK_NAMES } from '../../../schema/book-names.ts';
import { BOOK_IDS } from '../../../schema/index.ts';
import { type Draft, PRIORITY, proseOf } from './document.build.ts';

/** A page that falls under no filter, and is found by its name alone. */
function page({ title, path }: PageLink, lead: string): Draft {
  return { name: title, path, label: 'Page', kind: '', priority: PRIORITY.tool, detail: ['', lead] };
}

const lists = BOOK_IDS.flatMap((book) =>
  listsOf(book).map(({ title, path, count }): Draft => {
    const summary = KINDS.find((kind) => kind.path === path)?.summary ?? 'Every price, with a shopping basket.';
    const detail: Draft['detail'] = [counted(count, 'entry', 'entries'), summary];
    const passages = { name: [`${title} list`], phrase: [`all ${title}`], text: [summary] };
    return { name: title, path, label: 'List', book, kind: title, priority: PRIORITY.list, detail, passages };
  }),
);

const tools = TOOLS.map(({ path, title, summary, book, words }): Draft => {
  const passages = { name: [`${title} calculator`], phrase: words, lead: [summary] };
  return { ...page({ title, path }, summary), label: 'Calculator', book, kind: 'Calculators', passages };
});

const supplementPages = [
  { ...page(bookLink('supplement'), BOOK_NAMES.supplement.summary), aliases: ['Supplement'] },
  { ...page(CASTERS, 'Your saved casters, with their spells and mana.'), aliases: ['Saved Casters', 'Mana Tracker'] },
].map((draft): Draft => ({ ...draft, book: 'supplement' }));

/** A house's pages are no rules, so one ranks below a rule or an entry that matches as well. */
const housePages = notes.map(({ name, aliases, folders, path, lead, tree }): Draft => {
  const label = ['Page', ...folders.slice(-1)].join(': ');
  const passages = { lead: [lead], ...proseOf(tree.children) };
  return { name, aliases, path, label, kind: 'Pages', priority: PRIORITY.note, detail: ['', lead], passages };
});

/**
 * Names come before all other hits, so a help page's name starts with "Help", where it takes no rule's place. Its text
 * is left to the full-text index, because here it would change the weights of the rules' words.
 */
const help = helpPages.map(({ title, path, readers, lead }): Draft => {
  return { name: `Help: ${title}`, path, label: readers, kind: 'Help', priority: PRIORITY.help, detail: ['', lead] };
});

export const pageDocuments: Draft[] = [...lists, ...tools, ...supplementPages, ...housePages, ...help];

/** The pages in the site's contents that are none of `others`, such as the errata, and the starter decks. */
export function sitePageDocuments(others: Draft[]): Draft[] {
  const taken = new Set(others.map(({ path }) => path.replace(/#.*/, '')));
  const starter = { title: 'Unofficial, model-written starter cards to print', links: starterDeckPages };
  return [...NAVIGATION, starter].flatMap(({ title, links }) =>
    links.filter(({ path }) => !taken.has(path)).map((link) => page(link, title)),
  );
}
