// All that a house has changed in the books, for the page "At our table".
import { freeAddress, houseEntries } from '../books.build.ts';
import { deckPages } from '../house/decks/decks.build.ts';
import type { HouseEntry } from '../house/entries/read.build.ts';
import { showsBook } from '../house/site.build.ts';
import { shownHouseIds } from './rulings.build.ts';

export const AT_OUR_TABLE = { title: 'At our table', path: freeAddress('/at-our-table/') };

export const changedEntries: HouseEntry[] = houseEntries
  .filter(({ book }) => showsBook(book))
  .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

export const changedDecks: typeof deckPages = showsBook('guide') ? deckPages : [];

export const hasHouseChanges: boolean = changedEntries.length + changedDecks.length + shownHouseIds.length > 0;
