import { ifPossible, readItem, writeItem } from '../../../lib/storage/index.ts';
import { counted } from '../../../lib/text.ts';
import { isEqual, partyAfter } from '../../party/apply.ts';
import { groupOf, keeping, keptNamed, regrouping } from '../../party/changes.ts';
import { idOf, isRow, type LostRow, type PartyRow, rowMaker } from '../../party/rows.ts';
import { type Change, type Member, NO_PARTY, type Party } from '../../party/storage/schema.ts';
import {
  joining,
  mapMembers,
  partyFrom,
  partyText,
  readParty,
  refuseTooMany,
  withEntry,
  withNewestCopies,
} from '../../party/storage/store.ts';
import { poolChanges } from '../../party/wording.ts';
import { changesBetween } from '../../saved-characters/storage/describe.ts';
import { addedAndRemoved, type Context, type Difference, type Outcome, type RestoreSection } from './section.ts';

const TITLE = 'The party';

/** Points each saved character's row, in the log too, at the id that the character has in this browser. */
function withLocalIds(party: Party, ids: Context['ids']): Party {
  return mapMembers(party, (member) =>
    member.kind === 'saved' ? { ...member, character: ids.get(member.character) ?? member.character } : member,
  );
}

function harmChanges({ combatant }: PartyRow, backup: PartyRow): string[] {
  const conditions = addedAndRemoved(combatant.conditions, backup.combatant.conditions, String, (text) => `“${text}”`);
  return [...poolChanges(combatant, backup.combatant), ...conditions];
}

function rowChanges({ book }: Context, here: PartyRow | LostRow, backup: PartyRow | LostRow | undefined): string[] {
  if (!backup || isEqual(here.member, backup.member)) return [];
  const changes = here.member.group === backup.member.group ? [] : [`Moves to ${backup.member.group}`];
  if (isRow(here) && isRow(backup)) {
    const [mine, theirs] = [here.sheet?.character, backup.sheet?.character];
    changes.push(...(mine && theirs ? changesBetween(book(), mine, theirs) : harmChanges(here, backup)));
  }
  return [`${here.name}: ${changes.join('; ') || 'other numbers'}`];
}

function logChange(here: Party, backup: Party): string[] {
  if (isEqual([here.log, here.undone], [backup.log, backup.undone])) return [];
  const summary = ({ log }: Party): string =>
    counted(log.length, 'entry', 'entries') + (log.length > 0 ? `, ending “${log.at(-1)?.text}”` : '');
  return [`Replaces the log (${summary(here)}) with the backup’s (${summary(backup)})`];
}

/** How the groups' records and the kept creatures differ. */
function preparedChanges(here: Party, backup: Party): string[] {
  const groups = [...new Set(backup.members.map(({ group }) => group))].flatMap((name) => {
    const [mine, theirs] = [groupOf(here, name), groupOf(backup, name)];
    const place =
      mine.isWaiting === theirs.isWaiting ? [] : [`${name}: ${theirs.isWaiting ? 'waiting' : 'in the fight'}`];
    return mine.note === theirs.note ? place : [...place, `${name}: another note`];
  });
  const changed = backup.creatures.filter((kept) => !isEqual(keptNamed(here, kept.name) ?? kept, kept));
  const nameOf = ({ name }: { name: string }): string => name;
  return [
    ...groups,
    ...addedAndRemoved(here.creatures, backup.creatures, nameOf, ({ name }) => `the kept creature ${name}`),
    ...changed.map(({ name }) => `The kept creature ${name}: other numbers or notes`),
  ];
}

function changesOf(context: Context, here: Party, backup: Party): string[] {
  const rowsOf = rowMaker(context.store, context.book());
  const [rows, others] = [rowsOf(here.members), rowsOf(backup.members)];
  const byId = new Map(others.map((row) => [idOf(row), row]));
  return [
    ...addedAndRemoved(rows, others, idOf, ({ name }) => name),
    ...rows.flatMap((row) => rowChanges(context, row, byId.get(idOf(row)))),
    ...(isEqual(here.phase, backup.phase) ? [] : ['Goes to the backup’s phase']),
    ...preparedChanges(here, backup),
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

/** The changes that add the combatants and kept creatures that a party lacks. A new group brings its record. */
function merging(party: Party, backup: Party): Change[] {
  const lacking = lackedBy(party, backup.members);
  const isIn = (members: Member[], name: string): boolean => members.some(({ group }) => group === name);
  const groups = backup.groups.filter(({ name }) => isIn(lacking, name) && !isIn(party.members, name));
  return [
    ...joining(party, lacking),
    ...groups.map((group) => regrouping(party, group.name, group)),
    ...backup.creatures.flatMap(({ name, creature }) => (keptNamed(party, name) ? [] : keeping(party, name, creature))),
  ];
}

function restoredText(combatants: number, creatures: number): string {
  const kept = creatures > 0 ? ` and ${counted(creatures, 'kept creature')}` : '';
  return `Restored ${counted(combatants, 'combatant')}${kept}`;
}

export const restoreParty: RestoreSection = (context, section) => {
  const { store } = context;
  const backup = withLocalIds(withNewestCopies(store, partyFrom(section)), context.ids);
  const take = (): void => writeItem(store, 'party', partyText(backup));
  const stored = readItem(store, 'party');
  const here = stored === null ? NO_PARTY : ifPossible(() => withNewestCopies(store, readParty(stored)));
  const report = (said: string[], differences: Difference[] = []): Outcome => ({ said, problems: [], differences });
  if (!here) return report([], [{ title: TITLE, changes: ['Replaces a party that cannot be read'], take }]);
  if (partyText(here) === partyText(backup)) return report(['The party is the same.']);
  if (partyText(here) === partyText(NO_PARTY)) {
    take();
    return report([`${restoredText(backup.members.length, backup.creatures.length)} to the party tracker.`]);
  }

  /** Adds what the party lacks, as one entry of its own log. */
  function keepBoth(): void {
    const party = readParty(readItem(store, 'party') ?? partyText(NO_PARTY));
    const changes = merging(party, backup);
    const merged = changes.reduce((before, change) => partyAfter(before, change, store.read), party);
    refuseTooMany(merged);
    const gained = (list: 'members' | 'creatures'): number => merged[list].length - party[list].length;
    const text = `${restoredText(gained('members'), gained('creatures'))} from a backup.`;
    writeItem(store, 'party', partyText(withEntry(merged, { time: Date.now(), text, changes })));
  }
  const changed = { here: here.log.at(-1)?.time, backup: backup.log.at(-1)?.time };
  const canJoin = here.members.length + here.creatures.length > 0 && merging(here, backup).length > 0;
  const changes = changesOf(context, here, backup);
  return report([], [{ title: TITLE, changed, changes, take, ...(canJoin && { keepBoth }) }]);
};
