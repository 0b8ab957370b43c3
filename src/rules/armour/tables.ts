import * as settings from '#settings';
import { capitalised } from '../../lib/text.ts';
import type { Guide } from '../../schema/index.ts';

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** A row of the armour table. A paired one stands for a left and a right slot. */
export interface Location {
  id: string;
  name: string;
  /** The most encumbrance that one of its slots can carry. */
  limit: number;
  paired: boolean;
}

/** One of the 26 places that take armour: `chest`, `left-thigh`. */
export interface Slot {
  id: string;
  name: string;
  location: Location;
  side: Side | null;
}

export const HEAD = 'head';
export const UNPAIRED = [HEAD, 'neck', 'chest', 'stomach', 'back', 'groin'];

export function slotsOf(locations: readonly Location[]): Slot[] {
  return locations.flatMap((location): Slot[] =>
    location.paired
      ? SIDES.map((side) => ({
          id: `${side}-${location.id}`,
          name: capitalised(`${side} ${location.name.toLowerCase()}`),
          location,
          side,
        }))
      : [{ id: location.id, name: location.name, location, side: null }],
  );
}

/** The slots that a place names: `thigh` is both sides, `left-thigh` one. */
export function slotsAt(locations: readonly Location[], place: string): Slot[] {
  return slotsOf(locations).filter(({ id, location }) => id === place || location.id === place);
}

export const DAMAGE_KINDS = ['impact', 'edge', 'puncture'] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/** Resistance to damage value, for each damage type. */
export type Rdv = Record<DamageKind, number>;

export const HELMET_SHAPES = ['half', 'coif', 'full', 'great'] as const;
export type HelmetShape = (typeof HELMET_SHAPES)[number];

export const CLOTH = 'cloth';

export interface Material {
  id: string;
  name: string;
  rdv: Rdv;
  costPerEnc: number;
  /** The armour table's column, by location. A piece is priced by this, and weighs this times `weightFactor`. */
  column: Record<string, number>;
  weightFactor: number;
  metal: boolean;
  /** If any materials are listed here, this one must be worn with one of them as its backing. */
  backings: string[];
}

/** A ready-made item of the price list. */
export interface Garment {
  id: string;
  name: string;
  cp: number;
  covers: string[];
  materials: string[];
  /** The garment is sold singly, like a gauntlet, so its price covers only the left or the right side. */
  single: boolean;
  helmet: HelmetShape | null;
  errata: string[];
}

export interface Shield {
  id: string;
  /** Its id in the price list. */
  ware: string;
  name: string;
  /** The shield blocks on a 2d6 roll of this or less. */
  chance: number;
  encumbrance: number;
  hits: number;
  cp: number;
}

export interface Helmet {
  name: string;
  /** A blow to the head strikes it on this or less, on 2d6. */
  chance: number;
  priceFactor: number;
}

/** Everything that the armour rules need from the tables, as plain data. `armourTablesOf` builds it. */
export interface ArmourTables {
  locations: Location[];
  materials: Material[];
  garments: Garment[];
  shields: Shield[];
  helmets: Record<HelmetShape, Helmet>;
  balance: Guide['body-balance'];
}

export const RULES = {
  armour: '/guide/rules/arms-and-armour/#armour',
  types: '/guide/rules/arms-and-armour/#armour-types',
  rdv: '/guide/rules/arms-and-armour/#resistance-to-damage-value',
  encumbrance: '/guide/rules/arms-and-armour/#encumbrance',
  shields: '/guide/rules/arms-and-armour/#shields',
  helmets: '/guide/rules/arms-and-armour/#helmets',
  balance: '/guide/rules/arms-and-armour/#body-balance-riding-ability-modifier',
  sheet: '/guide/rules/character-generation/#combat-data-sheet',
  price: '/guide/rules/price/#price-list',
};

/** The helmets that dull sight and hearing, and by how much. */
export const CLOSED_HELMETS: { shapes: HelmetShape[]; modifier: number } = {
  shapes: ['full', 'great'],
  modifier: settings.helmetSenses,
};
