// Reading and writing the browser's storage, which may be blocked or full, and which other tabs change.
import { storagePrefix } from '#settings';
import { UserError } from '../user-error.ts';
import { type HasStorage, ifPossible, LOCAL, readJson } from './best-effort.ts';
import { type KeyName, STORED_EVENT, storageKey } from './keys.ts';

export { type HasStorage, ifPossible, LOCAL, readJson, SESSION, writeIfPossible } from './best-effort.ts';

/** The name of each key that this site has stored. */
export function keyNames(store: HasStorage): KeyName[] {
  const keys = withStorage(store, Object.keys).filter((key) => key.startsWith(storagePrefix));
  return keys.map((key) => key.slice(storagePrefix.length) as KeyName);
}

/** What follows `start` in each key that begins with it. */
export function idsIn(store: HasStorage, start: KeyName): string[] {
  return keyNames(store).flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
}

/** Removes the history of the character that was changed longest ago. Returns false if there is none. */
export function dropOldestHistory(store: HasStorage): boolean {
  const changed = (id: string): number => Number(Object(readJson(store, `details:${id}`)).changed) || 0;
  const [oldest] = idsIn(store, 'history:').sort((a, b) => changed(a) - changed(b));
  if (oldest !== undefined) writeItem(store, `history:${oldest}`, null);
  return oldest !== undefined;
}

/**
 * Calls `use` with the storage, and turns the browser's errors into a `UserError`.
 * When storage is full, histories are removed one by one and `use` runs again, so it must be safe to repeat.
 */
export function withStorage<Result>(store: HasStorage, use: (storage: Storage) => Result): Result {
  for (;;) {
    try {
      return use(store.storage());
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      if (!isFull) throw new UserError('The browser blocks storage for this site.');
      if (!dropOldestHistory(store)) throw new UserError('The browser’s storage is full.');
    }
  }
}

export function readItem(store: HasStorage, name: KeyName): string | null {
  return withStorage(store, (storage) => storage.getItem(storageKey(name)));
}

/** Stores the text, or with null removes the key. */
export function writeItem(store: HasStorage, name: KeyName, text: string | null): void {
  const key = storageKey(name);
  withStorage(store, (storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text)));
  globalThis.dispatchEvent?.(new Event(STORED_EVENT));
}

/** Calls the listener when another tab may have changed what is stored, also while this page was in the Back cache. */
export function followOtherTabs(listener: () => void, options: AddEventListenerOptions = {}): void {
  addEventListener('storage', ({ storageArea }) => storageArea === localStorage && listener(), options);
  addEventListener('pageshow', ({ persisted }) => persisted && listener(), options);
}

/** Has the rest of this page read storage again, as it does after a change in another tab. */
export function announceChange(): void {
  dispatchEvent(new StorageEvent('storage', { storageArea: ifPossible(LOCAL.storage) ?? null }));
}

/** Asks the browser not to clear its storage, and resolves to whether it agreed. A page without HTTPS cannot ask. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}
