import type { Combatant } from './combatant.ts';

export const RESISTANCE_RULE = '/guide/rules/magic/#magic-resistance';

/** The slumber points that each spell level of Sleep gives. */
export const SLUMBER_PER_LEVEL = 3;

export type Resistance = 'affected' | 'resists' | 'immune';

/** What a spell of the magic resistance type does to a target. The target makes no roll. */
export function resistanceTo(spellLevel: number, { mr, isImmune }: Pick<Combatant, 'mr' | 'isImmune'>): Resistance {
  if (isImmune) return 'immune';
  return spellLevel >= mr ? 'affected' : 'resists';
}

/** Whom Sleep affects: its slumber points pay for each target's MR in turn, lowest first, until too few are left. */
export function slumberOf(spellLevel: number, targets: Pick<Combatant, 'mr' | 'isImmune'>[]): Resistance[] {
  const verdicts = targets.map(({ isImmune }): Resistance => (isImmune ? 'immune' : 'resists'));
  let points = spellLevel * SLUMBER_PER_LEVEL;
  for (const [at, { mr, isImmune }] of [...targets.entries()].sort(([, a], [, b]) => a.mr - b.mr)) {
    if (isImmune || mr > points) continue;
    points -= Math.max(0, mr);
    verdicts[at] = 'affected';
  }
  return verdicts;
}

/** The lowest spell level that affects all the targets who are not immune. */
export function levelToAffect(targets: Pick<Combatant, 'mr' | 'isImmune'>[]): number {
  return Math.max(1, ...targets.flatMap(({ mr, isImmune }) => (isImmune ? [] : mr)));
}
