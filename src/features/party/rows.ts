import { nameOf } from '../../calculators/character/model.ts';
import { groupBy } from '../../lib/group-by.ts';
import { readItem } from '../../lib/storage/index.ts';
import { messageOf } from '../../lib/user-error.ts';
import type { Check } from '../../rules/character/checks.ts';
import { PIETY } from '../../rules/character/magic-and-piety.ts';
import type { Rulebook } from '../../rules/character/rulebook.ts';
import { type Sheet, sheetOf } from '../../rules/character/sheet.ts';
import { type Combatant, combatantOf, type Harm, harmOf, type PoolId, powersOf } from '../../rules/party/combatant.ts';
import { creatureCombatant, creaturePhaseNumbers } from '../../rules/party/creature.ts';
import { type Status, statusOf } from '../../rules/party/harm.ts';
import { type PhaseNumbers, phaseNumbersOf } from '../../rules/party/phases.ts';
import { type CharacterStore, listSaved, readSaved } from '../saved-characters/storage/characters.ts';
import type { Member } from './storage/schema.ts';

export interface RowPool {
  id: PoolId | 'ritual';
  now: number;
  most: number;
}

/** A member of the party with all its numbers worked out. */
export interface PartyRow {
  member: Member;
  name: string;
  /** A creature has none. */
  sheet?: Sheet;
  /** The id under which a saved character is stored now. */
  savedId?: string;
  combatant: Combatant;
  harm: Harm;
  status: Status;
  numbers: PhaseNumbers;
  /** The combatant's pools, and any ritual points. */
  pools: RowPool[];
  /** The spells, invocations and talents that it has learnt, with those that it can use now first. */
  powers: Check[];
}

/** A member whose character is deleted or cannot be read. */
export interface LostRow {
  member: Member;
  name: string;
  cause: string;
}

export const isRow = (row: PartyRow | LostRow): row is PartyRow => 'combatant' in row;
export const isStanding = ({ status }: PartyRow): boolean => status === 'standing';

export const idOf = ({ member }: PartyRow | LostRow): string => member.id;

export function inGroups<Item extends PartyRow | LostRow>(rows: Item[]): [string, Item[]][] {
  return [...groupBy(rows, ({ member }) => member.group)];
}

/** What a character's row and a creature's have in common. */
function figuresOf(combatant: Combatant): Pick<PartyRow, 'combatant' | 'status' | 'pools'> {
  const pools = Object.entries(combatant.pools).map(([id, pool]) => ({ id: id as PoolId, ...pool }));
  return { combatant, status: statusOf(combatant), pools };
}

function characterRow(member: Member, sheet: Sheet): PartyRow {
  const { character, devotion, skills } = sheet;
  const row = { member, name: nameOf(character), sheet, harm: harmOf(character), ...figuresOf(combatantOf(sheet)) };
  const now = character.play.ritualPoints;
  if (now > 0 || skills.line(PIETY).level > 0) row.pools.push({ id: 'ritual', now, most: devotion.ritualPoints.value });
  return { ...row, numbers: phaseNumbersOf(sheet), powers: powersOf(sheet) };
}

function savedRow(store: CharacterStore, book: Rulebook, member: Member & { kind: 'saved' }): PartyRow | LostRow {
  const own = readSaved(store, member.character);
  const binned = readSaved(store, member.character, 'bin');
  // An import of the character's file takes its row, but not while the character itself is in the bin.
  const candidates = own || binned ? [] : listSaved(store);
  const saved = own ?? candidates.find((each) => 'character' in each && each.character.identity === member.identity);
  if (saved && 'character' in saved)
    return { ...characterRow(member, sheetOf(book, saved.character)), savedId: saved.id };
  if (saved) return { member, name: 'Unreadable character', cause: saved.cause };
  return binned && 'character' in binned
    ? { member, name: nameOf(binned.character), cause: 'It is in the character builder’s bin.' }
    : { member, name: 'Deleted character', cause: 'It is no longer saved in this browser.' };
}

function rowOf(store: CharacterStore, book: Rulebook, member: Member): PartyRow | LostRow {
  if (member.kind === 'creature') {
    const { name, creature, harm } = member;
    const combatant = creatureCombatant(book.armourTables, creature, harm);
    return { member, name, harm, ...figuresOf(combatant), numbers: creaturePhaseNumbers(creature), powers: [] };
  }
  try {
    if (member.kind === 'saved') return savedRow(store, book, member);
    return characterRow(member, sheetOf(book, store.read(member.file)));
  } catch (error) {
    return { member, name: 'Unreadable character', cause: messageOf(error) };
  }
}

/** Makes the function that works out the rows. A row whose member and character are unchanged stays the same object. */
export function rowMaker(store: CharacterStore, book: Rulebook): (members: Member[]) => (PartyRow | LostRow)[] {
  let known = new Map<string, PartyRow | LostRow>();
  return (members) => {
    const made = members.map((member): [string, PartyRow | LostRow] => {
      const stored = member.kind === 'saved' ? readItem(store, `character:${member.character}`) : '';
      const key = JSON.stringify(member) + stored;
      // A character that is not under its own id has to be looked for again.
      return [key, (stored !== null && known.get(key)) || rowOf(store, book, member)];
    });
    known = new Map(made);
    return made.map(([, row]) => row);
  };
}
