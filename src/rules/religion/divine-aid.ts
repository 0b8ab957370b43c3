import * as settings from '#settings';
import { counted } from '../../lib/text.ts';
import type { GuideRow } from '../../schema/index.ts';
import { halfUp } from '../rounding.ts';
import { changeBy, step, type Worked, worked } from '../working.ts';

const INTERVENTION_RULE = '/guide/rules/religion/#divine-intervention';
const GUIDANCE_RULE = '/guide/rules/religion/#divine-guidance';

export const INTERVENTION = { dice: 3, pointsPerBonus: settings.interventionStep };
export const GUIDANCE = {
  dice: 2,
  cost: settings.guidanceCost,
  target: settings.guidanceTarget,
  pointsPerBonus: settings.guidanceStep,
};

/** The number to roll at or under on 3d6 for a deity to step in. */
export function interventionTarget(religion: GuideRow<'intervention-chance'>, ritualPoints: number): Worked<number> {
  const bonus = Math.floor(ritualPoints / INTERVENTION.pointsPerBonus);
  const base = `When the religion is ${religion.size.toLowerCase()}, its deity steps in on a roll of ${religion.target} or less.`;
  const text = `Spending ${counted(ritualPoints, 'ritual point')} ${changeBy(bonus)}, at 1 for each full ${INTERVENTION.pointsPerBonus}.`;
  const rule = INTERVENTION_RULE;
  return worked(religion.target + bonus, step(rule, base), ritualPoints > 0 && step(rule, text, 'intervention-bonus'));
}

/** How often a character may call for an intervention. */
export function interventionCalls(piety: number): Worked<{ calls: number; months: number }> {
  const rule = INTERVENTION_RULE;
  if (piety === 0) return worked({ calls: 1, months: 2 }, step(rule, 'Without Piety, you may call once in 2 months.'));
  const calls = halfUp(piety / 2);
  const text = `You may make ${counted(calls, 'call')} a month, which is half of Piety ${piety}${piety % 2 ? ', rounded up' : ''}.`;
  return worked({ calls, months: 1 }, step(rule, text, 'intervention-calls'));
}

/** The number to roll at or under on 2d6 for an answer. `ritualPoints` includes the cost of asking. */
export function guidanceTarget(ritualPoints: number): Worked<number> {
  const { cost, target, pointsPerBonus } = GUIDANCE;
  const extra = Math.max(0, ritualPoints - cost);
  const bonus = Math.floor(extra / pointsPerBonus);
  const base = `The first ${cost} ritual points buy an answer on a roll of ${target}.`;
  const text = `Spending ${extra} more ${changeBy(bonus)}, at 1 for each full ${pointsPerBonus}.`;
  return worked(target + bonus, step(GUIDANCE_RULE, base, 'guidance-cost'), extra > 0 && step(GUIDANCE_RULE, text));
}
