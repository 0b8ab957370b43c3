// The part of the log that the players may read.
import type { Change, Entry, Party } from './storage/schema.ts';

/** Whether an entry is play at the table, as opposed to setting it up. */
const isPlay = ({ blow, caster, changes }: Entry): boolean =>
  Boolean(blow ?? caster) || changes.some((change) => change.kind === 'phase' && change.after);

/**
 * Leaves out secret entries, the list of kept creatures, and all that was done to a group before the players met it.
 * That includes a group that was added to the fight and set aside before any play, so the log is read from its end.
 */
export function playersLog({ log, members, groups }: Party): Entry[] {
  const groupOf = new Map(members.map(({ id, group }) => [id, group]));
  const waiting = new Set(groups.flatMap(({ name, isWaiting }) => (isWaiting ? name : [])));
  const unmet = new Set<string>();

  function noteWaiting(): void {
    for (const [id, group] of groupOf) if (waiting.has(group)) unmet.add(id);
  }
  function takeBack(change: Change): void {
    if (change.kind === 'group') {
      if (change.after) waiting.delete(change.after.name);
      if (change.before?.isWaiting) waiting.add(change.before.name);
    } else if (change.kind === 'member') {
      if (change.after) groupOf.delete(change.after.id);
      if (change.before) groupOf.set(change.before.id, change.before.group);
    }
  }
  function membersIn(change: Change): string[] {
    if (change.kind === 'member') return [change.before?.id ?? change.after?.id ?? ''];
    if (change.kind === 'group') return [...groupOf.keys()].filter((id) => groupOf.get(id) === change.after?.name);
    return 'id' in change ? [change.id] : [];
  }

  const shown: Entry[] = [];
  for (const entry of log.toReversed()) {
    const { isSecret, changes } = entry;
    if (isPlay(entry)) unmet.clear();
    noteWaiting();
    const ids = changes.flatMap(membersIn);
    const remaining = new Set(groupOf.keys());
    const isAboutUnmet = ids.some((id) => unmet.has(id));
    changes.toReversed().forEach(takeBack);
    const removesWaiting = ids.some((id) => !remaining.has(id) && waiting.has(groupOf.get(id) ?? ''));
    const isAboutKept = changes.length > 0 && changes.every(({ kind }) => kind === 'kept');
    if (!(isSecret || isAboutUnmet || removesWaiting || isAboutKept)) shown.push(entry);
  }
  return shown.reverse();
}
