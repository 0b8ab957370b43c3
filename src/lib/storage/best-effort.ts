// Storage for what a page can do without, so nothing here throws. Every page carries this.
import { type KeyName, storageKey } from './keys.ts';

export interface HasStorage {
  /** A function, because a browser that blocks storage throws as soon as `localStorage` is read. */
  storage: () => Storage;
}

export const LOCAL: HasStorage = { storage: () => localStorage };
export const SESSION: HasStorage = { storage: () => sessionStorage };

/** Runs something that the page can do without. It returns undefined if storage is blocked, full or unreadable. */
export function ifPossible<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The stored text. It is empty if there is none or it cannot be read. */
export function readText({ storage }: HasStorage, name: KeyName): string {
  return ifPossible(() => storage().getItem(storageKey(name))) ?? '';
}

/** The stored JSON, unchecked. It is undefined if there is none or it cannot be read. */
export function readJson(store: HasStorage, name: KeyName): unknown {
  return ifPossible(() => JSON.parse(readText(store, name)));
}

/** Whether any stored key begins with `start`. */
export function hasKey({ storage }: HasStorage, start: KeyName): boolean {
  return !!ifPossible(() => Object.keys(storage()).some((key) => key.startsWith(storageKey(start))));
}

/** Stores something too slight to be worth a character's history, and returns whether it could. */
export function writeIfPossible({ storage }: HasStorage, name: KeyName, text: string): boolean {
  try {
    storage().setItem(storageKey(name), text);
    return true;
  } catch {
    return false;
  }
}
