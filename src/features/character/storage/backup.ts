import * as z from 'zod/mini';
import { readItem, writeItem } from '../../../lib/storage/index.ts';
import { messageOf, UserError } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, backupText } from './backup-file.ts';
import { type CharacterStore, listSaved, newId, restoreFromBin, type SavedCharacter, saveText } from './characters.ts';
import { parseJson, refuseNewer, withIdentity, writeCharacter } from './file.ts';
import { LIMITS } from './limits.ts';
import { readDetails, writeDetails } from './local-storage.ts';
import { idSchema } from './schema.ts';

const envelope = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int().check(z.positive()) });
const entrySchema = z.object({
  id: idSchema,
  changed: z.optional(z.iso.datetime()),
  active: z.optional(z.boolean()),
  /** The contents of a character's file. Stored text that was not valid JSON is kept as a string. */
  file: z.unknown(),
});
const contents = z.object({ sections: z.looseObject({ characters: z.optional(z.array(z.unknown())) }) });

export interface Backup {
  characters: unknown[];
  /** The section that features/pins reads, if there is one. */
  pins?: unknown;
  /** The same, for features/party. */
  party?: unknown;
  /** The names of sections that a later release wrote. */
  unknownSections: string[];
}

/** What restoring did with a character. An `older` version of a saved one goes to the bin, and a `newer` beside it. */
export type RestoreOutcome = 'added' | 'present' | 'older' | 'newer';

export interface Restored extends Record<RestoreOutcome, number> {
  /** Why each of the others was left out. */
  failures: string[];
  /** The id in this browser of the character that was active. */
  active?: string;
}

export interface BackupItem extends Pick<SavedCharacter, 'id' | 'text'> {
  changed: number | undefined;
  active: boolean;
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function backupItems(
  store: CharacterStore,
  saved: SavedCharacter[],
  activeId: string | undefined,
): BackupItem[] {
  return saved.map(({ id, text }) => ({ id, text, changed: readDetails(store, id).changed, active: id === activeId }));
}

/** `party` is the stored party's text. */
export function writeBackup(items: BackupItem[], made: Date, pins?: unknown, party?: string | null): string {
  const characters = items.map(({ id, text, changed, active }) => ({
    id,
    changed: changed === undefined ? undefined : new Date(changed),
    active: active || undefined,
    file: jsonOrText(text),
  }));
  return backupText({ characters, pins, party: party ? jsonOrText(party) : undefined }, made);
}

/** Returns undefined for JSON of another format, and throws a `UserError` for a backup that cannot be read. */
export function readBackup(text: string): Backup | undefined {
  const json = parseJson(text);
  const head = envelope.safeParse(json).data;
  if (!head) return undefined;
  refuseNewer(head.version, BACKUP_VERSION);
  const sections = contents.safeParse(json).data?.sections;
  if (!sections) throw new UserError('It is a backup, but its sections are damaged.');
  const { characters = [], pins, party, ...others } = sections;
  if (characters.length > LIMITS.backupCharacters)
    throw new UserError(`It holds ${characters.length} characters, and the limit is ${LIMITS.backupCharacters}.`);
  return { characters, pins, party, unknownSections: Object.keys(others) };
}

interface BackupEntry {
  id: string;
  character: Character;
  changed: number | undefined;
  active: boolean | undefined;
}

function readEntry(store: CharacterStore, value: unknown): BackupEntry {
  const entry = entrySchema.safeParse(value).data;
  if (!entry) throw new UserError('Its entry is damaged.');
  const { id, changed, active, file = null } = entry;
  const character = withIdentity(store.read(typeof file === 'string' ? file : JSON.stringify(file)), id);
  return { id, character, changed: changed ? Date.parse(changed) : undefined, active };
}

/** The identity is left out, because two imports of one version 1 file each get their own. */
const contentOf = (character: Character): string => writeCharacter({ ...character, identity: null });

/** Finds stored characters by content. Each is found once, so that two identical ones in a backup are both restored. */
function finderByContent(stored: SavedCharacter[], entries: BackupEntry[]): (entry: BackupEntry) => string | undefined {
  const texts = new Map(stored.map((saved) => [saved.id, 'character' in saved && contentOf(saved.character)]));
  const exact = new Set(
    entries.filter(({ id, character }) => texts.get(id) === contentOf(character)).map(({ id }) => id),
  );
  return ({ id, character }) => {
    const text = contentOf(character);
    if (exact.has(id) && texts.get(id) === text) return id;
    const [found] = [...texts].find(([other, same]) => same === text && !exact.has(other)) ?? [];
    if (found) texts.delete(found);
    return found;
  };
}

/** Adds the characters that the store lacks, and changes none that it has. Restoring the same backup again adds nothing. */
export function restoreBackup(store: CharacterStore, { characters }: Backup): Restored {
  const result: Restored = { added: 0, present: 0, older: 0, newer: 0, failures: [] };
  const entries = characters.flatMap((value, index) => {
    try {
      return readEntry(store, value);
    } catch (error) {
      result.failures.push(`Character ${index + 1}: ${messageOf(error)}`);
      return [];
    }
  });
  const findSaved = finderByContent(listSaved(store), entries);
  const findInBin = finderByContent(listSaved(store, 'bin'), entries);

  function restore(entry: BackupEntry): [RestoreOutcome, id: string | undefined] {
    const { id, character, changed } = entry;
    const text = writeCharacter(character);
    const present = findSaved(entry);
    if (present) return ['present', present];
    const binId = findInBin(entry);
    const isSaved = readItem(store, `character:${id}`) !== null;
    if (isSaved && (changed ?? 0) < (readDetails(store, id).changed ?? 0)) {
      if (binId) return ['present', id];
      const olderId = newId();
      writeItem(store, `bin:${olderId}`, text);
      writeDetails(store, olderId, { changed, deleted: Date.now() });
      return ['older', id];
    }
    const outcome = isSaved ? 'newer' : 'added';
    if (binId) return [outcome, restoreFromBin(store, binId)?.id];
    const freeId = isSaved || readItem(store, `bin:${id}`) !== null ? newId() : id;
    saveText(store, freeId, text, changed);
    return [outcome, freeId];
  }

  for (const entry of entries) {
    try {
      const [outcome, id] = restore(entry);
      result[outcome]++;
      if (entry.active) result.active = id;
    } catch (error) {
      result.failures.push(messageOf(error));
    }
  }
  return result;
}
