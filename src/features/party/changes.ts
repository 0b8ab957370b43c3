// Every change to the party is data that holds its before and after, so that the log can undo it after a reload.

import { UserError } from '../../lib/user-error.ts';
import { withPlay } from '../../rules/character/changes.ts';
import type { Character, Play } from '../../rules/character/character.ts';
import { withPoolChange } from '../../rules/character/play.ts';
import { type Harm, harmOf, type PoolId, withHarm } from '../../rules/party/combatant.ts';
import { type Effect, withEffect } from '../../rules/party/harm.ts';
import { writeCharacter } from '../saved-characters/storage/file.ts';
import { LIMITS } from '../saved-characters/storage/limits.ts';
import { POOL_NAMES } from '../saved-characters/wording.ts';
import type { LostRow, Row, RowPool } from './rows.ts';
import type { Change, Entry, Group, KeptCreature, Member, Party } from './storage/schema.ts';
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

/** A change to one combatant, which for a saved character is made on its own sheet. */
export type OwnChange = Change & { kind: 'harm' | 'play' };
export const isOwnChange = (change: Change): change is OwnChange => change.kind === 'harm' || change.kind === 'play';

/** Whether two pieces of JSON are equal, whatever the order of their keys. */
function isEqual(...pair: [unknown, unknown]): boolean {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return JSON.stringify(pair[0], sorted) === JSON.stringify(pair[1], sorted);
}

/** The changes that give a character's row the `play` of `after`, as when it has paid for a spell or has rested. */
export function playing({ member: { id }, harm, sheet }: Row, after: Character): Change[] {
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
export function affecting(row: Row, effect: Effect): Action {
  return { text: `${row.name}: ${effectText(row, effect)}`, changes: [harming(row, effect)] };
}

/** Gains some of a pool, or loses a negative amount. */
export function changingPool(row: Row, id: RowPool['id'], by: number): Action {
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
export function removing(party: Party, rows: (Row | LostRow)[]): Change[] {
  return rows.map(({ member }) => replacing(party, member.id, null)).reverse();
}

export function reversed(changes: Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }) as Change).reverse();
}

const playKeysOf = ({ before, after }: Change & { kind: 'play' }): (keyof Play)[] =>
  Object.keys({ ...before, ...after }) as (keyof Play)[];

/** Whether something that a change would set has since been changed on the character's own sheet. */
export function isOvertaken({ play }: Character, change: OwnChange): boolean {
  const values: unknown[][] =
    change.kind === 'play'
      ? playKeysOf(change).map((key) => [play[key], change.before[key], change.after[key]])
      : (Object.keys(play.lost) as PoolId[]).map((id) => [
          play.lost[id],
          change.before.lost[id],
          change.after.lost[id],
        ]);
  return values.some(
    ([now, before, after]) => !isEqual(before, after) && !isEqual(now, before) && !isEqual(now, after),
  );
}

/** Sets only what the change is about, and only where it is still as the change found it. */
function harmAfter(harm: Harm, { before, after }: Change & { kind: 'harm' }): Harm {
  const ids = (Object.keys(harm.lost) as PoolId[]).filter((id) => harm.lost[id] === before.lost[id]);
  return withEffect(harm, {
    lose: Object.fromEntries(ids.map((id) => [id, after.lost[id] - before.lost[id]])),
    add: after.conditions.filter((added) => !before.conditions.some((each) => isEqual(each, added))),
    remove: before.conditions.flatMap(({ name }) => (after.conditions.some((each) => each.name === name) ? [] : name)),
  });
}

export function characterAfter(character: Character, change: OwnChange): Character {
  if (change.kind === 'harm') return withHarm(character, harmAfter(harmOf(character), change));
  const keys = playKeysOf(change).filter((key) => isEqual(character.play[key], change.before[key]));
  return withPlay(character, Object.fromEntries(keys.map((key) => [key, change.after[key]])));
}

/** A list in the order of its names, with one item taken out, put in, or both. */
function withNamed<Item extends { name: string }>(
  list: Item[],
  change: Record<'before' | 'after', Item | null>,
): Item[] {
  const { before, after } = change;
  const others = list.filter(({ name }) => name !== before?.name && name !== after?.name);
  return [...others, ...(after ? [after] : [])].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** The party after a change. A saved character is not in the party, so its own changes are left to the caller. */
export function partyAfter(party: Party, change: Change, read: (file: string) => Character): Party {
  if (change.kind === 'phase') return { ...party, phase: change.after };
  if (change.kind === 'group') return { ...party, groups: withNamed(party.groups, change) };
  if (change.kind === 'kept') return { ...party, creatures: withNamed(party.creatures, change) };
  if (change.kind === 'member') {
    const { place, before, after } = change;
    return { ...party, members: party.members.toSpliced(place, before ? 1 : 0, ...(after ? [after] : [])) };
  }
  const members = party.members.map((member) => {
    if (member.id !== change.id || member.kind === 'saved') return member;
    if (member.kind === 'creature')
      return change.kind === 'harm' ? { ...member, harm: harmAfter(member.harm, change) } : member;
    const file = writeCharacter(characterAfter(read(member.file), change));
    // This throws if the change has made a file that could not be opened again.
    read(file);
    return { ...member, file };
  });
  return { ...party, members };
}
