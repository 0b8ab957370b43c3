import { readDecks } from '../../../src/content/house/decks/decks.build.ts';
import { openHouse } from '../../../src/content/house/files.build.ts';

export const starterHouse = openHouse('content/starter');

/** The decks that `guidepost init` writes. */
export const starter = readDecks(starterHouse);

export const cardOf = (deck: string, wanted: number) => starter[deck].find(({ number }) => number === wanted);
