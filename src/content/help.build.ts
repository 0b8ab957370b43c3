// The pages of the manual that the site shows as its help. They are the very files that the repository shows.
import { readFileSync } from 'node:fs';
import { toString as plainText } from 'mdast-util-to-string';
import { markdownToMdast } from 'satteri';
import type { BookId } from '../schema/index.ts';
import { freeAddress } from './books.build.ts';
import { showsBook } from './house/site.build.ts';
import { shortLeadOf } from './markdown/outline.build.ts';

export interface HelpPage {
  /** The name of its file in `docs/`, without `.md`. */
  id: string;
  readers: string;
  title: string;
  path: string;
  lead: string;
}

export const HELP_LINK = { title: 'Help', path: freeAddress('/help/') };

const FOR_READERS: Record<string, string[]> = {
  'For players': [
    ...['using', 'lists', 'characters', 'playing', 'supplement'],
    ...['pins', 'sharing', 'backups', 'calculators'],
  ],
  'For gamemasters': [
    ...['party', 'awards', 'rulings', 'house', 'house-entries', 'house-pages', 'house-rulings', 'house-decks'],
    ...['command-line', 'deploying'],
  ],
};

/** The pages that a site leaves out if it hides their book. */
const BOOK_OF: Record<string, BookId> = {
  characters: 'guide',
  playing: 'guide',
  party: 'guide',
  awards: 'guide',
  supplement: 'supplement',
};

function readPage(id: string, readers: string): HelpPage {
  const { children } = markdownToMdast(readFileSync(`docs/${id}.md`, 'utf8'));
  return { id, readers, title: plainText(children[0]), path: `${HELP_LINK.path}${id}/`, lead: shortLeadOf(children) };
}

export const helpPages: HelpPage[] = Object.entries(FOR_READERS).flatMap(([readers, ids]) =>
  ids.filter((id) => showsBook(BOOK_OF[id])).map((id) => readPage(id, readers)),
);
