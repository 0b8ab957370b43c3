import { site } from '../../content/house/site.build.ts';
import { bytesIn, shorten } from '../../lib/shorten.ts';
import { CARD_SIZE, type Card } from './card/card.build.ts';
import { paletteOf } from './colours.build.ts';

/** What Discord shows of a title and a description. */
const TITLE_BYTES = 70;
const DESCRIPTION_BYTES = 350;

export interface HeadTag {
  tag: 'meta' | 'link';
  attributes: Record<string, string>;
}

export interface SharedPage {
  card: Card;
  description: string;
  /** The page's own address. The page for unknown addresses has none. */
  url: string | undefined;
  imageUrl: string;
}

const named = (name: string, content: string): HeadTag => ({ tag: 'meta', attributes: { name, content } });
const canonical = (href: string): HeadTag => ({ tag: 'link', attributes: { rel: 'canonical', href } });
const graph = (property: string, content: string | number): HeadTag => ({
  tag: 'meta',
  attributes: { property: `og:${property}`, content: String(content) },
});

/** Shortens a long title but keeps the book's name, because some entries have the same title in both books. */
function titleOf({ title, book }: Card): string {
  const ending = book && book !== title ? ` · ${book}` : '';
  return shorten(title, TITLE_BYTES - bytesIn(ending), bytesIn) + ending;
}

/** The tags from which a chat service makes a link's preview. Twitter's fall back on Open Graph's for the rest. */
export function previewTags({ card, description, url, imageUrl }: SharedPage): HeadTag[] {
  const summary = shorten(description, DESCRIPTION_BYTES, bytesIn);
  return [
    named('description', summary),
    graph('title', titleOf(card)),
    graph('description', summary),
    graph('site_name', site.name),
    graph('type', 'website'),
    ...(url && URL.canParse(url) ? [graph('url', url), canonical(url)] : []),
    graph('image', imageUrl),
    graph('image:width', CARD_SIZE.width),
    graph('image:height', CARD_SIZE.height),
    graph('image:alt', summary),
    named('twitter:card', 'summary_large_image'),
    named('theme-color', paletteOf(card.accent).swatch),
  ];
}
