// The ways in which a character comes into the party: saved here, made as an opponent, or sent by a player.

import { nameOf } from '../../../calculators/character/model.ts';
import { BACKUP_BYTES, isBackup } from '../../../lib/backup.ts';
import { textOf } from '../../../lib/files.ts';
import type { Reader } from '../../../lib/query/reader.ts';
import { messageOf, NOT_LOADED_TEXT, UserError } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { withHarm } from '../../../rules/party/combatant.ts';
import { countOf, MAX_OPPONENTS, type OpponentGroup } from '../../../rules/party/opponents.ts';
import { listed } from '../../../rules/working.ts';
import { type CharacterStore, newId } from '../../saved-characters/storage/characters.ts';
import { writeCharacter } from '../../saved-characters/storage/file.ts';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { SHARE_PREFIX, sharedText } from '../../saved-characters/storage/share-link.ts';
import { type Action, groupOf, regrouping, replacing } from '../changes.ts';
import type { PartyState } from '../party-state.ts';
import type { PartyRow } from '../rows.ts';
import { type Member, PARTY_LIMITS } from '../storage/schema.ts';
import { joining } from '../storage/store.ts';

export const [PLAYERS, OPPONENTS] = ['Party', 'Opponents'];

export const namesOfGroups = ({ party }: PartyState): Set<string> => new Set(party.members.map(({ group }) => group));

/** The group that new combatants join. `isWaiting` is true if it is a new one that is to wait. */
export interface Place {
  group: string;
  isWaiting?: boolean;
}

/** A new group of opponents can be made to wait. One that exists stays as it is. */
export function readPlace(read: Reader, state: PartyState, usual: string): Place {
  const group = read.text('group', { label: 'Group', placeholder: usual, maxLength: PARTY_LIMITS.name }) || usual;
  const field = read.fields.get('group');
  if (field && groupOf(state.party, group).isWaiting) field.hint = 'It is waiting.';
  const mayWait = usual === OPPONENTS && !namesOfGroups(state).has(group);
  return { group, isWaiting: mayWait && read.flag('waiting', { label: 'Waiting, for later' }) };
}

export const readCount = (read: Reader): number =>
  read.whole('number', { label: 'How many', min: 1, max: MAX_OPPONENTS, default: 1 });

export const copyOf = (character: Character, group: string, id = newId()): Member => ({
  kind: 'copy',
  id,
  group,
  file: writeCharacter(character),
});

/** How long opponents are made for, before the browser gets a turn to draw and to answer a tap. */
const BATCH_MS = 80;

/**
 * New opponents, numbered on from those who are already on the page. `onBatch` is given those made so far, and
 * stops the work by returning false. It rejects with a `UserError` if the generator's script does not load.
 */
export async function opponentsFor(
  state: PartyState,
  groups: OpponentGroup[],
  seed: number,
  onBatch = (_made: Character[]): boolean => true,
): Promise<Character[]> {
  const { makeOpponents } = await import('../../../rules/party/make-opponents.ts').catch(() => {
    throw new UserError(NOT_LOADED_TEXT);
  });
  const taken = state.rows.map(({ name }) => name);
  const made: Character[] = [];
  let until = performance.now() + BATCH_MS;
  for (const character of makeOpponents(state.book, groups, seed, taken)) {
    made.push(character);
    if (made.length < countOf(groups) && performance.now() < until) continue;
    if (!onBatch(made)) break;
    await new Promise((resume) => setTimeout(resume));
    until = performance.now() + BATCH_MS;
  }
  return made;
}

export function adding({ party }: PartyState, members: Member[], names: string[], place?: Place, note = ''): Action {
  const waiting = place?.isWaiting ? [regrouping(party, place.group, { isWaiting: true })] : [];
  return { text: `Added ${listed(names)}${note}.`, changes: [...joining(party, members), ...waiting] };
}

export function addingCopies(state: PartyState, characters: Character[], place: Place, note = ''): Action {
  const members = characters.map((character) => copyOf(character, place.group));
  return adding(state, members, characters.map(nameOf), place, note);
}

/** Puts another version of a character in its row. It brings its own wounds and conditions, unless the row's are kept. */
export function updating(state: PartyState, id: string, character: Character, keepsHarm: boolean): Action {
  const { name, member, harm } = state.rowOf(id);
  const after = copyOf(keepsHarm ? withHarm(character, harm) : character, member.group, id);
  return { text: `Updated ${name}.`, changes: [replacing(state.party, id, after)] };
}

/** A link or a file, by the name under which its faults are reported. */
export type Source = [name: string, text: () => Promise<string>];

/** Finds every shared character's link in pasted text, such as a stretch of chat. */
export function linksIn(text: string): Source[] {
  const fragments = text.match(new RegExp(`${SHARE_PREFIX}[\\w-]*`, 'g')) ?? [];
  return fragments.map((fragment, at) => [`Link ${at + 1}`, () => sharedText(fragment)]);
}

export function fileSource(file: File): Source {
  async function read(): Promise<string> {
    const text = await textOf(file, BACKUP_BYTES);
    if (isBackup(text)) throw new UserError('It is a backup. Choose Restore a backup, under the list of combatants.');
    return text;
  }
  return [`“${file.name}”`, read];
}

/** Reads each source by itself, so that a damaged one does not stop the others. */
export async function readSources(store: CharacterStore, sources: Source[]): Promise<[Character[], faults: string[]]> {
  const [characters, faults]: [Character[], string[]] = [[], []];
  for (const [name, text] of sources) {
    try {
      characters.push(store.read(await text()));
    } catch (error) {
      faults.push(`${name} was left out. ${messageOf(error)}`);
    }
  }
  return [characters, faults];
}

/** A file from before identities has none, and is known by its name. */
const isSame = (one: Character, other: Character): boolean =>
  one.identity && other.identity ? one.identity === other.identity : one.name === other.name && one.race === other.race;

/** The rows that may be this character. There are several once it has been added as another person. */
export const rowsLike = (rows: PartyRow[], character: Character): PartyRow[] =>
  rows.filter(({ sheet }) => sheet && isSame(sheet.character, character));

/**
 * Sorts characters by whether they look like someone in the party, since only the gamemaster can tell if they are. Of
 * several who look alike, the last in the list is the fresh one.
 */
export function sortArrivals(rows: PartyRow[], characters: Character[]): Record<'fresh' | 'doubtful', Character[]> {
  const isFresh = (character: Character): boolean =>
    rowsLike(rows, character).length === 0 && characters.findLast((other) => isSame(character, other)) === character;
  return { fresh: characters.filter(isFresh), doubtful: characters.filter((character) => !isFresh(character)) };
}

/** Adds a character as another person than any it looks like. If its name is on the page, it is numbered: "Ilsa 2". */
export function addingAnother(state: PartyState, character: Character, group: string): Action {
  const stem = nameOf(character);
  let name = stem;
  for (let count = 2; state.rows.some((row) => row.name === name); count++)
    name = `${stem.slice(0, LIMITS.line - 3)} ${count}`;
  return addingCopies(state, [{ ...character, name }], { group });
}
