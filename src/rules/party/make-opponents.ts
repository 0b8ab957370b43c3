// Opponents are ordinary characters, made by the rules of character generation.

import { byId } from '../../lib/by-id.ts';
import { seeded } from '../character/auto/choices.ts';
import { beginnerOf, completeCharacter } from '../character/auto/random-character.ts';
import { fillFromLivelihood, spendTheRest } from '../character/auto/spend.ts';
import { withPlay } from '../character/changes.ts';
import type { Character } from '../character/character.ts';
import { CLERIC } from '../character/magic-and-piety.ts';
import { withPoolChange } from '../character/play.ts';
import type { Rulebook } from '../character/rulebook.ts';
import { type Sheet, sheetOf } from '../character/sheet.ts';
import { buyArms, buyFightingArmour, buyFightingSkills, withTraining } from './fighting-choices.ts';
import { EXPERIENCE_NOTE, EXPERIENCES, MADE_AS, nextName, type OpponentGroup, shortName } from './opponents.ts';

function makeOpponent(book: Rulebook, group: OpponentGroup, name: string, seed: number): Character {
  const { points, cp, id } = byId(EXPERIENCES, group.experience);
  const beginner = withPlay(beginnerOf(book, byId(book.livelihoods, group.livelihood)), { money: cp });
  const notes = { notes: `${MADE_AS} ${id === 'elite' ? 'an' : 'a'} ${id} opponent. ${EXPERIENCE_NOTE}` };
  const train = (sheet: Sheet): Character => withTraining(sheet, points);
  // A cleric with no ritual points could invoke nothing, so ours arrives with the most that Piety allows.
  const pray = (sheet: Sheet): Character => withPoolChange(sheet, 'ritual', sheet.devotion.ritualPoints.value);
  return completeCharacter(sheetOf(book, { ...beginner, name, notes }), seeded(seed), {
    skills: [
      buyFightingSkills,
      ...(beginner.source || group.livelihood === CLERIC ? [] : [fillFromLivelihood]),
      spendTheRest,
      train,
    ],
    gear: [buyArms, buyFightingArmour, ...(group.livelihood === CLERIC ? [pray] : [])],
  });
}

/** Mixes a name into a seed, so that "Warrior 2" is the same whoever else is made with it. */
function seedFor(seed: number, name: string): number {
  return [...name].reduce((mixed, letter) => (Math.imul(mixed, 31) + letter.charCodeAt(0)) | 0, seed);
}

/**
 * Makes finished, legal human characters, named "Warrior 1", "Warrior 2" and so on, with no name that is in `taken`. The
 * same seed, name and experience give the same character. Each is made only when it is asked for, since that is slow.
 */
export function* makeOpponents(
  book: Rulebook,
  groups: readonly OpponentGroup[],
  seed: number,
  taken: readonly string[] = [],
): Generator<Character> {
  const names = new Set(taken);
  for (const group of groups) {
    for (let made = 0; made < group.count; made++) {
      const name = nextName(shortName(byId(book.livelihoods, group.livelihood)), names);
      yield makeOpponent(book, group, name, seedFor(seed, name));
    }
  }
}
