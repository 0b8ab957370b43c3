// Every change to the party is data that holds its before and after, so that the log can undo it after a reload.

import { UserError } from '../../lib/user-error.ts';
import type { Character, Play } from '../../rules/character/character.ts';
import { withPoolChange } from '../../rules/character/play.ts';
import { harmOf } from '../../rules/party/combatant.ts';
import { type Effect, withEffect } from '../../rules/party/harm.ts';
import { listed } from '../../rules/working.ts';
import { LIMITS } from '../saved-characters/storage/limits.ts';
import { POOL_NAMES } from '../saved-characters/wording.ts';
import { isEqual, type OwnChange } from './apply.ts';
import type { LostRow, PartyRow, RowPool } from './rows.ts';
import type { Change, Entry, Group, KeptCreature, Member, Party } from './storage/schema.ts';
import { effectText } from './wording.ts';

/** What the gamemaster did: its line in the log, and its changes. */
export type Action = Omit<Entry, 'time' | 'changes'> & { changes?: Change[] };

export function harming({ member, name, harm }: PartyRow, effect: Effect): Change {
  const after = withEffect(harm, effect);
  if (after.conditions.length > LIMITS.conditions)
    throw new UserError(`${name} has the limit of ${LIMITS.conditions} conditions. Remove one first.`);
  if (Object.values(after.lost).some((points) => points > LIMITS.points))
    throw new UserError(`${name} cannot lose more than ${LIMITS.points} points in all.`);
  return { kind: 'harm', id: member.id, before: harm, after };
}

/** The changes that give a character's row the `play` of `after`, as when it has paid for a spell or has rested. */
export function playing({ member: { id }, harm, sheet }: PartyRow, after: Character): Change[] {
  const before = (sheet?.character ?? after).play;
  const keys = (Object.keys({ ...before, ...after.play }) as (keyof Play)[]).filter(
    (key) => !(key in harm) && !isEqual(before[key], after.play[key]),
  );
  const changed = (play: Play): Record<string, unknown> => Object.fromEntries(keys.map((key) => [key, play[key]]));
  const changes: OwnChange[] = [
    { kind: 'harm', id, before: harm, after: harmOf(after) },
    { kind: 'play', id, before: changed(before), after: changed(after.play) },
  ];
  return changes.filter((change) => !isEqual(change.before, change.after));
}

export function groupOf({ groups }: Party, name: string): Group {
  return groups.find((group) => group.name === name) ?? { name, isWaiting: false, note: '' };
}

/** Changes a group's record, or with null drops it. */
export function regrouping(party: Party, name: string, changes: Partial<Group> | null): Change {
  const before = party.groups.find((group) => group.name === name) ?? null;
  return { kind: 'group', before, after: changes && { ...groupOf(party, name), ...changes } };
}

export const keptNamed = ({ creatures }: Party, name: string): KeptCreature | undefined =>
  creatures.find((kept) => kept.name.toLowerCase() === name.toLowerCase());

/** Keeps a creature in place of any of that name, or with null forgets it. */
export function keeping(party: Party, name: string, creature: KeptCreature['creature'] | null): Change {
  return { kind: 'kept', before: keptNamed(party, name) ?? null, after: creature && { name, creature } };
}

/** Does something to one combatant, and says what it did. */
export function affecting(row: PartyRow, effect: Effect): Action {
  return { text: `${row.name}: ${effectText(row, effect)}`, changes: [harming(row, effect)] };
}

/** Gains some of a pool, or loses a negative amount. */
export function changingPool(row: PartyRow, id: RowPool['id'], by: number): Action {
  if (id !== 'ritual' || !row.sheet) return affecting(row, { lose: { [id]: -by } });
  const after = withPoolChange(row.sheet, id, by);
  const text = `${row.name}: ${POOL_NAMES[id]} ${row.sheet.character.play.ritualPoints} to ${after.play.ritualPoints}.`;
  return { text, changes: playing(row, after) };
}

/** Puts another member in this one's place, or with null removes it. */
export function replacing(party: Party, id: string, after: Member | null): Change {
  const place = party.members.findIndex((member) => member.id === id);
  const before = party.members[place];
  if (!before) throw new UserError('That combatant is no longer on the page.');
  return { kind: 'member', place, before, after };
}

/** The last goes first, so that the places of the others hold. */
export function removing(party: Party, rows: (PartyRow | LostRow)[]): Action {
  const changes = rows.map(({ member }) => replacing(party, member.id, null)).reverse();
  return { text: `Removed ${listed(rows.map(({ name }) => name))}.`, changes };
}
