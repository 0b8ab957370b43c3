// What is done to a whole group. A group is an encounter that is either in the fight or waiting for its turn.
import { UserError } from '../../../lib/user-error.ts';
import { UNHARMED } from '../../../rules/party/harm.ts';
import { madeFresh, nextName } from '../../../rules/party/opponents.ts';
import { newId } from '../../saved-characters/storage/characters.ts';
import { copyOf, namesOfGroups } from '../add/arrivals.ts';
import { type Action, groupOf, playing, regrouping, replacing } from '../changes.ts';
import type { PartyState } from '../party-state.ts';
import { idOf, type PartyRow } from '../rows.ts';
import type { Change, Member } from '../storage/schema.ts';
import { joining } from '../storage/store.ts';

const rowsIn = ({ rows }: PartyState, group: string): PartyRow[] => rows.filter(({ member }) => member.group === group);

/** "Wolf 2" is numbered from "Wolf". */
const stemOf = (name: string): string => name.replace(/ \d+$/, '');

export function placing({ party }: PartyState, name: string, isWaiting: boolean): Action {
  return {
    text: isWaiting ? `Set ${name} aside.` : `Brought in ${name}.`,
    changes: [regrouping(party, name, { isWaiting })],
  };
}

/** Gives a group its name and its note. */
export function describing(state: PartyState, group: string, name: string, note: string): Action {
  const { party } = state;
  if (name === group) return { text: `Changed the note on ${name}.`, changes: [regrouping(party, name, { note })] };
  if (namesOfGroups(state).has(name)) throw new UserError(`There is already a group named ${name}.`);
  const moves = party.members.flatMap((member) =>
    member.group === group ? replacing(party, member.id, { ...member, group: name }) : [],
  );
  return {
    text: `Renamed ${group} to ${name}.`,
    changes: [...moves, regrouping(party, name, { ...groupOf(party, group), name, note })],
  };
}

/** Undoes all that a fight has done to a group. A saved character belongs to its player, and is left alone. */
export function resetting(state: PartyState, group: string): Action {
  const changes = rowsIn(state, group).flatMap((row): Change[] => {
    if (row.savedId) return [];
    return row.sheet
      ? playing(row, madeFresh(row.sheet))
      : [{ kind: 'harm', id: idOf(row), before: row.harm, after: UNHARMED }];
  });
  return { text: `Reset ${group}.`, changes, ...(groupOf(state.party, group).isWaiting && { isSecret: true }) };
}

/** Makes an unhurt copy of a group, which waits. Its members are numbered on from those on the page. */
export function duplicating(state: PartyState, group: string): Action {
  const { party, rows } = state;
  const name = nextName(stemOf(group), namesOfGroups(state).add(`${stemOf(group)} 1`));
  const taken = new Set(rows.map((row) => row.name));
  const members = rowsIn(state, group).flatMap(({ member, sheet, name: own }): Member | [] => {
    const fresh = nextName(stemOf(own), taken.add(`${stemOf(own)} 1`));
    if (member.kind === 'creature') return { ...member, id: newId(), group: name, name: fresh, harm: UNHARMED };
    return sheet ? copyOf({ ...madeFresh(sheet), name: fresh, identity: null }, name) : [];
  });
  const record = regrouping(party, name, { note: groupOf(party, group).note, isWaiting: true });
  return { text: `Duplicated ${group} as ${name}.`, changes: [...joining(party, members), record] };
}
