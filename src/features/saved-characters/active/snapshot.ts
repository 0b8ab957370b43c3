import { fingerprint } from '#settings';
import type { Snapshot } from '../../../calculators/character/snapshot.ts';
import { LOCAL, readJson } from '../../../lib/storage/best-effort.ts';
import { url } from '../../../lib/url.ts';

export interface Active {
  name: string;
  id: string;
  /** Left out when another build than this page's made it, so that it cannot give a wrong number. */
  snapshot: Snapshot | undefined;
}

const PARTS = ['attributes', 'skills', 'primary', 'weapons', 'known'];

/** Undefined when no character is active, or what is stored cannot be read. */
export function activeCharacter(): Active | undefined {
  const stored = Object(readJson(LOCAL, 'active:1'));
  if (!PARTS.every((part) => stored[part] instanceof Object)) return undefined;
  const isCurrent = stored.fingerprint === fingerprint;
  return { id: stored.id, name: stored.name, snapshot: isCurrent ? stored : undefined };
}

/**
 * The active character, with a snapshot that is made again if another build made the stored one. The snapshot is
 * left out only if that fails. `keep` stores the new one for later pages.
 */
export async function currentCharacter(keep = true): Promise<Active | undefined> {
  const active = activeCharacter();
  if (!active || active.snapshot) return active;
  try {
    return await (await import('./refresh.ts')).refreshSnapshot(activeCharacter, keep);
  } catch {
    return activeCharacter();
  }
}

export function sheetUrl({ id }: Pick<Active, 'id'>): string {
  return url(`/tools/character/?character=${encodeURIComponent(id)}`);
}
