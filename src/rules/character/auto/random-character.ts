import { byId } from '../../../lib/by-id.ts';
import { capitalised } from '../../../lib/text.ts';
import type { Random } from '../../dice/roll.ts';
import { sum } from '../../rounding.ts';
import { withSource } from '../changes.ts';
import { blankCharacter, type Character, SOURCES } from '../character.ts';
import type { Stage } from '../context.ts';
import { recorded, withStartingMoneyAdjusted } from '../record.ts';
import type { Livelihood, Rulebook } from '../rulebook.ts';
import { type Sheet, sheetOf } from '../sheet.ts';
import { withMembership } from '../standing.ts';
import { randomItem, rollAll, seeded, shuffled, spendAttributePoints } from './choices.ts';
import { buyArmour, buyKit } from './equip.ts';
import { fillFromLivelihood, spendTheRest } from './spend.ts';

const NAME_PARTS = [
  'al bren cor dar ed fen gar hal is jor kel lor mar ned or per ran sel tor wyn',
  'a e i o an en il',
  'ric wen dra mund na th ra ld sa ck',
];

export type Choice = (sheet: Sheet, random: Random) => Character;

const CHOICES: [Stage, ...Choice[]][] = [
  ['race'],
  ['traits'],
  ['attributes', spendAttributePoints],
  ['faith'],
  ['free'],
  ['skills', fillFromLivelihood, spendTheRest],
  ['gear', buyKit, buyArmour],
];

/** Takes up a livelihood. A magic-user joins the Circle, and so has a source of power. */
export function withLivelihood(book: Rulebook, character: Character, livelihood: string | null): Character {
  const isMagical = (id: string | null): boolean => id !== null && byId(book.livelihoods, id).magical;
  const circle = isMagical(livelihood);
  if (circle === isMagical(character.livelihood)) return { ...character, livelihood };
  const member = withMembership({ ...character, livelihood }, { now: circle, atStart: circle });
  return withSource(member, circle ? (character.source ?? 'object') : null);
}

/** Gives a character with no livelihood and no bought skills the livelihood whose key attributes are highest. */
function withAnyLivelihood(sheet: Sheet, random: Random): Sheet {
  const { book, character } = sheet;
  if (character.livelihood || Object.keys(character.bought).length > 0) return sheet;
  const fit = ({ attributes }: Livelihood): number =>
    sum(attributes.map((code) => character.attributes[code])) / attributes.length;
  const open = book.livelihoods.filter(({ magical }) => magical === character.circle);
  const [best] = shuffled(open, random).sort((first, second) => fit(second) - fit(first));
  const source = character.source ?? (best?.magical ? 'object' : null);
  return sheetOf(book, withSource({ ...character, livelihood: best?.id ?? null }, source));
}

/**
 * Makes every roll and choice that is still missing, and keeps those that the player has made. `instead` replaces the
 * usual choices of a stage.
 */
export function completeCharacter(
  start: Sheet,
  random: Random,
  instead: { [Key in Stage]?: Choice[] } = {},
): Character {
  let sheet = withAnyLivelihood(start, random);
  for (const [stage, ...choices] of CHOICES) {
    // The choices so far may have changed the social standing, and so the money that there is to spend.
    if (stage === 'gear') sheet = sheetOf(sheet.book, withStartingMoneyAdjusted(start, sheet.character));
    sheet = rollAll(sheet, stage, random);
    for (const choose of instead[stage] ?? choices) sheet = sheetOf(sheet.book, choose(sheet, random));
  }
  return recorded(sheet.book, sheet.character);
}

/** A blank character of a livelihood. A magic-user's colour roll is set to one that gives the livelihood's colour. */
export function beginnerOf(book: Rulebook, livelihood: Livelihood | undefined): Character {
  const colour = book.tables.affinity.find(({ result }) => result === livelihood?.colour)?.roll.ranges[0]?.min;
  return { ...withLivelihood(book, blankCharacter(book), livelihood?.id ?? null), rolls: colour ? { colour } : {} };
}

/** A character with a name, a race and a livelihood, and nothing else. What is not `wanted` is random. */
export function newcomer(book: Rulebook, random: Random, wanted: { livelihood?: string; race?: string }): Character {
  const [anyRace, anyLivelihood] = [randomItem(book.races, random), randomItem(book.livelihoods, random)];
  const livelihood = book.livelihoods.find(({ id }) => id === wanted.livelihood) ?? anyLivelihood;
  const start = beginnerOf(book, livelihood);
  const sources = SOURCES.filter((source) => source !== 'rod');
  return {
    ...start,
    name: capitalised(NAME_PARTS.map((part) => randomItem(part.split(' '), random)).join('')),
    race: (book.races.find(({ id }) => id === wanted.race) ?? anyRace)?.id ?? start.race,
    source: start.source && (randomItem(sources, random) ?? null),
  };
}

/** A finished, legal character. The same seed gives the same one. Race and livelihood are random, unless given. */
export function randomCharacter(
  book: Rulebook,
  seed: number,
  wanted: { livelihood?: string; race?: string },
): Character {
  const random = seeded(seed);
  return completeCharacter(sheetOf(book, newcomer(book, random, wanted)), random);
}
