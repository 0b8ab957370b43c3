import * as settings from '#settings';
import { d6 } from '../dice/dice.ts';
import { chanceAtMost, distributionOf } from '../dice/odds.ts';
import { step, type Worked, worked } from '../working.ts';
import { type LevelCosts, pointsForLevel } from './advancement.ts';
import { MAX_SST, skillSavingThrow } from './saving-throw.ts';

/** What one level costs in all, and what it is worth. */
export interface LevelSummary {
  level: number;
  total: number;
  sst: number;
  chance: number;
  /** Whether the saving throw is better than at the level before. */
  raises: boolean;
}

export function levelSummary(costs: LevelCosts, scores: readonly number[], level: number): LevelSummary {
  const sst = skillSavingThrow(level, scores).value;
  return {
    level,
    total: pointsForLevel(costs, level),
    sst,
    chance: chanceAtMost(sst),
    raises: level > 0 && sst > skillSavingThrow(level - 1, scores).value,
  };
}

/** The first later level with a better saving throw, unless it is at its highest already. */
export function nextRaise(costs: LevelCosts, scores: readonly number[], level: number): LevelSummary | undefined {
  if (skillSavingThrow(level, scores).value >= MAX_SST) return undefined;
  const next = levelSummary(costs, scores, level + 1);
  return next.raises ? next : nextRaise(costs, scores, level + 1);
}

/** Each saving throw that 2d6 can both pass and fail, lowest first. */
export function savingTargets(): number[] {
  return [...distributionOf(d6(2)).keys()].filter((target) => target <= MAX_SST);
}

export const LEARNING_RULE = '/guide/rules/skills/#learning-skills';

/** A weekly roll this far under LAB earns a whole point, where any other success earns half. */
const FULL_POINT_MARGIN = settings.fullPointMargin;

/** The average number of weeks under a teacher to earn some points, or null if no roll can succeed. */
export function weeksOfTraining(points: number, learningAbility: number): Worked<number | null> {
  const success = chanceAtMost(learningAbility);
  const full = chanceAtMost(learningAbility - FULL_POINT_MARGIN);

  // The average wait for n half points follows from the waits for n − 1 and n − 2.
  let [before, weeks] = [0, 0];
  for (let halves = 0; halves < points * 2; halves++) {
    [before, weeks] = [weeks, (1 + (success - full) * weeks + full * before) / success];
  }

  const whole = full > 0 ? `, and ${learningAbility - FULL_POINT_MARGIN} or less earns a whole one` : '';
  const text = `Each week with a teacher, ${learningAbility} or less on 2d6 earns half a point${whole}.`;
  return worked(success > 0 ? weeks : null, step(LEARNING_RULE, text, 'training-roll'));
}
