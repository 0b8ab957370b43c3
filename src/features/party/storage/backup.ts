import type { HasStorage } from '../../../lib/storage/index.ts';
import { counted } from '../../../lib/text.ts';
import { messageOf } from '../../../lib/user-error.ts';
import { NO_PARTY } from './schema.ts';
import {
  joining,
  partyFrom,
  partyText,
  readParty,
  refuseTooMany,
  storedParty,
  storeParty,
  withEntry,
} from './store.ts';

export interface RestoredParty {
  added: number;
  /** Why it was left out. */
  problem: string;
}

/** A browser with no party takes the backup's whole, with its log. Any other gains the combatants that it lacks. */
export function restoreParty(store: HasStorage, section: unknown): RestoredParty {
  try {
    const restored = partyFrom(section);
    const stored = storedParty(store);
    const party = stored === null ? NO_PARTY : readParty(stored);
    const lacking = restored.members.filter(
      (member) =>
        !party.members.some(
          (own) =>
            own.id === member.id ||
            (own.kind === 'saved' && member.kind === 'saved' && own.identity === member.identity),
        ),
    );
    const members = [...party.members, ...lacking];
    refuseTooMany(members);
    const text = `Restored ${counted(lacking.length, 'combatant')} from a backup.`;
    const entry = { time: Date.now(), text, changes: joining(party, lacking) };
    if (stored === null) storeParty(store, partyText(restored));
    else if (lacking.length > 0) storeParty(store, partyText(withEntry({ ...party, members }, entry)));
    return { added: lacking.length, problem: '' };
  } catch (error) {
    return { added: 0, problem: `The party was not restored. ${messageOf(error)}` };
  }
}
