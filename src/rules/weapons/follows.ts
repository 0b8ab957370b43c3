import { note, on } from '../powers/follow-authoring.ts';
import type { FollowUp } from '../powers/follow-up.ts';
import { RULES } from './weapon.ts';

const rule = RULES.notes;

const reload = (phases: number): FollowUp[] =>
  on('any', note('Reloading takes # skill action {phase|phases}.', { amount: phases, rule }));

/** What follows from an attack with each weapon, by id, beside its damage. */
export const WEAPON_FOLLOWS: Record<string, FollowUp[]> = {
  bodkin: [note('Metal armour takes nothing off its damage value.', { rule, errata: ['bodkin-metal'] })],
  bola: [note('A hit on the legs tangles and fells the target, in place of any damage.', { rule })],
  'catch-pole': [
    note('Unless it hits an arm, the target is caught. Whichever of you is stronger controls the pole.', { rule }),
  ],
  'crossbow-heavy': reload(2),
  'crossbow-light': reload(1),
};
