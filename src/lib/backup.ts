// What a feature needs in order to offer a backup. The backup lies above the features, so they cannot import it.

import { textOf } from './files.ts';
import { messageOf, NOT_LOADED_TEXT, UserError } from './user-error.ts';

export const BACKUP_FORMAT = 'guidepost-backup';
export const BACKUP_BYTES = 20_000_000;
export const BACKUPS_TAG = 'site-backups';

export interface BackupOptions {
  /** The sections to save, in place of them all. */
  only?: string[];
  /** What this tab has and storage has refused: characters' texts, and the party's. */
  unsaved?: { characters?: string[]; party?: string | undefined };
}

export interface Backups {
  /** Downloads a backup and returns the file's name, or throws a `UserError`. */
  backUp(options?: BackupOptions): string;
  /** Restores a backup's text, and shows the reader what happened and what differs. */
  restore(text: string): Promise<void>;
}

/** The element that `features/backup/Backups.astro` has put in the page. */
export function backups(): Backups {
  const element = document.querySelector<HTMLElement & Backups>(`${BACKUPS_TAG}:defined`);
  if (!element) throw new UserError(NOT_LOADED_TEXT);
  return element;
}

export function isBackup(text: string): boolean {
  try {
    return JSON.parse(text).format === BACKUP_FORMAT;
  } catch {
    return false;
  }
}

/** Restores a backup that the reader has picked, or throws a `UserError` that names the file. */
export async function restoreFile(file: File): Promise<void> {
  try {
    await backups().restore(await textOf(file, BACKUP_BYTES));
  } catch (error) {
    throw new UserError(`“${file.name}” was not restored, and nothing has changed. ${messageOf(error)}`);
  }
}
