import { counted } from '../../lib/text.ts';
import type { Guide } from '../../schema/index.ts';
import { rowFor } from '../lookup.ts';
import { step, type Worked, worked } from '../working.ts';

export const RITUAL_POINTS_RULE = '/guide/rules/religion/#ritual-points';
const RITUAL_POINTS = { base: 1000, perLevel: 20, aboveLevel: 10 };

/** The skill, the ritual points that a successful hour of it earns, and the most hours in a day. */
export const PRAYER = { skill: 'prayer', points: 20, hours: 5 };

export function ritualPointMaximum(piety: number): Worked<number> {
  const { base, perLevel, aboveLevel } = RITUAL_POINTS;
  const levels = Math.max(0, piety - aboveLevel);
  const value = base + perLevel * levels;
  const bonus = levels ? `, which is ${base} plus ${perLevel} for each level of Piety above ${aboveLevel}` : '';
  return worked(value, step(RITUAL_POINTS_RULE, `You can hold at most ${value} ritual points${bonus}.`));
}

/** Looks up a cleric's rank in the church. Piety 0 has no rank. */
export function churchRank(hierarchy: Guide['hierarchy'], piety: number): Worked<string | undefined> {
  const value = rowFor(hierarchy, 'piety', piety)?.rank;
  const text = value ? `Piety ${piety} gives the rank of ${value}.` : `Piety ${piety} has no rank in the church.`;
  return worked(value, step('/guide/rules/religion/#hierarchy', text));
}

/** How many invocations a character may have. */
export function invocationLimit(limits: Guide['invocation-limits'], piety: number): Worked<number> {
  const maximum = rowFor(limits, 'piety', piety)?.maximum.ranges[0];
  const value = maximum?.min ?? 0;
  const open = maximum?.max === null;
  const text = `Piety ${piety} allows ${counted(value, 'invocation')}${open ? ', or more if the gamemaster allows' : ''}.`;
  const errata = open ? ['cardinal-invocations'] : ['piety-overlap'];
  return worked(value, step('/guide/rules/religion/#maximum-invocations', text, ...errata));
}
