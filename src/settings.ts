// The site's settings, which any code may import by the name `#settings`. These are the plain site's, as Node and the
// unit tests get them. In a build, `src/integrations/settings.ts` gives that name the values of the site being built.
import numbers from './rules/ruled-numbers.json' with { type: 'json' };

export const siteName: string = 'Guidepost';

/** Starts every storage key. Browsers keep one storage for a whole host, so each house has a prefix of its own. */
export const storagePrefix: string = 'guidepost:';

/** Changes with the code, the tables and the cards, so that one build never uses what another has made. */
export const fingerprint: string = 'unbuilt';

/** The ids of the rulings that a house has changed or added a note to. */
export const houseRulingIds: string[] | null = null;

/** Whether a house's own decks take the place of the starter cards. */
export const hasHouseDecks: boolean = false;

/** A house may show the supplement alone, and then there is no character builder. */
export const showsHandbook: boolean = true;

/** The new address of each of our pages that gives way to a page in a house's `public/`. */
export const movedPages: Record<string, string> | null = null;

type Values = { [Key in keyof typeof numbers]: (typeof numbers)[Key]['value'] };

/** The numbers that rulings set. Each has a name of its own, so that a script carries only those that it uses. */
// biome-ignore format: A list of names reads better across the page.
export const {
  balanceLevels, blastFall, blastFeet, damagePerPenalty, exorcismPenalty, feetRounding, fullPointMargin,
  gestureDexterity, giftedPsionicRoll, guidanceCost, guidanceStep, guidanceTarget, halflingWillpower, healedBody,
  healedEndurance, healedWillpower, healingHours, helmetSenses,
  highestTarget, interventionStep, kickStrength, minimumX, obscureLanguageFactor, rodFar, rodNear, sourcePerLevel,
  sourcePoints, startingLevelCap, weaponBonusLevels,
} = Object.fromEntries(Object.entries(numbers).map(([key, { value }]) => [key, value])) as Values;
