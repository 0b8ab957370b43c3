import * as z from 'zod/mini';
import { nameOf } from '../../../calculators/character/model.ts';
import { groupBy } from '../../../lib/group-by.ts';
import { readItem } from '../../../lib/storage/index.ts';
import { counted } from '../../../lib/text.ts';
import { messageOf, UserError } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { listSaved, newId, restoreFromBin, saveText } from '../../saved-characters/storage/characters.ts';
import { changesBetween } from '../../saved-characters/storage/describe.ts';
import { readDetails, writeDetails } from '../../saved-characters/storage/details.ts';
import { editSaved } from '../../saved-characters/storage/draft.ts';
import { writeCharacter } from '../../saved-characters/storage/file.ts';
import { withIdentity } from '../../saved-characters/storage/format.ts';
import { idSchema } from '../../saved-characters/storage/schema.ts';
import type { Context, Difference, RestoreSection } from './section.ts';

export const MOST_CHARACTERS = 10_000;
const MOST_CAUSES = 3;

const entrySchema = z.object({
  id: idSchema,
  changed: z.optional(z.iso.datetime()),
  active: z.optional(z.boolean()),
  /** The contents of a character's file. Stored text that was not valid JSON is kept as a string. */
  file: z.unknown(),
});

interface Version {
  id: string;
  character: Character;
  changed?: number | undefined;
}

function readEntry(context: Context, value: unknown): Version {
  const entry = entrySchema.safeParse(value).data;
  if (!entry) throw new UserError('Its entry is damaged.');
  const { id, changed, active, file = null } = entry;
  const character = withIdentity(context.store.read(typeof file === 'string' ? file : JSON.stringify(file)), id);
  if (active) context.active = id;
  return { id, character, changed: changed ? Date.parse(changed) : undefined };
}

/** The identity is left out, because two imports of one version 1 file each get their own. */
const contentOf = ({ character }: Version): string => writeCharacter({ ...character, identity: null });

/** The ways to recognise a stored character in a backup, surest first. */
const SAME_CONTENT = [(version: Version): string => version.id + contentOf(version), contentOf];
const SAME_PERSON = [({ id }: Version): unknown => id, ({ character }: Version): unknown => character.identity];

/** Pairs entries with stored characters. Each is paired once, so that twins in a backup are both restored. */
function pair(entries: Version[], stored: Version[], keys: ((version: Version) => unknown)[]): Map<Version, Version> {
  const pairs = new Map<Version, Version>();
  const free = new Set(stored);
  for (const keyOf of keys) {
    const byKey = groupBy([...free], keyOf);
    for (const entry of entries) {
      const found = pairs.has(entry) ? undefined : byKey.get(keyOf(entry))?.shift();
      if (found && free.delete(found)) pairs.set(entry, found);
    }
  }
  return pairs;
}

function differenceOf({ store, book }: Context, here: Version, { character, changed }: Version): Difference {
  return {
    title: nameOf(here.character),
    changed: { here: readDetails(store, here.id).changed, backup: changed },
    changes: changesBetween(book(), here.character, character),
    take(): void {
      // It becomes a step of the character's history, so its sheet can undo it too.
      editSaved(store, here.id, () => character);
      writeDetails(store, here.id, { changed });
    },
    keepBoth(): void {
      const id = newId();
      saveText(store, id, writeCharacter({ ...character, identity: id }), changed);
    },
  };
}

export const restoreCharacters: RestoreSection = (context, section) => {
  const { store, ids } = context;
  if (!Array.isArray(section)) throw new UserError('They are damaged.');
  if (section.length > MOST_CHARACTERS)
    throw new UserError(`There are ${section.length}, and the limit is ${MOST_CHARACTERS}.`);
  const failures: string[] = [];
  const entries = section.flatMap((value, index) => {
    try {
      return readEntry(context, value);
    } catch (error) {
      failures.push(`Character ${index + 1}: ${messageOf(error)}`);
      return [];
    }
  });
  const readable = (list: 'character' | 'bin'): Version[] =>
    listSaved(store, list).filter((each) => 'character' in each);
  const saved = pair(entries, readable('character'), [...SAME_CONTENT, ...SAME_PERSON]);
  const lacking = entries.filter((entry) => !saved.has(entry));
  const binned = pair(lacking, readable('bin'), SAME_CONTENT);

  function add(entry: Version): string {
    const binId = binned.get(entry)?.id;
    const unbinned = binId && restoreFromBin(store, binId);
    if (unbinned) return unbinned.id;
    const isTaken = readItem(store, `character:${entry.id}`) !== null || readItem(store, `bin:${entry.id}`) !== null;
    const id = isTaken ? newId() : entry.id;
    saveText(store, id, writeCharacter(entry.character), entry.changed);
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
    return contentOf(entry) === contentOf(here) ? [] : differenceOf(context, here, entry);
  });
  const present = saved.size - differences.length;
  const causes = [...new Set(failures)].slice(0, MOST_CAUSES).join(' ');
  return {
    said: [added > 0 ? `Restored ${counted(added, 'character')}.` : '', present > 0 ? `Already here: ${present}.` : ''],
    problems: failures.length > 0 ? [`Not restored: ${failures.length}. ${causes}`] : [],
    differences,
  };
};
