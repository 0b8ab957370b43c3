import { hash } from 'node:crypto';
import { house } from '../../../content/house/files.build.ts';
import { site } from '../../../content/house/site.build.ts';
import { bytesIn, shorten } from '../../../lib/shorten.ts';
import { slugOf } from '../../../lib/slug.ts';

export const CARD_SIZE = { width: 1200, height: 630 };
export const CARD_FOLDER = 'cards';

/** What a page's picture says when its link is pasted in chat. */
export interface Card {
  title: string;
  /** "Red spell", "Calculator". */
  label: string;
  /** The book's title. */
  book?: string;
  accent?: string;
  /** The name of the drawing beside the title. */
  emblem?: string;
  lead: string;
  /** `ruled` marks a value that is touched by a ruling that changes play. */
  stats: { label: string; text: string; ruled?: boolean }[];
}

/** A page describes its card in a tag, which the cards integration takes out again before the page is written. */
export function cardTag(card: Card): string {
  return `<meta name="card" content="${encodeURIComponent(JSON.stringify(card))}">`;
}

export function takeCard(page: string): { card: Card | undefined; html: string } {
  const [tag = '', json] = /<meta name="card" content="([^"]*)">/.exec(page) ?? [];
  return { card: json && JSON.parse(decodeURIComponent(json)), html: page.replace(tag, '') };
}

/** A house's name and accent are drawn on every card too. */
const LOOK = house.folder ? JSON.stringify([site.name, site.accent]) : '';

/** Chat services keep a picture by its address, so the address changes with what the card says. */
export function cardFileOf(card: Card): string {
  const digest = hash('sha256', JSON.stringify(card) + LOOK).slice(0, 8);
  return `${CARD_FOLDER}/${slugOf(card.title)}.${digest}.png`;
}

/** What Discord shows of a title and a description. */
const TITLE_BYTES = 70;
const DESCRIPTION_BYTES = 350;

/**
 * The Open Graph properties from which a chat service makes a link's preview. A long title keeps the book's name,
 * because some entries have the same title in both books. The page's `url` is left out unless it is whole.
 */
export function openGraphOf(card: Card, description: string, url: string, image: string): Record<string, string> {
  const ending = card.book && card.book !== card.title ? ` · ${card.book}` : '';
  const summary = shorten(description, DESCRIPTION_BYTES, bytesIn);
  return {
    title: shorten(card.title, TITLE_BYTES - bytesIn(ending), bytesIn) + ending,
    description: summary,
    site_name: site.name,
    type: 'website',
    ...(URL.canParse(url) && { url }),
    image,
    'image:width': String(CARD_SIZE.width),
    'image:height': String(CARD_SIZE.height),
    'image:alt': summary,
  };
}
