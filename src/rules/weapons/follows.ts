import type { Slot } from '../armour/tables.ts';
import { note, on } from '../powers/follow-authoring.ts';
import type { FollowUp } from '../powers/follow-up.ts';
import { RULES } from './weapon.ts';

const rule = RULES.notes;
const errata = ['snared-limbs'];

const reload = (phases: number): FollowUp[] =>
  on('any', note('Reloading takes # skill action {phase|phases}.', { amount: phases, rule }));

/** What follows from an attack with each weapon, by id, beside its damage. */
export const WEAPON_FOLLOWS: Record<string, FollowUp[]> = {
  bodkin: [note('Metal armour takes nothing off its damage value.', { rule, errata: ['bodkin-metal'] })],
  bola: [note('A hit on the legs tangles and fells the target, in place of any damage.', { rule, errata })],
  'catch-pole': [
    note('Unless it hits an arm, the target is caught. Whichever of you is stronger controls the pole.', {
      rule,
      errata,
    }),
  ],
  'crossbow-heavy': reload(2),
  'crossbow-light': reload(1),
};

/** A hold that a weapon takes on its target. */
export interface Snare {
  condition: string;
  /** Whether the hit does no damage. */
  isHarmless: boolean;
}

const ARM = ['upper-arm', 'elbow', 'lower-arm', 'hand'];
const LEG = ['thigh', 'knee', 'calf', 'foot'];

/** The hold, if any, that a hit here with this weapon takes. */
export function snareOf(weapon: string | undefined, { location }: Slot): Snare | undefined {
  if (weapon === 'bola' && LEG.includes(location.id)) return { condition: 'Tangled and prone', isHarmless: true };
  if (weapon === 'catch-pole' && !ARM.includes(location.id)) return { condition: 'Caught', isHarmless: false };
  return undefined;
}
