import { TOOLS } from '../../../calculators/registry.build.ts';
import { KINDS } from '../../../content/catalog/kinds.build.ts';
import { bookLink, CASTERS, listsOf, NAVIGATION } from '../../../content/catalog/navigation.build.ts';
import { starterDeckPages } from '../../../content/house/decks/decks.build.ts';
import { counted } from '../../../lib/text.ts';
import { BOOK_NAMES } from '../../../schema/book-names.ts';
import { BOOK_IDS } from '../../../schema/index.ts';
import { PRIORITY, type SearchDocument } from './document.build.ts';

export function toolDocuments(): SearchDocument[] {
  return TOOLS.map(({ path, title, summary, book, words }) => ({
    name: title,
    code: '',
    aliases: [],
    path,
    label: 'Calculator',
    book,
    kind: 'Calculators',
    priority: PRIORITY.tool,
    detail: ['', summary],
    passages: { name: [`${title} calculator`], phrase: words, lead: [summary] },
  }));
}

export function listDocuments(): SearchDocument[] {
  return BOOK_IDS.flatMap((book) =>
    listsOf(book).map(({ title, path, count }): SearchDocument => {
      const summary = KINDS.find((kind) => kind.path === path)?.summary ?? 'Every price, with a shopping basket.';
      return {
        name: title,
        code: '',
        aliases: [],
        path,
        label: 'List',
        book,
        kind: title,
        priority: PRIORITY.list,
        detail: [counted(count, 'entry', 'entries'), summary],
        passages: { name: [`${title} list`], phrase: [`all ${title}`], text: [summary] },
      };
    }),
  );
}

/** The supplement's front page, and its page of casters. */
export function supplementDocuments(): SearchDocument[] {
  const pages = [
    { ...bookLink('supplement'), lead: BOOK_NAMES.supplement.summary, aliases: ['Supplement'] },
    { ...CASTERS, lead: 'Your saved casters, with their spells and mana.', aliases: ['Saved Casters', 'Mana Tracker'] },
  ];
  return pages.map(({ title, path, lead, aliases }) => ({
    name: title,
    code: '',
    aliases,
    path,
    label: 'Page',
    book: 'supplement',
    kind: '',
    priority: PRIORITY.tool,
    detail: ['', lead],
    passages: {},
  }));
}

/** The pages in the site's contents that are none of `others`, such as the errata, and the starter decks. */
export function sitePageDocuments(others: SearchDocument[]): SearchDocument[] {
  const taken = new Set(others.map(({ path }) => path.replace(/#.*/, '')));
  const starter = { title: 'Unofficial, model-written starter cards to print', links: starterDeckPages };
  return [...NAVIGATION, starter].flatMap(({ title: group, links }) =>
    links
      .filter(({ path }) => !taken.has(path))
      .map(({ title, path }) => ({
        name: title,
        code: '',
        aliases: [],
        path,
        label: 'Page',
        kind: '',
        priority: PRIORITY.tool,
        detail: ['', group],
        passages: {},
      })),
  );
}
