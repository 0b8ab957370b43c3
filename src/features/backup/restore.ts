// Restoring a backup: what the browser lacks is added, and the reader chooses wherever the two differ.

import * as z from 'zod/mini';
import { BACKUP_FORMAT } from '../../lib/backup.ts';
import {
  type HasStorage,
  ifPossible,
  keyNames,
  readItem,
  readJson,
  writeIfPossible,
  writeItem,
} from '../../lib/storage/index.ts';
import type { KeyName } from '../../lib/storage/keys.ts';
import { messageOf, UserError } from '../../lib/user-error.ts';
import type { Rulebook } from '../../rules/character/rulebook.ts';
import { activate } from '../saved-characters/active/activate.ts';
import { CHARACTER_FORMAT, characterReader } from '../saved-characters/storage/file.ts';
import { parseJson, refuseNewer } from '../saved-characters/storage/format.ts';
import { LIMITS } from '../saved-characters/storage/limits.ts';
import { restoreCasters } from './sections/casters.ts';
import { restoreCharacters } from './sections/characters.ts';
import { restoreParty } from './sections/party.ts';
import { restorePins } from './sections/pins.ts';
import type { Context, Outcome, RestoreSection } from './sections/section.ts';
import { BACKUP_VERSION, type SectionName, writeBackup } from './write.ts';

/** In the order of restoring. The party follows the characters, because its rows point at them. */
const SECTIONS: Record<SectionName, RestoreSection> = {
  characters: restoreCharacters,
  casters: restoreCasters,
  pins: restorePins,
  party: restoreParty,
};

/** The sections that have no history of their own in which a restore could be undone later. */
const WITHOUT_HISTORY: SectionName[] = ['pins', 'party'];

const envelope = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int().check(z.positive()),
  sections: z.unknown(),
});

function sectionsOf(text: string): Record<string, unknown> {
  const file = envelope.safeParse(parseJson(text)).data;
  if (!file) throw new UserError('It is not a backup.');
  refuseNewer(file.version, BACKUP_VERSION);
  const sections = z.looseObject({}).safeParse(file.sections).data;
  if (!sections) throw new UserError('It is a backup, but its sections are damaged.');
  return sections;
}

function refuseWithoutTables(): never {
  throw new UserError('The handbook is not on this site, or its tables did not load.');
}

export type Undo = () => void;

/** One backup as it is being restored. Making one adds what the browser lacks, or throws a `UserError`. */
export class Restoration {
  readonly outcome: Outcome = { said: [], problems: [], differences: [] };
  /** Takes out again what was added. It is undefined if nothing was. */
  readonly undoAdding: Undo | undefined;
  readonly #context: Context;
  /** What the reader's first choice replaced, as a backup. */
  #before: string | undefined;

  /** Without the tables, as on a site that hides the handbook, characters are taken in unchecked. */
  constructor(storage: HasStorage, tables: Rulebook | undefined, text: string) {
    const sections = sectionsOf(text);
    const book = (): Rulebook => tables ?? refuseWithoutTables();
    const read = tables
      ? characterReader(tables)
      : Object.assign(() => refuseWithoutTables(), { format: CHARACTER_FORMAT });
    this.#context = { store: { ...storage, read }, book, hasTables: tables !== undefined, ids: new Map() };
    this.undoAdding = this.#undoable(() => {
      for (const [name, restore] of Object.entries(SECTIONS)) {
        if (sections[name] !== undefined) this.#restoreSection(name, restore, sections[name]);
      }
    });
    const { ids, active = '' } = this.#context;
    if (!this.#activeId() && ids.has(active)) this.#activate(ids.get(active));
    const unknown = Object.keys(sections).filter((name) => !Object.hasOwn(SECTIONS, name));
    if (unknown.length > 0) {
      const names = unknown.join(', ').slice(0, LIMITS.line);
      this.outcome.problems.push(`Keep the file: it also holds “${names}”, for a newer Guidepost.`);
    }
  }

  #restoreSection(name: string, restore: RestoreSection, section: unknown): void {
    try {
      const { said, problems, differences } = restore(this.#context, section);
      this.outcome.said.push(...said.filter(Boolean));
      this.outcome.problems.push(...problems);
      this.outcome.differences.push(...differences);
    } catch (error) {
      this.outcome.problems.push(`The backup’s ${name} could not be restored. ${messageOf(error)}`);
    }
  }

  #activeId(): string | undefined {
    return Object(readJson(this.#context.store, 'active:1')).id;
  }

  /** Has the calculators take their numbers afresh from a character. With no room for that, none is active. */
  #activate(id: string | undefined): void {
    ifPossible(() => activate(this.#context.store, this.#context.book(), id));
  }

  /** Runs an action, and returns the function that puts back each key that it changed. */
  #undoable(action: () => void): Undo | undefined {
    const { store } = this.#context;
    const stored = (): Map<KeyName, string | null> =>
      new Map(keyNames(store).map((name) => [name, readItem(store, name)]));
    const before = stored();
    action();
    const after = stored();
    this.#activate(this.#activeId());
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (name) => before.get(name) !== after.get(name),
    );
    if (changed.length === 0) return undefined;
    return () => {
      if (changed.some((name) => readItem(store, name) !== (after.get(name) ?? null)))
        throw new UserError('It has changed since, and undoing would lose that change.');
      // What was added goes first, to make room for what comes back.
      for (const name of changed) if (!before.has(name)) writeItem(store, name, null);
      for (const name of changed) writeItem(store, name, before.get(name) ?? null);
      this.#activate(this.#activeId());
    };
  }

  /** Carries out the reader's choice, which is a difference's `take` or `keepBoth`. */
  choose(action: () => void): Undo | undefined {
    const { store } = this.#context;
    const made = new Date();
    const before = writeBackup(store, made, { only: WITHOUT_HISTORY });
    const undo = this.#undoable(action);
    if (before === writeBackup(store, made, { only: WITHOUT_HISTORY })) return undo;
    // This outlasts the page, so that the Backups page can still bring back what was replaced.
    this.#before ??= before;
    writeIfPossible(store, 'before-restore', this.#before);
    return undo;
  }
}
