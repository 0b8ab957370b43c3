import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { swapIn } from '../../swap-in.ts';
import { UserError } from '../../user-error.ts';

/** The text of each file, by its path within a folder. */
export type Files = Map<string, string>;

/** Replaces each named folder in `parent`, all or none. Whatever else `parent` holds is left alone. */
export function replaceFolders(parent: string, folders: Map<string, Files>): void {
  let stage: string | undefined;
  try {
    mkdirSync(parent, { recursive: true });
    stage = mkdtempSync(join(parent, '.import-'));
    for (const [name, files] of folders) {
      for (const [path, text] of files) {
        const file = join(stage, name, path);
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, text);
      }
    }
    swapIn(parent, [...folders.keys()], stage);
  } catch (error) {
    throw new UserError(`Cannot write to ${parent}, so nothing was changed: ${(error as Error).message}`, {
      cause: error,
    });
  } finally {
    if (stage) rmSync(stage, { recursive: true, force: true });
  }
}
