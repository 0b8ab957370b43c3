import { BOOK_NAMES } from '../../schema/book-names.ts';
import { withBadge } from '../../schema/house.ts';
import type { BookId } from '../../schema/index.ts';
import { guide } from '../books.build.ts';
import { HELP_LINK } from '../help.build.ts';
import { deckPages } from '../house/decks/decks.build.ts';
import { NOTES_PATH, notes } from '../house/notes/read.build.ts';
import { site } from '../house/site.build.ts';
import { chaptersOf } from './chapters.build.ts';
import { AT_OUR_TABLE, hasHouseChanges } from './house-changes.build.ts';
import { kindsOf } from './kinds.build.ts';
import { printedTexts } from './printed.build.ts';

export interface PageLink {
  title: string;
  path: string;
}

/** A book's list pages, each with its length and the name of its emblem. */
export function listsOf(book: BookId): (PageLink & { count: number; emblem: string })[] {
  const lists = kindsOf(book).map(({ title, path, emblem, entries }) => ({
    title,
    path,
    emblem,
    count: entries.length,
  }));
  if (book !== 'guide') return lists;
  const equipment = { title: 'Equipment', path: '/guide/equipment/', emblem: 'equipment', count: guide.prices.length };
  return lists.toSpliced(-1, 0, equipment);
}

export function bookLink(book: BookId): PageLink {
  return { title: BOOK_NAMES[book].title, path: `/${book}/` };
}

interface Group {
  title: string;
  links: PageLink[];
}

const AT_THE_TABLE = ['combat', 'quick-reference'];
const FIRST_STEPS = ['first-game', 'introduction', 'character-generation', 'races', 'livelihood'];

const guideChapters = (isWanted: (id: string) => boolean): PageLink[] =>
  chaptersOf('guide')
    .filter(({ id, house }) => !house && isWanted(id))
    .map(({ heading, path }) => ({ title: heading, path }));

function houseGroups(book: BookId): Group[] {
  const links = chaptersOf(book).filter(({ house }) => house);
  return links.length > 0 ? [{ title: 'House rules', links }] : [];
}

const CALCULATORS: PageLink = { title: 'Calculators', path: '/tools/' };
export const CASTERS: PageLink = { title: 'Casters', path: '/supplement/casters/' };
const PINS: PageLink = { title: 'Pins', path: '/pins/' };

const BOOK_GROUPS: Record<BookId, Group[]> = {
  guide: [
    {
      title: 'At the table',
      links: [
        ...guideChapters((id) => AT_THE_TABLE.includes(id)),
        CALCULATORS,
        { title: 'Characters', path: '/tools/character/' },
        { title: 'Party Tracker', path: '/tools/party/' },
        PINS,
        { title: 'Gamemaster’s Screen', path: '/guide/screen/' },
        ...deckPages.map(({ title, path }) => ({ title: withBadge(title), path })),
      ],
    },
    { title: 'Look up', links: listsOf('guide') },
    ...houseGroups('guide'),
    { title: 'Getting started', links: guideChapters((id) => FIRST_STEPS.includes(id)) },
    { title: 'Rules', links: guideChapters((id) => ![...AT_THE_TABLE, ...FIRST_STEPS].includes(id)) },
  ],
  supplement: [
    { title: BOOK_NAMES.supplement.title, links: [...listsOf('supplement'), CASTERS, CALCULATORS, PINS] },
    ...houseGroups('supplement'),
    { title: 'Rules', links: chaptersOf('supplement').filter(({ house }) => !house) },
  ],
};

export const NOTES_LINK: PageLink = { title: 'Our pages', path: NOTES_PATH };

/** The pages that only a house's site has, and that belong to neither book. */
export const HOUSE_LINKS: PageLink[] = [
  ...(notes.length > 0 ? [NOTES_LINK] : []),
  ...(hasHouseChanges ? [AT_OUR_TABLE] : []),
];
const HOUSE_GROUP: Group = { title: 'Our group', links: HOUSE_LINKS };

/** Pages about the site itself. */
const SITE_GROUP: Group = {
  title: 'This site',
  links: [
    ...(printedTexts.length > 0 ? [{ title: 'The books as printed', path: '/books/' }] : []),
    HELP_LINK,
    { title: 'Use offline', path: '/offline/' },
    { title: 'Backups', path: '/backup/' },
    { title: 'Errata', path: '/errata/' },
    { title: 'Data', path: '/data/' },
    { title: 'About', path: '/about/' },
  ],
};

/** The first book's groups and the site's, which between them link to every page that is no list, chapter or entry. */
export const NAVIGATION: Group[] = [HOUSE_GROUP, ...BOOK_GROUPS[site.books[0] ?? 'guide'], SITE_GROUP];

/** The contents beside a book's pages. The other book is one link, because the two games share names and no rule. */
export function contentsFor(book: BookId): Group[] {
  const others = site.books.filter((other) => other !== book).map(bookLink);
  return [HOUSE_GROUP, ...BOOK_GROUPS[book], { title: 'Another game', links: others }, SITE_GROUP].filter(
    ({ links }) => links.length > 0,
  );
}
