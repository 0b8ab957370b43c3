// Making a backup. It copies what is stored without checking it, so it needs no tables and loses nothing unreadable.
import { BACKUP_FORMAT, type BackupOptions } from '../../lib/backup.ts';
import { type HasStorage, idsIn, ifPossible, readItem, readJson } from '../../lib/storage/index.ts';
import type { KeyName } from '../../lib/storage/keys.ts';

export const BACKUP_VERSION = 1;

/** Stored text that is not valid JSON is kept as a string. */
const jsonOrText = (text: string | null): unknown =>
  text === null ? undefined : (ifPossible(() => JSON.parse(text)) ?? text);

function saved(store: HasStorage, kind: 'character' | 'caster', activeKey: KeyName): unknown[] {
  const activeId = Object(readJson(store, activeKey)).id;
  return idsIn(store, `${kind}:`)
    .sort()
    .reverse()
    .map((id) => {
      const { changed } = Object(readJson(store, `details:${id}`));
      return {
        id,
        changed: typeof changed === 'number' ? new Date(changed) : undefined,
        active: id === activeId || undefined,
        file: jsonOrText(readItem(store, `${kind}:${id}`)),
      };
    });
}

/** How each section is written. `restore.ts` lists how each is restored. */
const WRITERS = {
  characters: (store) => saved(store, 'character', 'active:1'),
  // With none, the section is left out, so that a release from before casters finds nothing that it cannot read.
  casters: (store) => (idsIn(store, 'caster:').length > 0 ? saved(store, 'caster', 'active-caster') : undefined),
  pins: (store) => jsonOrText(readItem(store, 'pins')),
  party: (store) => jsonOrText(readItem(store, 'party')),
} satisfies Record<string, (store: HasStorage) => unknown>;

export type SectionName = keyof typeof WRITERS;

/** With storage blocked, it holds what is `unsaved`. If there is none, it throws a `UserError`. */
export function writeBackup(store: HasStorage, made: Date, { only, unsaved = {} }: BackupOptions = {}): string {
  const stored = (): Partial<Record<SectionName, unknown>> =>
    Object.fromEntries(
      Object.entries(WRITERS).flatMap(([name, write]) => (only && !only.includes(name) ? [] : [[name, write(store)]])),
    );
  const sections = unsaved.party || unsaved.characters?.length ? (ifPossible(stored) ?? {}) : stored();
  if (unsaved.party) sections.party = jsonOrText(unsaved.party);
  for (const [at, text] of unsaved.characters?.entries() ?? []) {
    // An unsaved version has an id of its own, because its last save is in the file too.
    const entry = { id: `${made.getTime().toString(36)}${at}`, changed: made, file: jsonOrText(text) };
    sections.characters = [sections.characters ?? [], entry].flat();
  }
  return `${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, made, sections })}\n`;
}
