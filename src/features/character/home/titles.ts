import { nameOf } from '../../../calculators/character/model.ts';
import { byId } from '../../../lib/by-id.ts';
import { folded } from '../../../lib/folded.ts';
import { groupBy } from '../../../lib/group-by.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { livelihoodOf } from '../../../rules/character/sheet.ts';
import type { SavedCharacter } from '../../saved-characters/storage/characters.ts';

export const titleOf = (saved: SavedCharacter): string =>
  'character' in saved ? nameOf(saved.character) : 'Unreadable character';

/** The race and livelihood, or why it cannot be read. */
export function summaryOf(book: Rulebook, saved: SavedCharacter): string {
  if ('cause' in saved) return `${saved.cause} It is left as it is.`;
  const { character } = saved;
  return [byId(book.races, character.race).name, livelihoodOf({ book, character })?.name.toLowerCase()]
    .join(' ')
    .trim();
}

/** Titles by id, for a list that is newest first. Characters with one name are numbered from the oldest: "Ilsa, no. 2". */
export function distinctTitles(list: SavedCharacter[]): Map<string, string> {
  return new Map(
    [...groupBy(list.toReversed(), titleOf)].flatMap(([title, alike]) =>
      alike.map(({ id }, index) => [id, alike.length > 1 ? `${title}, no. ${index + 1}` : title] as const),
    ),
  );
}

/** Whether the text holds every word of the filter, in any letter case and with or without accents. */
export function matches(text: string, filter: string): boolean {
  const words = folded(filter).split(/[\s\p{P}]+/u);
  return words.every((word) => folded(text).includes(word));
}
