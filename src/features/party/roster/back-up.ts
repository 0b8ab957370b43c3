import { backups, restoreFile } from '../../../lib/backup.ts';
import { messageOf } from '../../../lib/user-error.ts';
import type { PartyState } from '../party-state.ts';

/** Downloads the same backup as the character builder does, with the party as this tab has it. */
export function backUp(state: PartyState): boolean {
  return state.attempt(() => backups().backUp({ unsaved: { party: state.unsavedText } }));
}

export async function restore(state: PartyState, file: File): Promise<void> {
  state.problem = await restoreFile(file).then(() => '', messageOf);
  state.onChange();
}
