import type { BookId } from './index.ts';

export interface BookName {
  title: string;
  /** A short title for places with little room, such as a search hit or a chat card. */
  short: string;
  summary: string;
}

export const BOOK_NAMES: Record<BookId, BookName> = {
  guide: {
    title: 'The Guide to Adventure',
    short: 'Guide',
    summary: 'Michael Ball’s fantasy game of 2d6 roll-under skills, colour magic, deities and layered armour.',
  },
  supplement: {
    title: 'Magic Supplement',
    short: 'Supplement',
    summary:
      'Magic that runs on mana. Learn spells from six spheres, choose how much to pour into each, and risk overspending.',
  },
};
