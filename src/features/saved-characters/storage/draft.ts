import { readItem, writeItem } from '../../../lib/storage/index.ts';
import { messageOf, UserError } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { newId, readSaved, saveText } from './characters.ts';
import { readHistory, writeHistory } from './details.ts';
import { keyOf, type Named, type Store, withIdentity } from './format.ts';
import { type Direction, type History, newHistory, rewritten, undoneOrRedone, withChange } from './history.ts';
import { INSTALLED_COPY_NOTE } from './share-link.ts';
import { inNewestFormat, upgradeSaved } from './upgrade.ts';

/** The character that is open in the builder, with its history and whether it is saved. */
export interface Draft<Value = Character> {
  id: string;
  character: Value;
  /** The stored text that it was last read from or saved as. Null if it has never been saved. */
  stored: string | null;
  /** It has changes that are not in storage. */
  unsaved: boolean;
  /** The history is held in memory as well as in storage, so that undo works when storage is full or blocked. */
  history: History;
  /** The field that is being typed in, and the history from before the first key. */
  typing?: { field: object; before: History };
}

export type Change<Value = Character> = (character: Value) => Value;

export interface EditResult<Value = Character> {
  draft: Draft<Value>;
  /** A message for the reader, if something went wrong. */
  problem?: string;
}

/** A character that has not been saved yet. */
export function newDraft<Value extends Named>(store: Store<Value>, from: Value): Draft<Value> {
  const id = newId();
  const character = withIdentity(from, id);
  return { id, character, stored: null, unsaved: false, history: newHistory(store.read.format.write(character)) };
}

/**
 * A history that ends at the stored character. A save that bypassed the history becomes one more step of it. A history
 * in an older format is rewritten in the newest, or the next change would be stored as a change to the whole text.
 */
function historyUpTo<Value extends Named>(
  store: Store<Value>,
  id: string,
  stored: string,
  fallback = newHistory(stored),
): History {
  const upgraded = (text: string): string => inNewestFormat(store, id, text);
  return withChange(rewritten(readHistory(store, id) ?? fallback, upgraded), upgraded(stored));
}

/** A saved character with its history. Throws a `UserError` if it cannot be opened. */
export function openDraft<Value extends Named>(store: Store<Value>, id: string): Draft<Value> {
  upgradeSaved(store, id);
  const saved = readSaved(store, id);
  if (!saved && readItem(store, keyOf(store, 'bin', id)) !== null) throw new UserError('It is in the bin, below.');
  if (!saved)
    throw new UserError(
      `It is not in this browser. To send a character to someone, use Share or Export. ${INSTALLED_COPY_NOTE}`,
    );
  if ('cause' in saved) throw new UserError(saved.cause);
  const { character, text } = saved;
  return { id, character, stored: text, unsaved: false, history: historyUpTo(store, id, text) };
}

/** Reloads what another tab has saved, unless that would lose changes of this tab's own. */
export function reloadDraft<Value extends Named>(store: Store<Value>, draft: Draft<Value>): Draft<Value> {
  const { id, stored, unsaved, history } = draft;
  if (unsaved || stored === null) return draft;
  // The same text can have another history, as when the other tab made a change and undid it.
  if (readItem(store, keyOf(store, 'character', id)) === stored)
    return { ...draft, history: historyUpTo(store, id, stored, history) };
  const now = readSaved(store, id);
  if (!now || !('character' in now)) return draft;
  const { character, text } = now;
  return { id, character, stored: text, unsaved, history: historyUpTo(store, id, text, history) };
}

function save<Value extends Named>(store: Store<Value>, draft: Draft<Value>): EditResult<Value> {
  const { text } = draft.history;
  const now = readItem(store, keyOf(store, 'character', draft.id)) ?? readItem(store, keyOf(store, 'bin', draft.id));
  const clashes = now !== null && now !== draft.stored;
  const id = clashes ? newId() : draft.id;
  if (readItem(store, keyOf(store, 'character', id)) !== text) saveText(store, id, text, Date.now());
  // A change brings back a character that another tab has deleted.
  if (now === draft.stored) writeItem(store, keyOf(store, 'bin', id), null);
  writeHistory(store, id, draft.history);
  return {
    draft: { ...draft, id, stored: text, unsaved: false },
    ...(clashes && {
      problem: `Another tab changed this ${store.read.format.noun} too. Both are kept: this one is now a copy.`,
    }),
  };
}

/** Moves the newest saved state to another point of its history, and saves it. If that fails, the draft keeps it. */
function update<Value extends Named>(
  store: Store<Value>,
  draft: Draft<Value>,
  next: (latest: Draft<Value>) => Pick<Draft<Value>, 'history' | 'typing'>,
): EditResult<Value> {
  let latest = draft;
  try {
    latest = reloadDraft(store, draft);
  } catch {
    // Blocked storage is reported below, when the save fails.
  }
  let changed: Draft<Value>;
  try {
    const { history, typing } = next(latest);
    changed = { ...latest, character: store.read(history.text), history, typing, unsaved: true };
  } catch (error) {
    return {
      draft: latest,
      problem: `That change was not made, as the result could not be saved. ${messageOf(error)}`,
    };
  }
  try {
    return save(store, changed);
  } catch (error) {
    const advice = 'What was saved before is intact. Export a file to keep your latest changes.';
    return { draft: changed, problem: `Not saved. ${messageOf(error)} ${advice}` };
  }
}

/**
 * Makes a change, as one step of the history. Changes in a row from the same `field` share one step. A step with no
 * `name` is described by the difference that it makes.
 */
export function edit<Value extends Named>(
  store: Store<Value>,
  draft: Draft<Value>,
  change: Change<Value>,
  field?: object,
  name?: string,
): EditResult<Value> {
  return update(store, draft, ({ character, history, typing }) => {
    const before = typing && typing.field === field ? typing.before : history;
    // Reading puts the keys in one order, so that equal characters have equal texts.
    // Each key starts again from before the first, so that typing 1 on the way to 12 returns nothing to the shop.
    const changed = change(before === history ? character : store.read(before.text));
    const refusal = store.read.format.limitPassed?.(changed);
    if (refusal) throw new UserError(refusal);
    const text = store.read.format.write(
      store.read(store.read.format.write({ ...changed, identity: character.identity })),
    );
    // A new draft may lack receipts, and must not be saved without them.
    const start = rewritten(before, (each) => inNewestFormat(store, draft.id, each));
    return {
      history: withChange(start, text, name),
      typing: field && { field, before },
    };
  });
}

/** Changes a saved character that is not open, as one step of its history. If that fails, it throws a `UserError`. */
export function editSaved<Value extends Named>(
  store: Store<Value>,
  id: string,
  change: Change<Value>,
  name?: string,
): void {
  const { draft, problem } = edit(store, openDraft(store, id), change, undefined, name);
  if (!problem) return;
  throw new UserError(draft.unsaved ? 'The browser’s storage is full or blocked, so nothing was changed.' : problem);
}

/** Undoes or redoes one step, whichever tab made it. */
export function undoOrRedo<Value extends Named>(
  store: Store<Value>,
  draft: Draft<Value>,
  direction: Direction,
): EditResult<Value> {
  return update(store, draft, ({ history }) => ({ history: undoneOrRedone(history, direction) }));
}
