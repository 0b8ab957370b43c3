// What a target's race, or a spell on it, does to the damage and the healing that it takes.
import { type DiceFormula, d6 } from '../dice/dice.ts';
import { halfUp } from '../rounding.ts';
import type { Step } from '../working.ts';
import type { Combatant } from './combatant.ts';

export const ELEMENTS = ['fire', 'ice'] as const;
export type Element = (typeof ELEMENTS)[number];

export const DWARF_FIRE_DICE = d6(2);
export const PROTECTION_DICE = d6(3);
const FOREST_HEALING = 1.5;

/** Dice that come off a damage value before it meets any armour. */
export interface Resisting {
  key: 'dwarf-roll' | 'protection-roll';
  name: string;
  dice: DiceFormula;
  rule: string;
}

const DWARF: Resisting = {
  key: 'dwarf-roll',
  name: 'A dwarf’s resistance',
  dice: DWARF_FIRE_DICE,
  rule: '/guide/races/dwarf/',
};
const PROTECTION: Resisting = {
  key: 'protection-roll',
  name: 'Elemental Protection',
  dice: PROTECTION_DICE,
  rule: '/guide/spells/elemental-protection/',
};

const isUnder = ({ conditions }: Pick<Combatant, 'conditions'>, spell: string): boolean =>
  conditions.some((name) => name.toLowerCase() === spell.toLowerCase());

/** Fortitude stops every stun, whether from a blow or a spell, and the spells that frighten. */
export const hasFortitude = (target: Pick<Combatant, 'conditions'>): boolean => isUnder(target, 'Fortitude');

export const STUN_STOPPED: Step = { rule: '/guide/spells/fortitude/', text: 'Fortitude stops the stun.' };

/** Whether a damage card's effect of severity is a stun that the target is safe from. */
export const shrugsOff = (target: Pick<Combatant, 'conditions'>, effect = ''): boolean =>
  /^stun(ned)?$/i.test(effect) && hasFortitude(target);

/** What a target has against fire or ice. Elemental Protection works only on what a power makes. */
export function resistancesTo(element: Element | undefined, isPower: boolean, target: Combatant): Resisting[] {
  const isProtected = element && isPower && isUnder(target, PROTECTION.name);
  return [...(element === 'fire' && target.race === 'dwarf' ? [DWARF] : []), ...(isProtected ? [PROTECTION] : [])];
}

export const healsInForest = ({ race }: Pick<Combatant, 'race'>): boolean => race === 'gnome';

/** The points that a gnome in a forest regains from a power that would restore `points` to anyone else. */
export const healedInForest = (points: number): number => halfUp(points * FOREST_HEALING);
