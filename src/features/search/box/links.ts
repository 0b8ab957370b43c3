// An installed copy of the site has no address bar, so a link reaches it through the search box.
import { withoutTrailing } from '../../../lib/trailing.ts';
import { url } from '../../../lib/url.ts';

interface PastedLink {
  /** The path, query and fragment. */
  href: string;
  /** The path without the base path. */
  page: string;
  title: string;
}

/** The first pattern that a link matches says what it holds. */
const TITLES: [RegExp, string][] = [
  [/casters\/#share=/, 'Open this caster'],
  [/#share=/, 'Open this character'],
  [/#award=/, 'Open this award'],
  [/#pin=/, 'Open these pins'],
  [/[?&]dice=/, 'Open this roll'],
];

/** Finds the links to this site in a chat's text. `home` is the site's full address, with its base path. */
export function linksIn(text: string, home = new URL(url('/'), location.href)): PastedLink[] {
  // Chat apps wrap a link in brackets, quotation marks or Markdown, and may drop its scheme.
  // A link can end in an underscore of its own, so those of emphasis are removed only in pairs.
  const plain = text.replace(/(?<!\S)(__?)(\S+)\1/g, '$2');
  const words = plain.replace(/https?:\/\//gi, ' ').split(/[\s<>[\]"“”«»|`]+/);
  const found = words.flatMap((word) => {
    const [, host, rest = ''] = /^[^a-z\d]*([^/?#]+)(.*)/i.exec(withoutTrailing(word)) ?? [];
    if (host?.toLowerCase() !== home.host) return [];
    const { pathname, search, hash } = new URL(home.origin + rest);
    const path = pathname.replace(/\/+/g, '/').replace(/(\/[^/.]+)$/, '$1/');
    if (!path.startsWith(home.pathname)) return [];
    const title = TITLES.find(([pattern]) => pattern.test(rest))?.[1] ?? 'Open this link';
    return { href: path + search + hash, page: path.slice(home.pathname.length - 1), title };
  });
  return [...new Map(found.map((link) => [link.href, link])).values()];
}
