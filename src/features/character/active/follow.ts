import { showsHandbook } from '#settings';
import { hasKey, LOCAL } from '../../../lib/storage/best-effort.ts';
import { hasCharacter } from '../../../ui/loading-state.ts';

/** Loads the script that fills in the calculators, once there may be an active character. Every page carries this. */
export function followActiveCharacter(): void {
  if (!showsHandbook) return;
  const load = (): unknown => document.querySelector('astro-island') && import('./fill.tsx');
  const loadIfActive = (): unknown => hasKey(LOCAL, 'active:1') && load();
  if (hasCharacter()) load();
  addEventListener('storage', loadIfActive);
  addEventListener('pageshow', ({ persisted }) => persisted && loadIfActive());
}
