// Makes a change, or takes it back. What has been changed elsewhere since is left as it is.

import { withPlay } from '../../rules/character/changes.ts';
import type { Character, Play } from '../../rules/character/character.ts';
import { type Harm, harmOf, type PoolId, withHarm } from '../../rules/party/combatant.ts';
import { withEffect } from '../../rules/party/harm.ts';
import { writeCharacter } from '../saved-characters/storage/file.ts';
import type { Change, Party } from './storage/schema.ts';

/** A change to one combatant, which for a saved character is made on its own sheet. */
export type OwnChange = Change & { kind: 'harm' | 'play' };
export const isOwnChange = (change: Change): change is OwnChange => change.kind === 'harm' || change.kind === 'play';

/** Whether two pieces of JSON are equal, whatever the order of their keys. */
export function isEqual(...pair: [unknown, unknown]): boolean {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return JSON.stringify(pair[0], sorted) === JSON.stringify(pair[1], sorted);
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
