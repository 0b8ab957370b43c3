import { takeSnapshot } from '../../../calculators/character/take-snapshot.ts';
import { idsIn, readItem, writeItem } from '../../../lib/storage/index.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { sheetOf } from '../../../rules/character/sheet.ts';
import { type CharacterStore, readSaved } from '../storage/characters.ts';
import { activeCharacter } from './snapshot.ts';

/** Makes a saved character the active one, from its record. Any other id leaves none active. */
export function activate(store: CharacterStore, book: Rulebook, id: string | undefined): void {
  const saved = id ? readSaved(store, id) : undefined;
  // `was-active` outlasts switching a character off, but not deleting it.
  if (id && !saved) writeItem(store, 'was-active', null);
  if (!saved || !('character' in saved)) {
    writeItem(store, 'active:1', null);
    return;
  }
  try {
    writeItem(store, 'was-active', 'yes');
    writeItem(store, 'active:1', JSON.stringify(takeSnapshot(saved.id, sheetOf(book, saved.character))));
  } catch (error) {
    // No numbers are better than stale ones.
    writeItem(store, 'active:1', null);
    throw error;
  }
}

/** Has the calculators follow a change that another page made to a saved character. */
export function refreshIfActive(store: CharacterStore, book: Rulebook, id: string): void {
  if (activeCharacter()?.id === id) activate(store, book, id);
}

/** Makes a character active if it is the only one saved, unless the player has switched one off before. */
export function activateIfFirst(store: CharacterStore, book: Rulebook, id: string): void {
  if (idsIn(store, 'character:').length === 1 && readItem(store, 'was-active') === null) activate(store, book, id);
}
