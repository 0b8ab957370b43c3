// Every change to the party is data that holds its before and after, so that the log can undo it after a reload.

import { UserError } from '../../lib/user-error.ts';
import type { Character } from '../../rules/character/character.ts';
import { type Harm, harmOf, type PoolId, withHarm } from '../../rules/party/combatant.ts';
import { type Effect, withEffect } from '../../rules/party/harm.ts';
import { writeCharacter } from '../saved-characters/storage/file.ts';
import { LIMITS } from '../saved-characters/storage/limits.ts';
import type { LostRow, Row } from './rows.ts';
import type { Change, Entry, Member, Party } from './storage/schema.ts';
import { effectText } from './wording.ts';

/** What the gamemaster did: its line in the log, and its changes. */
export type Action = Omit<Entry, 'time' | 'changes'> & { changes?: Change[] };

export function harming({ member, name, harm }: Row, effect: Effect): Change {
  const after = withEffect(harm, effect);
  if (after.conditions.length > LIMITS.conditions)
    throw new UserError(`${name} has the limit of ${LIMITS.conditions} conditions. Remove one first.`);
  if (Object.values(after.lost).some((points) => points > LIMITS.points))
    throw new UserError(`${name} cannot lose more than ${LIMITS.points} points in all.`);
  return { kind: 'harm', id: member.id, before: harm, after };
}

/** Does something to one combatant, and says what it did. */
export function affecting(row: Row, effect: Effect): Action {
  return { text: `${row.name}: ${effectText(row, effect)}`, changes: [harming(row, effect)] };
}

/** Puts another member in this one's place, or with null removes it. */
export function replacing(party: Party, id: string, after: Member | null): Change {
  const place = party.members.findIndex((member) => member.id === id);
  const before = party.members[place];
  if (!before) throw new UserError('That combatant is no longer on the page.');
  return { kind: 'member', place, before, after };
}

/** The last goes first, so that the places of the others hold. */
export function removing(party: Party, rows: (Row | LostRow)[]): Change[] {
  return rows.map(({ member }) => replacing(party, member.id, null)).reverse();
}

export function reversed(changes: Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }) as Change).reverse();
}

/** The pools that a change would set, but which have since been changed on the character's own sheet. */
export function overtaken({ lost }: Harm, { before, after }: Change & { kind: 'harm' }): PoolId[] {
  const ids = Object.keys(lost) as PoolId[];
  return ids.filter(
    (id) => before.lost[id] !== after.lost[id] && ![before.lost[id], after.lost[id]].includes(lost[id]),
  );
}

/** Sets only what the change is about, and only where it is still as the change found it. */
export function harmAfter(harm: Harm, { before, after }: Change & { kind: 'harm' }): Harm {
  const ids = (Object.keys(harm.lost) as PoolId[]).filter((id) => harm.lost[id] === before.lost[id]);
  return withEffect(harm, {
    lose: Object.fromEntries(ids.map((id) => [id, after.lost[id] - before.lost[id]])),
    add: after.conditions.filter((text) => !before.conditions.includes(text)),
    remove: before.conditions.filter((text) => !after.conditions.includes(text)),
  });
}

export const characterAfter = (character: Character, change: Change & { kind: 'harm' }): Character =>
  withHarm(character, harmAfter(harmOf(character), change));

/** The party after a change. The harm of a saved character is not in the party, so it is left to the caller. */
export function partyAfter(party: Party, change: Change, read: (file: string) => Character): Party {
  if (change.kind === 'phase') return { ...party, phase: change.after };
  if (change.kind === 'member') {
    const { place, before, after } = change;
    return { ...party, members: party.members.toSpliced(place, before ? 1 : 0, ...(after ? [after] : [])) };
  }
  const members = party.members.map((member) => {
    if (member.id !== change.id || member.kind === 'saved') return member;
    if (member.kind === 'creature') return { ...member, harm: harmAfter(member.harm, change) };
    return { ...member, file: writeCharacter(characterAfter(read(member.file), change)) };
  });
  return { ...party, members };
}
