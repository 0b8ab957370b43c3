import { halfUp, sum } from '../rounding.ts';
import { step, type Worked, worked } from '../working.ts';

export const MAX_SST = 11;

/** The scores that the handbook gives its characters. Magic and monsters can go outside them. */
export const ATTRIBUTE_SCORES = { min: 2, max: 12, average: 7 };

/** A skill's attribute score (AS): the average of its attributes. */
export function attributeScore(scores: readonly number[]): number {
  return halfUp(sum(scores) / scores.length);
}

/** The skill saving throw (SST): the number to roll at or under on 2d6. `scores` are the skill's attributes. */
export function skillSavingThrow(level: number, scores: readonly number[]): Worked<number> {
  const score = attributeScore(scores);
  const average = halfUp((score + level) / 2);
  const value = Math.min(MAX_SST, average);
  const several = scores.length > 1;
  const text = [
    several ? `The attributes ${scores.join(' and ')} average ${score}. ` : '',
    `Halfway between attribute ${score} and skill level ${level} is ${(score + level) / 2}, so the saving throw is ${value}`,
    average > MAX_SST ? ', the highest that it can be.' : '.',
  ].join('');
  return worked(value, step('/guide/rules/skills/#skill-saving-throw', text, several && 'sst-rounding'));
}
