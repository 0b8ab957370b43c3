import { chanceAtMost } from '../../dice/odds.ts';
import { sum } from '../../rounding.ts';
import type { Cover } from '../cover.ts';
import { dvThrough } from '../hit.ts';
import type { ArmourTables, DamageKind, HelmetShape, Location, Material } from '../tables.ts';

/**
 * The blows that armour is judged against. The books give no odds for hit locations, so this measure is ours:
 * one blow of each DV from 1 to `heaviest`, of each feared kind, lands on every slot, and the damage that gets
 * through is weighted by the slot's size. A first layer stops part of every blow and a later one only of the
 * heavy ones, so the measure spreads armour out.
 */
export interface Threat {
  kinds: readonly DamageKind[];
  heaviest: number;
  /** How many times over the `VITALS` count. */
  vitals: number;
}

export const VITALS = ['head', 'neck', 'chest', 'stomach', 'groin'];

/** Harm is counted in 36ths, so that a helmet's 2d6 chance keeps it whole. */
const ROLLS = 36;

/** Weights a location by its size, for which we use its encumbrance limit. Vital locations count for more. */
export function importanceOf({ id, limit }: Location, { vitals }: Threat): number {
  return limit * (VITALS.includes(id) ? vitals : 1);
}

/** The damage that gets through these materials, summed over the threat's blows. */
export function damageThrough(materials: readonly Material[], { kinds, heaviest }: Threat): number {
  let damage = 0;
  for (const kind of kinds) {
    const worst = dvThrough(heaviest, sum(materials.map(({ rdv }) => rdv[kind])));
    damage += (worst * (worst + 1)) / 2;
  }
  return damage;
}

/** Of the 36 rolls, how many strike the armour. Away from the head they all do. */
export function rollsCovered({ helmets }: ArmourTables, helmet: HelmetShape | null): number {
  return helmet ? Math.round(chanceAtMost(helmets[helmet].chance) * ROLLS) : ROLLS;
}

/** The damage on a slot over all 36 rolls, from the damage with its armour and without. */
export function overAllRolls(covered: number, armoured: number, bare: number): number {
  return covered * armoured + (ROLLS - covered) * bare;
}

function harmOn(tables: ArmourTables, { slot, wornLayers, skin }: Cover, threat: Threat): number {
  const worn = wornLayers.map(({ material, helmet }) => ({ material, covered: rollsCovered(tables, helmet) }));
  // One roll serves all helmets, so the rolls fall into bands with fewer and fewer of them in the way.
  const bands = [...new Set([...worn.map(({ covered }) => covered), ROLLS])].sort((low, high) => low - high);
  const damages = bands.map((end, index) => {
    const struck = worn.filter(({ covered }) => covered >= end).map(({ material }) => material);
    return (end - (bands[index - 1] ?? 0)) * damageThrough(skin ? [...struck, skin] : struck, threat);
  });
  return importanceOf(slot.location, threat) * sum(damages);
}

/** Scores some armour against a threat. The score is a whole number, and lower is better. */
export function harmOf(tables: ArmourTables, covers: readonly Cover[], threat: Threat): number {
  return sum(covers.map((cover) => harmOn(tables, cover, threat)));
}

/** Returns the share, from 0 to 1, of the harm to a bare body that the armour stops. */
export function shareStopped(tables: ArmourTables, covers: readonly Cover[], threat: Threat): number {
  const bare = covers.map((cover) => ({ ...cover, wornLayers: [], skin: null }));
  return 1 - harmOf(tables, covers, threat) / harmOf(tables, bare, threat);
}
