// What a target's race, or a spell on it, does to the damage and the healing that it takes.
import { type DiceFormula, d6 } from '../dice/dice.ts';
import { halfUp } from '../rounding.ts';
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

/** What a target has against fire or ice. Elemental Protection works only on what a power makes. */
export function resistancesTo(element: Element | undefined, isPower: boolean, target: Combatant): Resisting[] {
  const isProtected = element && isPower && target.conditions.some((name) => /^elemental protection$/i.test(name));
  return [...(element === 'fire' && target.race === 'dwarf' ? [DWARF] : []), ...(isProtected ? [PROTECTION] : [])];
}

export const healsInForest = ({ race }: Pick<Combatant, 'race'>): boolean => race === 'gnome';

/** The points that a gnome in a forest regains from a power that would restore `points` to anyone else. */
export const healedInForest = (points: number): number => halfUp(points * FOREST_HEALING);
