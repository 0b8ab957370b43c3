import { join } from 'node:path';
import { vi } from 'vitest';
import { openHouse } from '../../../src/content/house/files.build.ts';
import { type Files, scratchFolder } from '../../support/scratch.ts';

/** A house that uses every part of version 1 of the format. Its files are never edited. */
export const FIXTURE_HOUSE = join(import.meta.dirname, 'version-1');

/** A house that is kept in Obsidian. All that must stay off its site has the word "unshown". */
export const VAULT = join(import.meta.dirname, 'vault');

/** A house of these files, to pass to a reader. `describeFaults` then lists what the reader reported. */
export const scratchHouse = (files: Files) => openHouse(scratchFolder(files));

/** Loads modules afresh, as a build with this house would: `withHouse(files, () => import('…'))`. */
export async function withHouse<Loaded>(files: Files | string, load: () => Promise<Loaded>) {
  vi.stubEnv('GUIDEPOST_HOUSE', typeof files === 'string' ? files : scratchFolder(files));
  vi.resetModules();
  try {
    const loaded = await load();
    const { houseFaults } = await import('../../../src/content/house/check.build.ts');
    return { loaded, faults: houseFaults };
  } finally {
    vi.unstubAllEnvs();
    vi.resetModules();
  }
}
