// The settings of the site that is being built. `src/settings.ts` says what each means.
import { hash } from 'node:crypto';
import { rulebook } from '../calculators/character/data.build.ts';
import { houseRulings, movedPages } from '../content/books.build.ts';
import { FIXED_ROUTES } from '../content/house/addresses.build.ts';
import { decks, hasHouseDecks } from '../content/house/decks/decks.build.ts';
import { house } from '../content/house/files.build.ts';
import { showsBook, site } from '../content/house/site.build.ts';
import * as plain from '../settings.ts';
import { fingerprintOf } from './fingerprint.build.ts';

/** The id that Vite knows the module by. */
export const SETTINGS_ID = '\0settings';

const fingerprint = fingerprintOf([rulebook, houseRulings.numbers, decks]);

/** The usual and the new address of each fixed route that makes way for a house's own page. */
export const movedRoutes: [string, string][] = Object.entries(movedPages).filter(([from]) =>
  FIXED_ROUTES.includes(from),
);

export function settingsAt(base: string): typeof plain {
  return {
    ...plain,
    ...houseRulings.numbers,
    siteName: site.name,
    // It depends on the base path alone, so a house keeps its storage when it is renamed. It is safe in a pattern.
    storagePrefix: house.folder ? `guidepost-${hash('sha256', base).slice(0, 12)}:` : plain.storagePrefix,
    fingerprint,
    houseRulingIds: houseRulings.byId.size > 0 ? [...houseRulings.byId.keys()] : null,
    hasHouseDecks,
    movedPages: movedRoutes.length > 0 ? Object.fromEntries(movedRoutes) : null,
    showsHandbook: showsBook('guide'),
  };
}

/** The text of the module `#settings`, for a site at this base path. */
export function settingsModuleAt(base: string): string {
  return Object.entries(settingsAt(base))
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}
