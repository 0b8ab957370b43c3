// Each module that reads a part of the house is imported here, so that all faults are known before a page is built.
import { housePages } from '../books.build.ts';
import './decks/decks.build.ts';
import { checkPages } from './entries/links.build.ts';
import { describeFaults, house, pathsIn } from './files.build.ts';

export { house } from './files.build.ts';
export { publishedFiles as publicFiles } from './notes/links.build.ts';
export { notes } from './notes/read.build.ts';
export { site } from './site.build.ts';

checkPages(house, housePages);

/** What lies in `public/` and is not published. */
export const withheldPaths: string[] = [...house.withheld].filter((path) => /^public\//i.test(path));

export const houseFaults: string[] = describeFaults(house);
export const houseWarnings: string[] = describeFaults({ faults: house.warnings });

/** What a house's repository holds besides the house. */
const EXPECTED = /^(readme|licen[cs]e|package(-lock)?\.json$|node_modules$|dist$)|\.tgz$/i;

/** What no reader looked for, such as a folder with a misspelt name. */
export const unreadPaths: string[] = pathsIn(house, '.').filter(
  (path) => !house.found.has(path) && !EXPECTED.test(path),
);
