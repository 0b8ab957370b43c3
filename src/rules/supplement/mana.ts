import * as settings from '#settings';
import { counted } from '../../lib/text.ts';
import type { SupplementRow } from '../../schema/index.ts';
import type { Mana } from '../../schema/supplement.ts';
import { D6_FACES, d6 } from '../dice/dice.ts';
import { formatChance } from '../dice/odds.ts';
import { type Random, roll } from '../dice/roll.ts';
import { rowFor } from '../lookup.ts';
import { changeBy, step, type Worked, worked } from '../working.ts';

const MANA_RULE = '/supplement/rules/mana/#mana';
export const CASTING_RULE = '/supplement/rules/casting/#casting-a-spell';
export const MINIMUM_X = settings.minimumX;

/** The faces of an overspending die that let the spell go ahead, and those that lower maximum mana. */
export interface OverspendingDie {
  safe: number[];
  harmful: number[];
}

export interface Overspending {
  /** The mana that the caster lacks, and so the number of dice. */
  dice: number;
  /** The chance that no die wastes the spell. */
  goesAhead: number;
  /** The chance that at least one die lowers maximum mana. */
  harms: number;
}

export function manaCost(mana: Mana, x: number, atAlternative: boolean): Worked<number> {
  const value = (atAlternative ? (mana.alternative ?? mana.base) : mana.base) + mana.perX * x;
  const reason = mana.perX > 0 ? `, because it costs ${mana.printed} and X is ${x}` : '';
  const bond = `If it works, maximum mana falls by ${mana.permanent} for good.`;
  return worked(
    value,
    step(MANA_RULE, `The spell takes ${value} mana, even if it fails${reason}.`, reason && 'minimum-x'),
    mana.permanent > 0 && step(MANA_RULE, bond, 'bond-mana'),
  );
}

/** The casting modifier for mana above Mana Control. `perPoint` comes from the table of modifiers. */
export function overflowPenalty(mana: number, control: number, perPoint: number): Worked<number> {
  const over = Math.max(0, mana - control);
  const value = over > 0 ? over * perPoint : 0;
  const text = `A cost of ${mana} mana is ${over > 0 ? `${over} over` : 'within'} Mana Control ${control}, which ${changeBy(value)}.`;
  return worked(value, step(CASTING_RULE, text));
}

export function overspendingDie(table: SupplementRow<'overspending'>[]): OverspendingDie {
  return {
    safe: D6_FACES.filter((face) => rowFor(table, 'roll', face)?.succeeds),
    harmful: D6_FACES.filter((face) => rowFor(table, 'roll', face)?.lowersMaximum),
  };
}

/** Rolls one die for each point of mana that the caster lacks. */
export function overspendingRoll(shortBy: number, random: Random): number[] {
  return roll(d6(shortBy), random).faces;
}

export function overspending(mana: number, left: number, { safe, harmful }: OverspendingDie): Worked<Overspending> {
  const dice = Math.max(0, mana - left);
  const sides = D6_FACES.length;
  const goesAhead = (safe.length / sides) ** dice;
  const harms = 1 - (1 - harmful.length / sides) ** dice;
  const text =
    dice > 0
      ? `You are ${dice} mana short, so roll ${counted(dice, 'die', 'dice')}. A die is safe on ${safe.length} faces of ${sides}, so the chance that the spell goes ahead is ${formatChance(goesAhead)}. The chance that a die lowers your maximum mana is ${formatChance(harms)}.`
      : 'With enough mana left, there is no overspending to roll for.';
  return worked({ dice, goesAhead, harms }, step(MANA_RULE, text, dice && 'overburning', dice && 'overspent-pool'));
}

export const regainedInADay = (missing: number): number => Math.ceil(missing / 2);

/** The days of good rest that win back all the missing mana. */
export function daysToRecover(missing: number): Worked<number> {
  const gains: number[] = [];
  for (let left = missing; left > 0; left -= regainedInADay(left)) gains.push(regainedInADay(left));
  const text = `If you began with full mana, rest brings the ${missing} back in ${counted(gains.length, 'day')}${gains.length > 1 ? `: first ${gains.join(', then ')}` : ''}.`;
  return worked(gains.length, step(MANA_RULE, text, 'mana-recovery'));
}
