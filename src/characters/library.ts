import type { Character } from '../rules/character/character.ts';
import { type ReadCharacter, writeCharacter } from './file.ts';
import { causeOf, Refusal } from './refusal.ts';

/** The saved characters. Each has a key of its own, so that saving one never rewrites another. */
export interface Library {
  /** A function, because a browser that blocks storage throws when it is so much as named. */
  storage: () => Storage;
  read: ReadCharacter;
}

/** A character on the screen. */
export interface Draft {
  id: string;
  character: Character;
  /** The stored text that it was last read from or saved as. Null if it has never been saved. */
  stored: string | null;
  /** It has changes that are not in storage. */
  unsaved: boolean;
}

export type Shelved = { id: string; text: string } & ({ character: Character } | { cause: string });
export type Change = (character: Character) => Character;

export interface Saved {
  draft: Draft;
  /** What the reader must be told. */
  trouble?: string;
}

const PREFIX = 'guidepost:character:';
const EXPORTED = 'guidepost:exported:';

/** Runs a use of storage, and turns the browser's failure into a refusal. */
export function withStorage<Result>({ storage }: Pick<Library, 'storage'>, use: (storage: Storage) => Result): Result {
  try {
    return use(storage());
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new Refusal(full ? 'The browser’s storage is full.' : 'The browser blocks storage for this site.');
  }
}

/** A character that is not in the library yet. Ids sort by age. */
export function newDraft(character: Character): Draft {
  const id = `${Date.now().toString(36)}${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
  return { id, character, stored: null, unsaved: false };
}

function storedText(library: Library, id: string): string | null {
  return withStorage(library, (storage) => storage.getItem(PREFIX + id));
}

export function shelved(library: Library, id: string): Shelved | undefined {
  const text = storedText(library, id);
  if (text === null) return undefined;
  try {
    return { id, text, character: library.read(text) };
  } catch (error) {
    return { id, text, cause: causeOf(error) };
  }
}

/** Newest first. One that cannot be read is listed with the cause, and left as it is. */
export function listShelved(library: Library): Shelved[] {
  const keys = withStorage(library, (storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)));
  const ids = keys.flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return ids
    .sort()
    .reverse()
    .flatMap((id) => shelved(library, id) ?? []);
}

export function putText(library: Library, id: string, text: string): void {
  withStorage(library, (storage) => {
    storage.setItem(PREFIX + id, text);
    storage.removeItem(EXPORTED + id);
  });
}

export function remove(library: Library, id: string): void {
  withStorage(library, (storage) => {
    for (const prefix of [PREFIX, EXPORTED]) storage.removeItem(prefix + id);
  });
}

/** Whether a file has been made of it since its last change. */
export function isExported(library: Library, id: string): boolean {
  return withStorage(library, (storage) => storage.getItem(EXPORTED + id) !== null);
}

export function markExported(library: Library, id: string): void {
  withStorage(library, (storage) => storage.setItem(EXPORTED + id, ''));
}

/** Takes up what another tab has saved, unless that would lose changes of this tab's own. */
export function caughtUp(library: Library, draft: Draft): Draft {
  if (draft.unsaved || storedText(library, draft.id) === draft.stored) return draft;
  const now = shelved(library, draft.id);
  if (!now || !('character' in now)) return draft;
  return { ...draft, character: now.character, stored: now.text };
}

function save(library: Library, draft: Draft): Saved {
  const text = writeCharacter(draft.character);
  const now = storedText(library, draft.id);
  const clashes = now !== null && now !== draft.stored;
  const id = clashes ? newDraft(draft.character).id : draft.id;
  putText(library, id, text);
  return {
    draft: { ...draft, id, stored: text, unsaved: false },
    ...(clashes && { trouble: 'Another tab changed this character too. Both are kept: this one is now a copy.' }),
  };
}

/** Applies a change to the newest saved state, and saves it. If that fails, the draft keeps the change. */
export function edit(library: Library, draft: Draft, change: Change): Saved {
  let latest = draft;
  try {
    latest = caughtUp(library, draft);
  } catch {
    // Blocked storage is reported below, when the save fails.
  }
  const changed = { ...latest, character: change(latest.character), unsaved: true };
  try {
    library.read(writeCharacter(changed.character));
  } catch (error) {
    return { draft: latest, trouble: `That change was not made, as the result could not be saved. ${causeOf(error)}` };
  }
  try {
    return save(library, changed);
  } catch (error) {
    const advice = 'What was saved before is intact. Export a file to keep your latest changes.';
    return { draft: changed, trouble: `Not saved. ${causeOf(error)} ${advice}` };
  }
}
