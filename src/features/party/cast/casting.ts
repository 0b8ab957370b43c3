// A casting as entries of the log: its payment, and then what it does to its targets.

import type { Query } from '../../../lib/query/fields.ts';
import { queryFrom } from '../../../lib/query/from-values.ts';
import { UserError } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import { addedBy, type Effect } from '../../../rules/party/harm.ts';
import type { PowerBlow } from '../../../rules/party/power-effects.ts';
import type { Resistance } from '../../../rules/party/resistance.ts';
import { PHASES_IN_TURN } from '../../../rules/time-span.ts';
import type { Charge, Receipt } from '../../../ui/kit/turn/player.ts';
import { pay } from '../../saved-characters/turn/payment.ts';
import { type Action, harming, playing } from '../changes.ts';
import { NO_ARMOUR } from '../fight/blow.ts';
import type { PartyState } from '../party-state.ts';
import { idOf, type PartyRow } from '../rows.ts';
import { effectText } from '../wording.ts';

type Edit = (character: Character, sheet: Sheet) => Character;

/** Makes a roll's charges from the caster's row, as one entry. It throws a `UserError` if nothing was changed. */
export function payFromRow(state: PartyState, id: string, charges: Charge[], skill = '', message = ''): Receipt {
  const current = (): Character | undefined => state.rows.find((row) => idOf(row) === id)?.sheet?.character;
  let changes: Action['changes'];
  function plan(edit: Edit): void {
    const row = state.rowOf(id);
    changes = row.sheet && playing(row, edit(row.sheet.character, row.sheet));
  }
  function act(run: () => Omit<Action, 'changes'>): void {
    if (!state.act(() => ({ ...run(), changes: changes ?? [] }))) throw new UserError(state.problem);
  }
  let receipt!: Receipt;
  act(() => {
    receipt = pay({ edit: plan, current }, charges, skill);
    return { text: `${message} ${receipt.text}`.trim(), caster: id };
  });
  const paid = state.party.log.at(-1)?.time;
  function undo(): void {
    state.reload();
    if (state.party.log.at(-1)?.time === paid) state.step('undo');
    else
      act(() => {
        changes = [];
        receipt.undo();
        return { text: `Taken back: ${receipt.text}` };
      });
  }
  return { ...receipt, undo };
}

/** What a power does to one of its targets. */
export interface Struck {
  row: PartyRow;
  verdict: Resistance;
  effect: Effect;
}

export function struckText({ row, verdict, effect }: Struck): string {
  if (verdict !== 'affected') return verdict === 'immune' ? 'Immune.' : 'Resists.';
  return effect.add?.length || Object.keys(effect.lose ?? {}).length > 0 ? effectText(row, effect) : 'Affected.';
}

/** `what` names the power, and who used it. */
export function affectingAll(state: PartyState, what: string, struck: Struck[]): Action {
  const latest = struck.map((each) => ({ ...each, row: state.rowOf(idOf(each.row)) }));
  const affected = latest.filter(({ verdict }) => verdict === 'affected');
  const timed = affected.flatMap(({ row, effect }) => {
    const phases = (effect.phases ?? 0) % PHASES_IN_TURN || PHASES_IN_TURN;
    return addedBy(effect).flatMap(({ name, turns }) => (turns ? { id: idOf(row), name, phases } : []));
  });
  return {
    text: [`${what}.`, ...latest.map((each) => `${each.row.name}: ${struckText(each)}`)].join(' '),
    changes: affected.map(({ row, effect }) => harming(row, effect)),
    ...(timed.length > 0 && { timed }),
  };
}

/** The inputs with which Blow takes a power's damage value to each target in turn. */
export function blowInputs(
  caster: PartyRow,
  power: string,
  { dv, metalDv, kind, severity, element }: PowerBlow,
  targets: PartyRow[],
): Query {
  const [target, ...next] = targets.map(idOf);
  return queryFrom({
    attacker: idOf(caster),
    target,
    power,
    'next-targets': next.join(' ') || undefined,
    'other-dv': dv,
    'other-kind': kind ?? NO_ARMOUR,
    'metal-dv': metalDv,
    'set-severity': severity,
    element,
  });
}
