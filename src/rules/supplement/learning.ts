import { counted } from '../../lib/text.ts';
import { step, type Worked, worked } from '../working.ts';

export const SPELL_RULE = '/supplement/rules/learning/#spell';

const SLP_PER_INT = 5;
const CAP_FACTOR = 3;

/** A spell's skill level when it is first learned, and the highest that it can be raised to. */
export interface SkillBounds {
  start: number;
  cap: number;
}

/** The lowest sphere level at which a spell can be learned. */
export function sphereNeeded(spellLevel: number): number {
  return spellLevel + 1;
}

export function skillBounds(sphere: number, spellLevel: number): Worked<SkillBounds> {
  const start = Math.max(0, sphere - spellLevel);
  const cap = start * CAP_FACTOR;
  const text =
    start > 0
      ? `Your skill starts at ${start}, which is sphere level ${sphere} minus spell level ${spellLevel}. It can rise to ${CAP_FACTOR} times that, which is ${cap}.`
      : `Sphere level ${sphere} minus spell level ${spellLevel} leaves no skill to start from.`;
  return worked({ start, cap }, step(SPELL_RULE, text));
}

/** The spell learning points (SLP) to learn a spell and then raise its skill a number of times. */
export function learningCost(spellLevel: number, raises: number): Worked<number> {
  const value = spellLevel * (1 + raises);
  const raising =
    raises > 0
      ? `, and ${counted(raises, 'raise')} at ${spellLevel} each ${raises > 1 ? 'bring' : 'brings'} that to ${value}`
      : '';
  const text = `Learning costs ${counted(spellLevel, 'spell learning point')} (SLP)${raising}.`;
  return worked(value, step(SPELL_RULE, text));
}

/** The SLP that some character points buy. */
export function learningPoints(intelligence: number, points: number): Worked<number> {
  const value = points * intelligence * SLP_PER_INT;
  const text = `You have ${value} spell learning points (SLP), which is ${counted(points, 'character point')} times INT ${intelligence} times ${SLP_PER_INT}.`;
  return worked(value, step(SPELL_RULE, text));
}
