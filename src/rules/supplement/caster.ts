// A caster of the supplement's game, and what casting and rest do to the pool of mana.
import { skillBounds } from './learning.ts';
import { type OverspendingDie, regainedInADay } from './mana.ts';

export interface Caster {
  /** Stays the same in every copy, link and file. */
  identity: string | null;
  name: string;
  intelligence: number;
  /** The character points that went on spell learning points. */
  points: number;
  /** The level in each sphere, by its name in lower case. */
  spheres: Record<string, number>;
  /** How often each known spell has been raised, by its id. */
  spells: Record<string, number>;
  control: number;
  maximum: number;
  /** The mana that is left. Soul Drain can take it past the maximum. */
  mana: number;
}

/** The caster's skill in a spell. It is undefined if they have not learned it, or lack the sphere for it. */
export function skillIn(caster: Caster, spell: { id: string; sphere: string; level: number }): number | undefined {
  const { start } = skillBounds(caster.spheres[spell.sphere.toLowerCase()] ?? 0, spell.level).value;
  return Object.hasOwn(caster.spells, spell.id) && start > 0 ? start + (caster.spells[spell.id] ?? 0) : undefined;
}

/** New points of maximum mana start empty, and a lower maximum takes the mana that it no longer holds. */
export function withMaximum(caster: Caster, wanted: number): Caster {
  const maximum = Math.max(0, wanted);
  return { ...caster, maximum, mana: maximum < caster.maximum ? Math.min(caster.mana, maximum) : caster.mana };
}

export interface Cast {
  caster: Caster;
  /** A die for overspending has wasted the spell. */
  isWasted: boolean;
}

/** Spends a spell's mana. `faces` has one die for each point that the caster lacks. */
export function cast(caster: Caster, cost: number, faces: number[], die: OverspendingDie): Cast {
  const harm = faces.filter((face) => die.harmful.includes(face)).length;
  return {
    caster: withMaximum({ ...caster, mana: Math.max(0, caster.mana - cost) }, caster.maximum - harm),
    isWasted: faces.some((face) => !die.safe.includes(face)),
  };
}

/** The caster after one day of good rest. */
export function rested(caster: Caster): Caster {
  return { ...caster, mana: caster.mana + regainedInADay(Math.max(0, caster.maximum - caster.mana)) };
}
