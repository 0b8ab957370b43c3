// Keeps the addresses of a house's own pages where the site has since gained a page of the same address.
import { publicFiles } from './public.build.ts';

/** Newer pages whose routes have fixed addresses. The build moves such a page afterwards, and `url` follows it. */
export const FIXED_ROUTES: string[] = [
  ...['/backup/', '/tools/party/', '/tools/saving-throw/', '/supplement/casters/'],
  ...['/guide/decks/magic/', '/guide/decks/phase/', '/guide/decks/hit-location/', '/guide/decks/damage/'],
];

/** Every page that the site has gained since version 1 of the house format. The rest take theirs from `freeAddress`. */
const NEWER_PAGES = [
  ...FIXED_ROUTES,
  ...['/help/', '/pages/', '/at-our-table/', '/supplement/rules/glossary/', '/supplement/rules/quick-reference/'],
];

/**
 * Gives a new address, such as `/site-help/` for `/help/`, to each newer page where the house has a rule page, or
 * has a page at or under that address in `public/`.
 */
export function pagesToMove(housePages: { path: string }[]): Record<string, string> {
  const taken = [
    ...housePages.map(({ path }) => path),
    ...publicFiles.map(({ target }) => `/${target.toLowerCase()}/`),
  ];
  function free(path: string): string {
    const isTaken = taken.some((each) => each === path || (each.startsWith(path) && each.endsWith('/index.html/')));
    return isTaken ? free(path.replace(/[^/]+\/$/, 'site-$&')) : path;
  }
  return Object.fromEntries(NEWER_PAGES.map((path) => [path, free(path)]).filter(([from, to]) => from !== to));
}
