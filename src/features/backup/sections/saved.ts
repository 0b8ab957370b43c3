// Restores one kind of saved character: the handbook's, or the supplement's casters.
import * as z from 'zod/mini';
import { groupBy } from '../../../lib/group-by.ts';
import { readItem } from '../../../lib/storage/index.ts';
import { capitalised, counted } from '../../../lib/text.ts';
import { messageOf, UserError } from '../../../lib/user-error.ts';
import { listSaved, newId, restoreFromBin, saveText } from '../../saved-characters/storage/characters.ts';
import { readDetails, writeDetails } from '../../saved-characters/storage/details.ts';
import { editSaved } from '../../saved-characters/storage/draft.ts';
import { keyOf, type Named, type Store, withIdentity } from '../../saved-characters/storage/format.ts';
import { idSchema } from '../../saved-characters/storage/schema.ts';
import type { Difference, Outcome } from './section.ts';

export const MOST_CHARACTERS = 10_000;
const MOST_CAUSES = 3;

const entrySchema = z.object({
  id: idSchema,
  changed: z.optional(z.iso.datetime()),
  active: z.optional(z.boolean()),
  /** The contents of a character's file. Stored text that was not valid JSON is kept as a string. */
  file: z.unknown(),
});

export interface Kind<Value> {
  store: Store<Value>;
  nameOf: (character: Value) => string;
  changesBetween: (here: Value, backup: Value) => string[];
}

export interface Restored {
  outcome: Outcome;
  /** By a character's id in the backup, its id in this browser. */
  ids: Map<string, string>;
  /** The id in the backup of the one that was active. */
  active: string | undefined;
}

interface Version<Value> {
  id: string;
  character: Value;
  changed?: number | undefined;
  active?: boolean | undefined;
}

function readEntry<Value extends Named>(store: Store<Value>, value: unknown): Version<Value> {
  const entry = entrySchema.safeParse(value).data;
  if (!entry) throw new UserError('Its entry is damaged.');
  const { id, changed, active, file = null } = entry;
  const character = withIdentity(store.read(typeof file === 'string' ? file : JSON.stringify(file)), id);
  return { id, character, active, changed: changed ? Date.parse(changed) : undefined };
}

/** Pairs entries with stored characters. Each is paired once, so that twins in a backup are both restored. */
function pair<Value>(
  entries: Version<Value>[],
  stored: Version<Value>[],
  keys: ((version: Version<Value>) => unknown)[],
): Map<Version<Value>, Version<Value>> {
  const pairs = new Map<Version<Value>, Version<Value>>();
  const free = new Set(stored);
  for (const key of keys) {
    const byKey = groupBy([...free], key);
    for (const entry of entries) {
      const found = pairs.has(entry) ? undefined : byKey.get(key(entry))?.shift();
      if (found && free.delete(found)) pairs.set(entry, found);
    }
  }
  return pairs;
}

function differenceOf<Value extends Named>(
  { store, nameOf, changesBetween }: Kind<Value>,
  here: Version<Value>,
  { character, changed }: Version<Value>,
): Difference {
  return {
    title: nameOf(here.character),
    changed: { here: readDetails(store, here.id).changed, backup: changed },
    changes: changesBetween(here.character, character),
    take(): void {
      // It becomes a step of the character's history, so its sheet can undo it too.
      editSaved(store, here.id, () => character);
      writeDetails(store, here.id, { changed });
    },
    keepBoth(): void {
      const id = newId();
      saveText(store, id, store.read.format.write({ ...character, identity: id }), changed);
    },
  };
}

export function restoreSaved<Value extends Named>(kind: Kind<Value>, section: unknown): Restored {
  const { store } = kind;
  const { noun, write } = store.read.format;
  const ids = new Map<string, string>();
  // The identity is left out, because two imports of one version 1 file each get their own.
  const contentOf = ({ character }: Version<Value>): string => write({ ...character, identity: null });
  // The ways to recognise a stored character in a backup, surest first.
  const sameContent = [(version: Version<Value>): string => version.id + contentOf(version), contentOf];
  const samePerson = [
    ({ id }: Version<Value>): unknown => id,
    ({ character }: Version<Value>): unknown => character.identity,
  ];

  if (!Array.isArray(section)) throw new UserError('They are damaged.');
  if (section.length > MOST_CHARACTERS)
    throw new UserError(`There are ${section.length}, and the limit is ${MOST_CHARACTERS}.`);
  const failures: string[] = [];
  const entries = section.flatMap((value, index) => {
    try {
      return readEntry(store, value);
    } catch (error) {
      failures.push(`${capitalised(noun)} ${index + 1}: ${messageOf(error)}`);
      return [];
    }
  });
  const readable = (list: 'character' | 'bin'): Version<Value>[] =>
    listSaved(store, list).filter((each) => 'character' in each);
  const saved = pair(entries, readable('character'), [...sameContent, ...samePerson]);
  const lacking = entries.filter((entry) => !saved.has(entry));
  const binned = pair(lacking, readable('bin'), sameContent);

  function add(entry: Version<Value>): string {
    const binId = binned.get(entry)?.id;
    const unbinned = binId && restoreFromBin(store, binId);
    if (unbinned) return unbinned.id;
    const isTaken =
      readItem(store, keyOf(store, 'character', entry.id)) !== null ||
      readItem(store, keyOf(store, 'bin', entry.id)) !== null;
    const id = isTaken ? newId() : entry.id;
    saveText(store, id, store.read.format.write(entry.character), entry.changed);
    return id;
  }

  let added = 0;
  for (const entry of lacking) {
    try {
      ids.set(entry.id, add(entry));
      added++;
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  const differences = [...saved].flatMap(([entry, here]) => {
    ids.set(entry.id, here.id);
    return contentOf(entry) === contentOf(here) ? [] : differenceOf(kind, here, entry);
  });
  const present = saved.size - differences.length;
  const causes = [...new Set(failures)].slice(0, MOST_CAUSES).join(' ');
  const outcome = {
    said: [
      added > 0 ? `Restored ${counted(added, noun)}.` : '',
      present > 0 ? `Already here: ${counted(present, noun)}.` : '',
    ],
    problems: failures.length > 0 ? [`Not restored: ${failures.length}. ${causes}`] : [],
    differences,
  };
  return { outcome, ids, active: entries.findLast(({ active }) => active)?.id };
}
