import type { Dealers } from '../../../calculators/party/dealers.ts';
import { afterOneTurn, harmed, statusOf } from '../../../rules/party/harm.ts';
import { actionsInPhase, type PhaseActions } from '../../../rules/party/phases.ts';
import { PHASES_IN_TURN } from '../../../rules/time-span.ts';
import { type Action, harming } from '../changes.ts';
import type { PartyState } from '../party-state.ts';
import { idOf, type PartyRow } from '../rows.ts';
import type { Change, Entry, Party, Phase } from '../storage/schema.ts';

export interface Actor extends PhaseActions {
  row: PartyRow;
}

type Call = Pick<Phase, 'number' | 'card'>;

/** Those who may do something in a phase. A card that the house has since removed calls nobody. */
export function actorsIn(phase: Phase | null, rows: PartyRow[], dealers: Dealers): Actor[] {
  const call = phase?.card === undefined ? phase?.number : dealers.phase?.find(phase.card)?.card;
  if (!phase || call === undefined) return [];
  return rows
    .filter((row) => !phase.down.includes(idOf(row)))
    .map((row) => ({ row, ...actionsInPhase(call, row.numbers) }))
    .filter(({ skills, moves, randomAction }) => skills.length > 0 || moves || randomAction);
}

export function callText({ number, card }: Call, dealers: Dealers): string {
  if (card === undefined) return `The number ${number} is called.`;
  return dealers.phase?.find(card)?.text ?? `The phase deck no longer has card ${card}.`;
}

export const hasTimed = ({ harm }: PartyRow): boolean => harm.conditions.some(({ turns }) => turns !== undefined);

/** Counts one turn off some conditions of each row. It gives the changes, and a sentence for each condition that ends. */
function countingDown(
  rows: PartyRow[],
  isDue: (row: PartyRow, name: string) => boolean,
): { ended: string[]; changes: Change[] } {
  const counted = rows.flatMap((row) => {
    const due = row.harm.conditions.filter(({ name, turns }) => turns !== undefined && isDue(row, name));
    return due.length > 0 ? { row, effect: afterOneTurn(due) } : [];
  });
  return {
    ended: counted.flatMap(({ row, effect }) => effect.remove?.map((name) => `${row.name}: no longer ${name}.`) ?? []),
    changes: counted.map(({ row, effect }) => harming(row, effect)),
  };
}

/** The gamemaster says that a turn has gone by without its phases being played. */
export function passingTurn({ fighting }: PartyState): Action {
  const { ended, changes } = countingDown(fighting, () => true);
  return { text: ['A turn passes.', ...ended].join(' '), changes };
}

/** The entries since the last phase began, or since the last fight ended. */
function entriesOfPhase({ log }: Party): Entry[] {
  return log.slice(log.findLastIndex(({ changes }) => changes.some(({ kind }) => kind === 'phase')) + 1);
}

/** Each timed condition in the fight, with the phase from which its present turn is counted. */
function timersOf({ party, fighting }: PartyState): NonNullable<Phase['timers']> {
  const { count = 0, timers } = party.phase ?? {};
  const given = entriesOfPhase(party).flatMap(({ timed = [] }) => timed);
  return fighting.flatMap((row) =>
    row.harm.conditions.flatMap(({ name, turns }) => {
      const id = idOf(row);
      const isIt = (each: { id: string; name: string }): boolean => each.id === id && each.name === name;
      const fresh = given.findLast(isIt);
      // One that has more turns than before was given afresh.
      const running = timers?.find((each) => isIt(each) && each.turns >= (turns ?? 0));
      // A short first turn is counted as if it had begun earlier.
      const since = fresh ? count + fresh.phases - PHASES_IN_TURN : (running?.since ?? count);
      return turns === undefined ? [] : { id, name, turns, since };
    }),
  );
}

/** Starts the next phase, and counts a turn off each condition that has now had a whole one. */
export function callingPhase(state: PartyState, call: Call, dealers: Dealers): Action {
  const { party, rows, fighting } = state;
  const count = (party.phase?.count ?? 0) + 1;
  const running = timersOf(state);
  const due = running.filter(({ since }) => count - since >= PHASES_IN_TURN);
  const isDue = (row: PartyRow, name: string): boolean =>
    due.some((each) => each.id === idOf(row) && each.name === name);
  const { ended, changes } = countingDown(fighting, isDue);
  const timers = running.map((timer) =>
    due.includes(timer) ? { ...timer, turns: timer.turns - 1, since: count } : timer,
  );
  function isDown(row: PartyRow): boolean {
    const left = row.harm.conditions.filter(({ name, turns = 0 }) => turns > 1 || !isDue(row, name));
    return statusOf(harmed(row.combatant, { ...row.harm, conditions: left })) !== 'standing';
  }
  const after = { count, ...call, down: rows.filter(isDown).map(idOf), ...(timers.length > 0 && { timers }) };
  return {
    text: [`Phase ${count}.`, callText(call, dealers), ...ended].join(' '),
    changes: [{ kind: 'phase', before: party.phase, after }, ...changes],
  };
}

export function endingFight({ party }: PartyState): Action {
  return { text: 'The fight ends.', changes: [{ kind: 'phase', before: party.phase, after: null }] };
}

/** The ids of those who have struck or used a power since the phase began. */
export function actedInPhase(party: Party): string[] {
  return entriesOfPhase(party).flatMap(({ blow, caster }) => blow?.attacker ?? caster ?? []);
}

/** The place among someone's attacks of the best that this phase calls, or −1 if it calls none. */
export function calledAttack({ row, skills }: Actor): number {
  return row.combatant.attacks.findIndex(
    (attack) =>
      attack.dv > 0 &&
      skills.some(({ label, number }) => [attack.weapon, attack.label].includes(label) && number === attack.target),
  );
}
