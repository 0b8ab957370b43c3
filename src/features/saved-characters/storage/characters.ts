import { idsIn, readItem, writeItem } from '../../../lib/storage/index.ts';
import { messageOf } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { readDetails, writeDetails } from './details.ts';
import { keyOf, type ListName, type Named, STORE_LIMITS, type Store, withIdentity } from './format.ts';

export type CharacterStore = Store<Character>;

/** A stored text, with the character that it holds or the reason why it cannot be read. */
export type SavedCharacter<Value = Character> = { id: string; text: string } & (
  | { character: Value }
  | { cause: string }
);

/** The value of the `exported` key. An empty value, which older versions wrote when a download began, does not count. */
const CONFIRMED = 'confirmed';

/** Makes an id that starts with the time, so that ids sort by age. */
export function newId(): string {
  return `${Date.now().toString(36)}${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
}

export function readSaved<Value extends Named>(
  store: Store<Value>,
  id: string,
  list: ListName = 'character',
): SavedCharacter<Value> | undefined {
  const text = readItem(store, keyOf(store, list, id));
  if (text === null) return undefined;
  try {
    return { id, text, character: withIdentity(store.read(text), id) };
  } catch (error) {
    return { id, text, cause: messageOf(error) };
  }
}

/**
 * Lists characters, newest first. One that cannot be read is listed with the cause, and left as it is.
 * Given an earlier list, it checks only the texts that have changed since.
 */
export function listSaved<Value extends Named>(
  store: Store<Value>,
  list: ListName = 'character',
  earlier: SavedCharacter<Value>[] = [],
): SavedCharacter<Value>[] {
  const known = new Map(earlier.map((saved) => [saved.id, saved]));
  return idsIn(store, keyOf(store, list))
    .sort()
    .reverse()
    .flatMap((id) => {
      const last = known.get(id);
      return last?.text === readItem(store, keyOf(store, list, id)) ? last : (readSaved(store, id, list) ?? []);
    });
}

export function saveText<Value extends Named>(
  store: Store<Value>,
  id: string,
  text: string,
  changed: number | undefined,
): void {
  writeItem(store, keyOf(store, 'character', id), text);
  writeItem(store, `exported:${id}`, null);
  writeDetails(store, id, { changed });
}

/** Saves a copy as "Ilsa (copy)", or "Ilsa (copy 2)" if that name is taken, with an identity of its own. Returns its id. */
export function duplicate<Value extends Named>(store: Store<Value>, character: Value): string {
  const taken = new Set(listSaved(store).map((saved) => 'character' in saved && saved.character.name));
  const stem = character.name.replace(/\(copy( \d+)?\)$/, '').trim();
  const nameFor = (count: number): string => {
    const suffix = count === 1 ? ' (copy)' : ` (copy ${count})`;
    return (stem.slice(0, STORE_LIMITS.line - suffix.length) + suffix).trim();
  };
  let count = 1;
  while (taken.has(nameFor(count))) count++;
  const id = newId();
  saveText(store, id, store.read.format.write({ ...character, identity: id, name: nameFor(count) }), Date.now());
  return id;
}

/** Whether the reader has said that they hold a file of it, and it has not changed since. */
export function isExported<Value extends Named>(store: Store<Value>, id: string): boolean {
  return readItem(store, `exported:${id}`) === CONFIRMED;
}

/** Notes that a file holds this text. It does nothing if the character has changed since the file was made. */
export function markExported<Value extends Named>(
  store: Store<Value>,
  { id, text }: Pick<SavedCharacter, 'id' | 'text'>,
): void {
  if (readItem(store, keyOf(store, 'character', id)) !== text) return;
  writeItem(store, `exported:${id}`, CONFIRMED);
}

/**
 * Moves a character's text, and returns its id there, which is a new one if its own is taken.
 * It removes before it writes, so that a character can be deleted when storage is full.
 */
function move<Value extends Named>(store: Store<Value>, id: string, from: ListName, to: ListName): string | undefined {
  const text = readItem(store, keyOf(store, from, id));
  if (text === null) return undefined;
  const freeId = readItem(store, keyOf(store, to, id)) === null ? id : newId();
  writeItem(store, keyOf(store, from, id), null);
  try {
    writeItem(store, keyOf(store, to, freeId), text);
  } catch (error) {
    writeItem(store, keyOf(store, from, id), text);
    throw error;
  }
  return freeId;
}

/** Deletes a character, and keeps its history for when it is restored. Deleting it again does nothing. */
export function moveToBin<Value extends Named>(store: Store<Value>, id: string, wasActive: boolean): void {
  const { changed } = readDetails(store, id);
  const binId = move(store, id, 'character', 'bin');
  if (binId) writeDetails(store, binId, { changed, deleted: Date.now(), wasActive });
}

/** Returns undefined if it is no longer in the bin. */
export function restoreFromBin<Value extends Named>(
  store: Store<Value>,
  binId: string,
): { id: string; wasActive: boolean } | undefined {
  const { changed, wasActive = false } = readDetails(store, binId);
  const id = move(store, binId, 'bin', 'character');
  if (!id) return undefined;
  writeDetails(store, id, { changed });
  return { id, wasActive };
}

export function countInBin<Value extends Named>(store: Store<Value>): number {
  return idsIn(store, keyOf(store, 'bin')).length;
}

/** Erases for good. It takes the ids that the reader confirmed, so that one deleted since in another tab stays. */
export function eraseFromBin<Value extends Named>(store: Store<Value>, ids: string[]): void {
  for (const id of ids) {
    writeItem(store, keyOf(store, 'bin', id), null);
    if (readItem(store, keyOf(store, 'character', id)) !== null) continue;
    for (const kind of ['history', 'details', 'exported', 'settings'] as const) writeItem(store, `${kind}:${id}`, null);
  }
}
