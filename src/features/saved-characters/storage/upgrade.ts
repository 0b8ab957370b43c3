// A character in an older format has no record of its prices, so it is stored again as soon as it is met.

import { idsIn, readItem } from '../../../lib/storage/index.ts';
import { storageKey } from '../../../lib/storage/keys.ts';
import { messageOf } from '../../../lib/user-error.ts';
import { readHistory } from './details.ts';
import { isNewest, keyOf, type ListName, type Named, type Store, withIdentity } from './format.ts';
import { rewritten } from './history.ts';

/** A stored text as this release would write it. One that cannot be read is kept, and is reported when it is opened. */
export function inNewestFormat<Value extends Named>(store: Store<Value>, id: string, text: string): string {
  try {
    return store.read.format.write(withIdentity(store.read(text), id));
  } catch {
    return text;
  }
}

/**
 * Stores a character and its history in the newest format. It is no change by the player, so its date stays. If there
 * is no room, it is left as it is until next time, and no history is dropped to make any.
 */
export function upgradeSaved<Value extends Named>(store: Store<Value>, id: string, list: ListName = 'character'): void {
  const stored = readItem(store, keyOf(store, list, id));
  const upgraded = (text: string): string => inNewestFormat(store, id, text);
  const text = stored && upgraded(stored);
  if (!text || text === stored) return;
  const history = readHistory(store, id);
  try {
    store.storage().setItem(storageKey(keyOf(store, list, id)), text);
    if (history) store.storage().setItem(storageKey(`history:${id}`), JSON.stringify(rewritten(history, upgraded)));
  } catch {
    // An older text or history still opens.
  }
}

/** Upgrades every character of an older version, in the list and in the bin. */
export function upgradeAllSaved<Value extends Named>(store: Store<Value>): void {
  try {
    for (const list of ['character', 'bin'] as const) {
      for (const id of idsIn(store, keyOf(store, list)))
        if (!isNewest(store.read.format, readItem(store, keyOf(store, list, id)) ?? '')) upgradeSaved(store, id, list);
    }
  } catch (error) {
    // Blocked storage is reported by whatever next needs it.
    messageOf(error);
  }
}
