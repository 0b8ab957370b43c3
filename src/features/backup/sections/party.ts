import { ifPossible } from '../../../lib/storage/index.ts';
import { counted, formatNumber } from '../../../lib/text.ts';
import type { PoolId } from '../../../rules/party/combatant.ts';
import { idOf, isRow, type LostRow, type Row, rowMaker } from '../../party/rows.ts';
import { type Member, NO_PARTY, type Party } from '../../party/storage/schema.ts';
import {
  joining,
  mapMembers,
  partyFrom,
  partyText,
  readParty,
  refuseTooMany,
  storedParty,
  storeParty,
  withEntry,
  withNewestCopies,
} from '../../party/storage/store.ts';
import { changesBetween } from '../../saved-characters/storage/describe.ts';
import { POOL_NAMES } from '../../saved-characters/wording.ts';
import { addedAndRemoved, type Context, type Difference, type Outcome, type RestoreSection } from './section.ts';

const TITLE = 'The party';

/** Points each saved character's row, in the log too, at the id that the character has in this browser. */
function withLocalIds(party: Party, ids: Context['ids']): Party {
  return mapMembers(party, (member) =>
    member.kind === 'saved' ? { ...member, character: ids.get(member.character) ?? member.character } : member,
  );
}

function harmChanges({ combatant: here }: Row, { combatant: backup }: Row): string[] {
  const pools = Object.entries(here.pools).flatMap(([id, { now }]) => {
    const next = backup.pools[id as PoolId]?.now ?? now;
    return next === now ? [] : `${POOL_NAMES[id as PoolId]} ${formatNumber(now)} to ${formatNumber(next)}`;
  });
  return [...pools, ...addedAndRemoved(here.conditions, backup.conditions, String, (text) => `“${text}”`)];
}

function rowChanges({ book }: Context, here: Row | LostRow, backup: Row | LostRow | undefined): string[] {
  if (!backup || JSON.stringify(here.member) === JSON.stringify(backup.member)) return [];
  const changes = here.member.group === backup.member.group ? [] : [`Moves to ${backup.member.group}`];
  if (isRow(here) && isRow(backup)) {
    const [mine, theirs] = [here.sheet?.character, backup.sheet?.character];
    changes.push(...(mine && theirs ? changesBetween(book(), mine, theirs) : harmChanges(here, backup)));
  }
  return [`${here.name}: ${changes.join('; ') || 'other numbers'}`];
}

function logChange(here: Party, backup: Party): string[] {
  if (JSON.stringify([here.log, here.undone]) === JSON.stringify([backup.log, backup.undone])) return [];
  const summary = ({ log }: Party): string =>
    counted(log.length, 'entry', 'entries') + (log.length > 0 ? `, ending “${log.at(-1)?.text}”` : '');
  return [`Replaces the log (${summary(here)}) with the backup’s (${summary(backup)})`];
}

function changesOf(context: Context, here: Party, backup: Party): string[] {
  const rowsOf = rowMaker(context.store, context.book());
  const [rows, others] = [rowsOf(here.members), rowsOf(backup.members)];
  return [
    ...addedAndRemoved(rows, others, idOf, ({ name }) => name),
    ...rows.flatMap((row) =>
      rowChanges(
        context,
        row,
        others.find((other) => idOf(other) === idOf(row)),
      ),
    ),
    ...(JSON.stringify(here.phase) === JSON.stringify(backup.phase) ? [] : ['Goes to the backup’s phase']),
    ...logChange(here, backup),
  ];
}

/** The members whom a party lacks. A saved character has one row at most. */
function lackedBy({ members }: Party, wanted: Member[]): Member[] {
  const keys = (member: Member): string[] => [
    member.id,
    ...(member.kind === 'saved' ? [`saved ${member.character}`] : []),
  ];
  const present = new Set(members.flatMap(keys));
  return wanted.filter((member) => !keys(member).some((key) => present.has(key)));
}

export const restoreParty: RestoreSection = (context, section) => {
  const { store } = context;
  const backup = withLocalIds(withNewestCopies(store, partyFrom(section)), context.ids);
  const take = (): void => storeParty(store, partyText(backup));
  const stored = storedParty(store);
  const here = stored === null ? NO_PARTY : ifPossible(() => withNewestCopies(store, readParty(stored)));
  const report = (said: string[], differences: Difference[] = []): Outcome => ({ said, problems: [], differences });
  if (!here) return report([], [{ title: TITLE, changes: ['Replaces a party that cannot be read'], take }]);
  if (partyText(here) === partyText(backup)) return report(['The party is the same.']);
  if (partyText(here) === partyText(NO_PARTY)) {
    take();
    return report([`Restored ${counted(backup.members.length, 'combatant')} to the party tracker.`]);
  }

  /** Adds the combatants that the party lacks, as one entry of its own log. */
  function keepBoth(): void {
    const party = readParty(storedParty(store) ?? partyText(NO_PARTY));
    const lacking = lackedBy(party, backup.members);
    const members = [...party.members, ...lacking];
    refuseTooMany(members);
    const text = `Restored ${counted(lacking.length, 'combatant')} from a backup.`;
    const entry = { time: Date.now(), text, changes: joining(party, lacking) };
    storeParty(store, partyText(withEntry({ ...party, members }, entry)));
  }
  const changed = { here: here.log.at(-1)?.time, backup: backup.log.at(-1)?.time };
  const canJoin = here.members.length > 0 && lackedBy(here, backup.members).length > 0;
  const changes = changesOf(context, here, backup);
  return report([], [{ title: TITLE, changed, changes, take, ...(canJoin && { keepBoth }) }]);
};
