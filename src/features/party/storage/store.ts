import { ifPossible } from '../../../lib/storage/index.ts';
import { UserError } from '../../../lib/user-error.ts';
import { sum } from '../../../rules/rounding.ts';
import type { CharacterStore } from '../../saved-characters/storage/characters.ts';
import { isNewestVersion, writeCharacter } from '../../saved-characters/storage/file.ts';
import { parseJson, refuseNewer } from '../../saved-characters/storage/format.ts';
import { type Change, type Entry, type Member, PARTY_LIMITS, type Party, partySchema } from './schema.ts';

const VERSION = 2;

export const partyText = (party: Party): string => JSON.stringify({ version: VERSION, ...party });

/**
 * Version 1 had every group in the fight and kept no creatures. Its lists of `conditions`, in the members and all through
 * the log, held bare names.
 */
function fromVersion1(file: unknown): unknown {
  const named = (key: string, value: unknown): unknown =>
    key === 'conditions' && Array.isArray(value) ? value.map((name) => ({ name })) : value;
  return { ...JSON.parse(JSON.stringify(file), named), groups: [], creatures: [] };
}

/** Reads the stored value or a backup's section, or throws a `UserError`. */
export function partyFrom(file: unknown): Party {
  const { version }: { version?: unknown } = Object(file);
  if (typeof version === 'number') refuseNewer(version, VERSION);
  const party = partySchema.safeParse(version === 1 ? fromVersion1(file) : version === VERSION && file).data;
  if (!party) throw new UserError('It is damaged.');
  return party;
}

export const readParty = (text: string): Party => partyFrom(parseJson(text));

export function refuseTooMany({ members, creatures }: Party): void {
  if (creatures.length > PARTY_LIMITS.creatures)
    throw new UserError(`The page keeps at most ${PARTY_LIMITS.creatures} creatures. Forget some first.`);
  if (members.length > PARTY_LIMITS.members)
    throw new UserError(`The page holds at most ${PARTY_LIMITS.members} combatants. Remove some first.`);
  if (sum(members.map((member) => (member.kind === 'copy' ? member.file.length : 0))) > PARTY_LIMITS.copies)
    throw new UserError('The characters’ files would pass 1 MB together. Remove some first.');
}

/** The changes that add these members after the others. */
export function joining(party: Party, members: Member[]): Change[] {
  return members.map((after, at) => ({ kind: 'member', place: party.members.length + at, before: null, after }));
}

/** Adds an entry, and drops the oldest that are past the limits. What was undone can then no longer be redone. */
export function withEntry(party: Party, entry: Entry): Party {
  let size = 0;
  const tooOld = party.log.findLastIndex((each) => {
    size += JSON.stringify(each).length;
    return size > PARTY_LIMITS.logSize;
  });
  return { ...party, log: [...party.log.slice(tooOld + 1), entry].slice(-PARTY_LIMITS.entries), undone: [] };
}

/** Rewrites every member, also those that the log holds. */
export function mapMembers(party: Party, rewrite: (member: Member) => Member): Party {
  const inEntry = (entry: Entry): Entry => ({
    ...entry,
    changes: entry.changes.map((change) =>
      change.kind === 'member'
        ? { ...change, before: change.before && rewrite(change.before), after: change.after && rewrite(change.after) }
        : change,
    ),
  });
  const { members, log, undone } = party;
  return { ...party, members: members.map(rewrite), log: log.map(inEntry), undone: undone.map(inEntry) };
}

/** A copy in an older format has no record of its prices, so it is rewritten. One that cannot be read is left. */
export function withNewestCopies({ read }: CharacterStore, party: Party): Party {
  return mapMembers(party, (member) =>
    member.kind === 'copy' && !isNewestVersion(member.file)
      ? { ...member, file: ifPossible(() => writeCharacter(read(member.file))) ?? member.file }
      : member,
  );
}
