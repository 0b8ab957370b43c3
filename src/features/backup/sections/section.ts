import type { Rulebook } from '../../../rules/character/rulebook.ts';
import type { CharacterStore } from '../../saved-characters/storage/characters.ts';

/** What the sections of one backup share while it is restored. */
export interface Context {
  store: CharacterStore;
  /** Gives the handbook's tables, or throws a `UserError`. */
  book: () => Rulebook;
  hasTables: boolean;
  /** By a character's id in the backup, its id in this browser. */
  ids: Map<string, string>;
  /** The id in the backup of the character that was active. */
  active?: string;
}

/** Something that the backup and this browser both have, in different states. */
export interface Difference {
  title: string;
  /** When each was last changed, in epoch milliseconds. */
  changed?: { here: number | undefined; backup: number | undefined };
  /** What taking the backup's would do, in phrases. */
  changes: string[];
  take: () => void;
  keepBoth?: () => void;
}

export interface Outcome {
  /** Sentences on what was added, or was here already. */
  said: string[];
  problems: string[];
  differences: Difference[];
}

/**
 * Adds what the browser lacks of a backup's section, and returns what differs without changing it.
 * It throws a `UserError` if the whole section cannot be used.
 */
export type RestoreSection = (context: Context, section: unknown) => Outcome;

/** "Adds Wolf" for each thing that only the backup has, and "Removes Bear" for each that only the browser has. */
export function addedAndRemoved<Item>(
  here: Item[],
  backup: Item[],
  idOf: (item: Item) => string,
  nameOf: (item: Item) => string,
): string[] {
  const onlyIn = (items: Item[], others: Item[]): string[] =>
    items.filter((item) => !others.some((other) => idOf(other) === idOf(item))).map(nameOf);
  return [
    ...onlyIn(backup, here).map((name) => `Adds ${name}`),
    ...onlyIn(here, backup).map((name) => `Removes ${name}`),
  ];
}
