import type { DiceFormula } from '../dice/dice.ts';
import { distributionOf, formatChance } from '../dice/odds.ts';
import { sum } from '../rounding.ts';
import { type Step, step } from '../working.ts';
import { RITUAL_POINTS_RULE } from './piety.ts';

/** A warning if the cost can be more than the ritual points held, which loses them all. */
export function shortfall(cost: DiceFormula, held: number): Step[] {
  const beyond = [...distributionOf(cost)].filter(([total]) => total > held);
  if (beyond.length === 0) return [];
  const chance = formatChance(sum(beyond.map(([, share]) => share)));
  const when = chance === '100%' ? 'The cost is' : `There is a ${chance} chance that the cost is`;
  const text = `${when} more than your ${held} ritual points. You then lose them all, and the invocation fails. Prayer earns more.`;
  return [step(RITUAL_POINTS_RULE, text)];
}

/** What a failed invocation costs beside its ritual points. */
export const FAILED_INVOCATION: Step = {
  rule: '/guide/rules/religion/#failed-invocations',
  text: 'A failure also costs 1d6 Piety skill points, and a roll of 12 costs 1 willpower point (WDP).',
};
