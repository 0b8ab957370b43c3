import type { Reader } from '../../lib/query/reader.ts';
import { learningCost, SPELL_RULE, skillBounds, sphereNeeded } from '../../rules/supplement/learning.ts';
import type { Step } from '../../rules/working.ts';
import type { Outcome } from '../../ui/kit/model.ts';
import { HIGHEST_SKILL, HIGHEST_SPHERE } from './limits.ts';

/** Stands in place of a cost. */
export const UNLEARNABLE = 'Cannot be learned';

/** What the book has against learning a spell to a skill level, if anything. */
export function learningWarnings(name: string, sphere: number, level: number, to: number): Step[] {
  const { start, cap } = skillBounds(sphere, level).value;
  if (start === 0) return [{ rule: SPELL_RULE, text: `${name} needs its sphere at ${sphereNeeded(level)} or more.` }];
  return to > cap ? [{ rule: SPELL_RULE, text: `${name} cannot be raised past ${cap} at sphere ${sphere}.` }] : [];
}

/** One spell of any level up to `highestLevel`. */
export function spellLearning(read: Reader, highestLevel: number): Outcome {
  const sphere = read.whole('sphere', { label: 'Sphere level', min: 0, max: HIGHEST_SPHERE, default: 3 });
  const level = read.whole('level', { label: 'Spell level', min: 1, max: highestLevel, default: 1 });
  const bounds = skillBounds(sphere, level);
  const { start, cap } = bounds.value;
  const disabled = start === 0 ? `Needs sphere ${sphereNeeded(level)}.` : undefined;
  const to = read.whole('to', { label: 'Raise skill to', min: start, max: HIGHEST_SKILL, default: start, disabled });
  const cost = disabled ? undefined : learningCost(level, to - start);
  const name = `A level ${level} spell`;
  const warnings = learningWarnings(name, sphere, level, to);
  const verdict = cost ? `${cost.value} SLP for skill ${to}. Starts at ${start}, cap ${cap}` : 'cannot be learned';
  const line = `${name} at sphere ${sphere} (magic supplement): ${verdict}.`;
  return {
    outputs: { slp: String(cost?.value ?? UNLEARNABLE), skill: String(to), start: String(start), cap: String(cap) },
    summary: [line, ...warnings.map(({ text }) => text)].join(' '),
    steps: [...bounds.steps, ...(cost?.steps ?? [])],
    warnings,
  };
}
