import { showsHandbook } from '#settings';
import { hasCharacter } from '../../../ui/loading-state.ts';

/** Loads the script that fills in the calculators, once there may be an active character. Every page carries this. */
export function followActiveCharacter(): void {
  if (!showsHandbook) return;
  const load = (): unknown => document.querySelector('astro-island') && localStorage.length && import('./fill.tsx');
  if (hasCharacter()) load();
  addEventListener('storage', load);
  addEventListener('pageshow', ({ persisted }) => persisted && load());
}
