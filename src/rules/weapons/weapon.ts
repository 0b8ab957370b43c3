import type { GuideRow } from '../../schema/index.ts';
import type { Attribute } from '../../schema/table.ts';
import type { FollowUp } from '../powers/follow-up.ts';
import type { Roll } from '../state/roll.ts';
import type { Grip } from './damage.ts';

export type Statistics<Row> = Omit<Row, 'id' | 'name' | 'aliases' | 'skill'>;
export type Melee = Statistics<GuideRow<'melee'>>;
export type Missile = Statistics<GuideRow<'missile'>>;

/** A weapon's melee row, its missile row, or both. */
export interface WeaponStats {
  id: string;
  name: string;
  melee: Melee | null;
  missile: Missile | null;
}

export interface WeaponSkill {
  id: string;
  name: string;
  attributes: Attribute[];
}

export interface Weapon extends WeaponStats {
  /** The skill that it parries with, or else is thrown or shot with. */
  skill: WeaponSkill | null;
  /** The skill that throws it, where that is another. */
  thrownWith: WeaponSkill | null;
  /** The price in copper pieces, or null if the price list does not sell it. */
  cp: number | null;
  /** The rulings on it and on its skill's attributes. */
  errata?: string[];
  /** What follows from an attack with it, beside its damage. */
  follows?: FollowUp[];
}

export const QUALITIES = ['inferior', 'average', 'superior'] as const;
export type Quality = (typeof QUALITIES)[number];

/** How a weapon was made. `metal` is its change to DV, from −3 to +3 (mithril). */
export interface Make {
  quality: Quality;
  silver: boolean;
  metal: number;
}

export const PLAIN_MAKE: Make = { quality: 'average', silver: false, metal: 0 };

/** How quality, silver and metal change a weapon's numbers and its price. */
export interface SmithingTable {
  qualities: Record<Quality, { parry: number; break: number; priceFactor: number }>;
  silverFactor: number;
  metals: { dv: number; cp: number }[];
}

export const RULES = {
  tables: '/guide/rules/arms-and-armour/#weapon-tables',
  notes: '/guide/rules/arms-and-armour/#weapon-notes',
  damage: '/guide/rules/arms-and-armour/#determining-the-damage-value',
  quality: '/guide/rules/arms-and-armour/#weapon-quality',
  price: '/guide/rules/price/#modifiers',
};

/** An attack or parry, as `stateEffects` takes it. Strength counts whatever the skill, since it sets the damage. */
export function weaponRoll({ id, missile }: WeaponStats, grip: Grip, attributes: readonly Attribute[]): Roll {
  const used: readonly Attribute[] = missile?.fixedDv ? attributes : [...attributes, 'STR'];
  return { kind: 'weapon', id, attributes: used, isWeaponTwoHanded: grip === 'two' };
}

export function ignoresMetal({ id }: WeaponStats): boolean {
  return id === 'bodkin';
}

/** Names the damage type, such as `edge`, or `edge or puncture` if it differs when the weapon is thrown. */
export function damageTypeOf({ melee, missile }: WeaponStats): string {
  return [...new Set([melee, missile].flatMap((row) => row?.damageType.toLowerCase() ?? []))].join(' or ');
}
