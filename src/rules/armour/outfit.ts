import { byId } from '../../lib/by-id.ts';
import { sum } from '../rounding.ts';
import {
  type ArmourTables,
  CLOTH,
  type Garment,
  HEAD,
  type HelmetShape,
  type Location,
  type Material,
  type Rdv,
  type Side,
  type Slot,
} from './tables.ts';

/** One piece of one material, bought for one slot. */
export interface Layer {
  slot: string;
  material: string;
}

/** `side` picks one of a garment that is sold singly. Null is the whole garment, or the pair. */
export interface WornGarment {
  garment: string;
  side: Side | null;
}

/** What a character wears, as plain data that can be stored. */
export interface Outfit {
  layers: Layer[];
  garments: WornGarment[];
  /** The shape of the layers on the head. A garment has its own. */
  helmet: HelmetShape;
  shield: string | null;
}

/** Stored outfits and links are limited to this many items, which is more than can legally be worn. */
export const MAX_PIECES = 400;

export const UNARMOURED: Outfit = { layers: [], garments: [], helmet: 'full', shield: null };

/** A material on a slot, with the garment that put it there, if any. */
export interface WornLayer {
  material: Material;
  garment: Garment | null;
  helmet: HelmetShape | null;
}

function coversSlot(garment: Garment, side: Side | null, slot: Slot): boolean {
  return garment.covers.includes(slot.location.id) && (side === null || side === slot.side);
}

export function layersOn(tables: ArmourTables, outfit: Outfit, slot: Slot): WornLayer[] {
  const layer = (material: string, garment: Garment | null): WornLayer => ({
    material: byId(tables.materials, material),
    garment,
    helmet: slot.id === HEAD ? (garment?.helmet ?? outfit.helmet) : null,
  });
  const readyMade = outfit.garments.flatMap((worn) => {
    const garment = byId(tables.garments, worn.garment);
    return coversSlot(garment, worn.side, slot) ? garment.materials.map((material) => layer(material, garment)) : [];
  });
  const loose = outfit.layers.filter((layer) => layer.slot === slot.id).map(({ material }) => layer(material, null));
  return [...readyMade, ...loose];
}

/** Returns one layer's encumbrance. Mithril can give a half, which is not rounded until the total. */
export function weightOf(material: Material, location: Location): number {
  return (material.column[location.id] ?? 0) * material.weightFactor;
}

/** Returns one layer's price in copper pieces. A helmet can give a fraction, which is not rounded until the total. */
export function priceOf(
  tables: ArmourTables,
  material: Material,
  location: Location,
  helmet: HelmetShape | null,
): number {
  return (material.column[location.id] ?? 0) * material.costPerEnc * (helmet ? tables.helmets[helmet].priceFactor : 1);
}

export function rdvOf(materials: readonly Material[]): Rdv {
  const total = (kind: keyof Rdv): number => sum(materials.map(({ rdv }) => rdv[kind]));
  return { impact: total('impact'), edge: total('edge'), puncture: total('puncture') };
}

/** Returns those of one slot's materials that need a backing and lack one. */
export function unbacked(materials: readonly Material[]): Material[] {
  return materials.filter(({ backings }) => backings.length > 0 && !materials.some(({ id }) => backings.includes(id)));
}

/** One slot's materials, with cloth added if one of them lacks a backing: cloth suits them all. */
export function withBacking(tables: ArmourTables, materials: Material[]): Material[] {
  return unbacked(materials).length > 0 ? [...materials, byId(tables.materials, CLOTH)] : materials;
}
