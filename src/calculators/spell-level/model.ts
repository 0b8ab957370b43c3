import type { WholeSpec } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { effectiveLevel, type Multipliers } from '../../rules/magic/effective-level.ts';
import type { Parameter } from '../../rules/powers/plan.ts';
import type { Outcome } from '../../ui/kit/model.ts';

export const MOST_MULTIPLIER = 99;
export const LEVEL_FIELD = { label: 'Spell level', min: 1, max: 9999 };

/** `specOf` may say why a parameter cannot be multiplied, or give it another default. */
export function readMultipliers(read: Reader, specOf?: (name: Parameter) => Partial<WholeSpec<number>>): Multipliers {
  const multiplier = (name: Parameter, label: string): number =>
    read.whole(name, { label: `${label} ×`, min: 1, max: MOST_MULTIPLIER, default: 1, ...specOf?.(name) });
  return {
    range: multiplier('range', 'Range'),
    duration: multiplier('duration', 'Duration'),
    area: multiplier('area', 'Area'),
  };
}

export function spellLevel(read: Reader): Outcome {
  const level = read.whole('level', { ...LEVEL_FIELD, default: 10 });
  const { value, steps } = effectiveLevel(level, readMultipliers(read));
  return {
    outputs: { 'effective-level': `${value}`, 'spell-level': `${level}` },
    summary: `A level ${level} spell costs power as level ${value}.`,
    steps,
    warnings: [],
  };
}
