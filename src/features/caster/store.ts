// Keeping and changing casters, in the storage that characters use.
import { activeCasterId } from '../../calculators/mana/saved-caster.ts';
import { announceChange, askToPersist, type HasStorage, LOCAL, readItem, writeItem } from '../../lib/storage/index.ts';
import { UserError } from '../../lib/user-error.ts';
import type { Caster } from '../../rules/supplement/caster.ts';
import { moveToBin, newId, restoreFromBin, saveText } from '../saved-characters/storage/characters.ts';
import { type Change, type EditResult, edit, openDraft, undoOrRedo } from '../saved-characters/storage/draft.ts';
import { type Store, withIdentity } from '../saved-characters/storage/format.ts';
import type { Direction } from '../saved-characters/storage/history.ts';
import { readCaster, writeCaster } from './format.ts';

export const CASTERS: Store<Caster> = { ...LOCAL, read: readCaster };

/** Makes a caster the one that fills in the supplement's calculators, or with undefined leaves none active. */
export function activateCaster(id: string | undefined, store: HasStorage = LOCAL): void {
  writeItem(store, 'active-caster', id === undefined ? null : JSON.stringify({ id }));
}

/** Saves a new caster, makes it the active one, and returns its id. */
export function keepCaster(caster: Caster): string {
  const id = newId();
  saveText(CASTERS, id, writeCaster(readCaster(writeCaster(withIdentity(caster, id)))), Date.now());
  activateCaster(id);
  askToPersist();
  return id;
}

export function deleteCaster(id: string): void {
  const wasActive = activeCasterId() === id;
  moveToBin(CASTERS, id, wasActive);
  if (wasActive) activateCaster(undefined);
}

export function restoreCaster(binId: string): void {
  const restored = restoreFromBin(CASTERS, binId);
  if (restored?.wasActive && !activeCasterId()) activateCaster(restored.id);
}

/** Has the page follow a change, and throws a `UserError` if the change was not saved. */
export function announced(result: EditResult<Caster>): EditResult<Caster>['draft'] {
  const { draft, problem } = result;
  announceChange();
  if (!problem) return draft;
  throw new UserError(draft.unsaved ? 'The browser’s storage is full or blocked, so nothing was changed.' : problem);
}

export function step(id: string, direction: Direction): void {
  announced(undoOrRedo(CASTERS, openDraft(CASTERS, id), direction));
}

/** Makes one step of the caster's history. It returns the function that undoes that step, while it is the last. */
export function changeCaster(id: string, change: Change<Caster>, name: string): () => void {
  const before = openDraft(CASTERS, id);
  const { stored } = announced(edit(CASTERS, before, change, undefined, name));
  return () => {
    // Overspending an empty pool may change nothing, and then the last step is an earlier one.
    if (stored === before.stored) return;
    if (readItem(CASTERS, `caster:${id}`) !== stored)
      throw new UserError('The caster has changed since. Undo on the caster’s own page.');
    step(id, 'undo');
  };
}
