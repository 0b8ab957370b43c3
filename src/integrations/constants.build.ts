// The values that are written into the code, and so reach a browser without a request. A house can change them all.
import { rulebook } from '../calculators/character/data.build.ts';
import { houseRulings } from '../content/books.build.ts';
import { deckPages, decks } from '../content/house/decks/decks.build.ts';
import { site } from '../content/house/site.build.ts';
import { editionOf } from '../features/character/active/edition.build.ts';
import { withRuledNumbers } from './ruled-numbers.ts';

/** For Vite's `define`: each expression, and the code that replaces it. */
export const CONSTANTS: Record<string, string> = {
  'import.meta.env.EDITION': JSON.stringify(editionOf({ ...rulebook, ...houseRulings.numbers, ...decks })),
  'import.meta.env.HOUSE_RULINGS': JSON.stringify(houseRulings.byId.size > 0 ? [...houseRulings.byId.keys()] : null),
  'import.meta.env.HAS_DECKS': JSON.stringify(deckPages.length > 0),
  'import.meta.env.SITE_NAME': JSON.stringify(site.name),
};

/**
 * A module's code with the constants, ruled numbers and cards written in. The configuration does that with the values
 * that it read at the start, so `guidepost dev` first applies this, which it loads afresh after each edit.
 */
export function withCurrentValues(code: string, _id: string): string {
  return (withRuledNumbers(code, houseRulings.numbers) ?? code).replace(/import\.meta\.env\.\w+/g, (name) =>
    name in CONSTANTS ? `(${CONSTANTS[name]})` : name,
  );
}
