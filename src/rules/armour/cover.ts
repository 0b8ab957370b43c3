import { byId } from '../../lib/by-id.ts';
import { groupBy } from '../../lib/group-by.ts';
import { sum } from '../rounding.ts';
import { layersOn, type Outfit, rdvOf, unbacked, type WornLayer, weightOf } from './outfit.ts';
import {
  type ArmourTables,
  CLOSED_HELMETS,
  type DamageKind,
  type Material,
  type Rdv,
  type Slot,
  slotsOf,
} from './tables.ts';

/** The material that a race's skin protects as, by race. */
export const TOUGH_SKINS: Record<string, string> = { reptiliad: 'leather' };

/** All the armour on one slot of the body, with its total protection and weight. */
export interface Cover {
  slot: Slot;
  wornLayers: WornLayer[];
  /** Tough skin adds its RDV. It has no weight or price, and backs nothing. */
  skin: Material | null;
  rdv: Rdv;
  weight: number;
  overLimit: boolean;
  unbacked: Material[];
}

export function coversOf(tables: ArmourTables, outfit: Outfit, skinId: string | null = null): Cover[] {
  const skin = skinId ? byId(tables.materials, skinId) : null;
  return slotsOf(tables.locations).map((slot) => {
    const wornLayers = layersOn(tables, outfit, slot);
    const materials = wornLayers.map(({ material }) => material);
    const weight = sum(materials.map((material) => weightOf(material, slot.location)));
    return {
      slot,
      wornLayers,
      skin,
      rdv: rdvOf(skin ? [...materials, skin] : materials),
      weight,
      overLimit: weight > slot.location.limit,
      unbacked: unbacked(materials),
    };
  });
}

const PLURALS: Record<string, string> = { calf: 'calves', foot: 'feet' };

/** Names the covers' slots, giving a left and a right as one: `chest, thighs, left hand`. */
export function slotNames(covers: readonly Cover[]): string {
  const names = covers.map(({ slot }) => {
    const both = covers.filter((cover) => cover.slot.location === slot.location).length > 1;
    return (both ? (PLURALS[slot.location.id] ?? `${slot.location.name}s`) : slot.name).toLowerCase();
  });
  return [...new Set(names)].join(', ');
}

/** Groups the covers by the text that `describe` returns for each. Covers that get an empty text are left out. */
export function groupCovers(covers: readonly Cover[], describe: (cover: Cover) => string): [string, Cover[]][] {
  return [...groupBy(covers, describe)].filter(([words]) => words !== '');
}

/** The covers with the lowest RDV. There are none when all are alike. */
export function weakSpots(covers: readonly Cover[], kind: DamageKind): Cover[] {
  const lowest = Math.min(...covers.map(({ rdv }) => rdv[kind]));
  const weak = covers.filter(({ rdv }) => rdv[kind] === lowest);
  return weak.length < covers.length ? weak : [];
}

/** Groups the covers that have the same materials, under a label such as `scalemail × 2, cloth`. */
export function groupByMaterials(covers: readonly Cover[]): [string, Cover[]][] {
  return groupCovers(covers, ({ wornLayers }) => {
    const ids = wornLayers.map(({ material }) => material.id);
    const times = (id: string): number => ids.filter((other) => other === id).length;
    return [...new Set(ids)].map((id) => (times(id) > 1 ? `${id} × ${times(id)}` : id)).join(', ');
  });
}

export function hasClosedHelmet(covers: readonly Cover[]): boolean {
  return covers.some(({ wornLayers }) =>
    wornLayers.some(({ helmet }) => helmet && CLOSED_HELMETS.shapes.includes(helmet)),
  );
}
