import { isStopWord, wordsOf } from '../../../lib/terms.ts';
import { url } from '../../../lib/url.ts';
import { type ExcerptWord, type FoundPage, matchesIn, type TextMatch } from '../excerpts.ts';
import type { Hit } from '../format.ts';

interface Pagefind {
  search(query: string): Promise<{ results: { data(): Promise<FoundPage> }[] }>;
}

interface Mention {
  hit: Hit;
  /** Where the words are, which may be inside the hit's "As printed" fold. */
  path: string;
  excerpt: ExcerptWord[];
}

/** Each page costs a request. */
const MOST_PAGES = 8;

/** The errata and the books' front matter are in the full text alone. */
function hitFor({ page, heading, anchor }: TextMatch): Hit {
  const path = `${page.raw_url}${anchor ? `#${anchor}` : ''}`;
  const book = `${page.raw_url}${heading?.id}`.includes('supplement') ? 'supplement' : 'guide';
  const within = { title: page.meta.title ?? '', path };
  return { name: heading?.text ?? '', code: '', aliases: [], path, label: 'Text', book, kind: '', priority: 0, within };
}

/** Where the site's full text has every word of the query, closest together first. */
export async function findMentions(hits: Hit[], query: string): Promise<Mention[]> {
  const words = wordsOf(query).filter((word) => !isStopWord(word));
  // Pagefind's index is made from a finished build.
  if (import.meta.env.DEV || words.join('').length < 3) return [];
  const pagefind: Pagefind = await import(/* @vite-ignore */ url('/pagefind/pagefind.js'));
  const { results } = await pagefind.search(words.join(' '));
  const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
  const hitAt = (path: string): Hit | undefined => hits.find((hit) => hit.path === path);
  return pages
    .flatMap((page) => matchesIn(page, query))
    .sort((a, b) => a.span - b.span)
    .map((match) => {
      const { page, heading, anchor, excerpt } = match;
      const hit = hitAt(`${page.raw_url}#${heading?.id}`) ?? hitAt(page.raw_url) ?? hitFor(match);
      return { hit, path: anchor ? `${page.raw_url}#${anchor}` : hit.path, excerpt };
    });
}
