import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { listSaved } from '../../../src/features/saved-characters/storage/characters.ts';
import { edit, newDraft } from '../../../src/features/saved-characters/storage/draft.ts';
import { characterReader } from '../../../src/features/saved-characters/storage/file.ts';
import { blank } from './support.ts';

export const read = characterReader(rulebook);
export const set = (changes: object) => (character) => ({ ...character, ...changes });

/** A character store on an empty stand-in for `localStorage`, which can be given a quota, filled or blocked. */
export function emptyBrowser() {
  const items = new Map<string, string>();
  const state = { full: false, blocked: false, quota: Number.POSITIVE_INFINITY };
  const used = (entries = items) => [...entries].reduce((size, [key, text]) => size + key.length + text.length, 0);
  const methods = {
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    setItem(key: string, text: string) {
      if (state.full || used(new Map(items).set(key, text)) > state.quota)
        throw new DOMException('', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  const standIn = new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
  const storage = () => {
    if (state.blocked) throw new DOMException('', 'SecurityError');
    return standIn;
  };
  const store = { storage, read };
  const names = (place = 'character') =>
    listSaved(store, place)
      .map((item) => item.character?.name ?? item.cause)
      .sort();
  const add = (character) => edit(store, newDraft(store, character), set({})).draft;
  return { store, items, state, used, names, add };
}

/** The same, with Ilsa saved. */
export function browser() {
  const empty = emptyBrowser();
  const draft = empty.add({ ...blank, name: 'Ilsa' });
  return { ...empty, draft, key: `guidepost:character:${draft.id}` };
}
