import { tablesLoader, tablesUrl } from '../../../calculators/character/tables-url.ts';
import { takeSnapshot } from '../../../calculators/character/take-snapshot.ts';
import { LOCAL, writeItem } from '../../../lib/storage/index.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { sheetOf } from '../../../rules/character/sheet.ts';
import { readSaved } from '../storage/characters.ts';
import { characterReader } from '../storage/file.ts';
import { upgradeAllSaved } from '../storage/upgrade.ts';
import type { Active } from './snapshot.ts';

export const loadRulebook: () => Promise<Rulebook> = tablesLoader(tablesUrl('rulebook'));

/** Makes the active character's snapshot from its record, with this build's code and tables. */
export async function refreshSnapshot(
  activeCharacter: () => Active | undefined,
  keep: boolean,
): Promise<Active | undefined> {
  const book = await loadRulebook();
  // Read after the wait, during which another tab may have changed who is active.
  const active = activeCharacter();
  const store = { ...LOCAL, read: characterReader(book) };
  upgradeAllSaved(store);
  const saved = active && readSaved(store, active.id);
  if (!saved) return undefined;
  if (!('character' in saved)) return active;
  const snapshot = takeSnapshot(saved.id, sheetOf(book, saved.character));
  if (keep) writeItem(LOCAL, 'active:1', JSON.stringify(snapshot));
  return { ...active, name: snapshot.name, snapshot };
}
