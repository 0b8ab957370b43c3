// Everything that a character holds and that has a price, under the names by which receipts refer to it.
import { byId } from '../../lib/by-id.ts';
import { type Outfit, priceOf } from '../armour/outfit.ts';
import { type ArmourTables, HEAD, SIDES, slotsOf } from '../armour/tables.ts';
import { unitPrice } from '../shop/bill.ts';
import { type Purchase, writePurchase } from '../shop/shop.ts';
import { weaponPrice } from '../weapons/smithing.ts';
import { PLAIN_MAKE } from '../weapons/weapon.ts';
import type { CarriedWeapon, Character } from './character.ts';
import type { Rulebook } from './rulebook.ts';

export interface Holding {
  item: string;
  quantity: number;
  /** Today's price of one, in copper pieces. It is undefined for an entry that this site lacks. */
  price?: number;
}

export const wareItem = (purchase: Purchase): string => `ware:${writePurchase({ ...purchase, quantity: 1 })}`;

export function weaponItem({ weapon, quality, silver, metal }: CarriedWeapon): string {
  const grade = quality === PLAIN_MAKE.quality ? undefined : quality;
  return `weapon:${writePurchase({ ware: weapon, quantity: 1, grade, silver, metal })}`;
}

export const shieldItem = (shield: string | null): string => `shield:${shield}`;
export const garmentItem = (garment: string): string => `garment:${garment}`;

export const isWeapon = (item: string): boolean => item.startsWith('weapon:');
export const isArmour = (item: string): boolean => /^(layer|garment|shield):/.test(item);

/** The shield or garment that a row of the price list sells, if it sells one that can be worn. */
export function armourItemOf({ shields, garments }: ArmourTables, ware: string): string | undefined {
  const shield = shields.find((each) => each.ware === ware);
  if (shield) return shieldItem(shield.id);
  return garments.some(({ id }) => id === ware) ? garmentItem(ware) : undefined;
}

/** Prices one carried weapon with its quality and metal. It returns null if the book gives no price. */
export function priceOfCarried({ weapons, smithing }: Rulebook, carried: CarriedWeapon): number | null {
  const { cp } = byId(weapons, carried.weapon);
  return cp === null ? null : weaponPrice(cp, smithing, carried).value;
}

function armourHoldings(tables: ArmourTables, { layers, garments, helmet, shield }: Outfit): Holding[] {
  const slots = slotsOf(tables.locations);
  return [
    ...garments.map(({ garment, side }) => {
      const { cp, single } = byId(tables.garments, garment);
      return { item: garmentItem(garment), quantity: single && !side ? SIDES.length : 1, price: cp };
    }),
    ...layers.map(({ slot, material }) => {
      const shape = slot === HEAD ? helmet : null;
      const price = priceOf(tables, byId(tables.materials, material), byId(slots, slot).location, shape);
      return { item: ['layer', slot, material, shape].filter(Boolean).join(':'), quantity: 1, price };
    }),
    ...(shield ? [{ item: shieldItem(shield), quantity: 1, price: byId(tables.shields, shield).cp }] : []),
  ];
}

/** The armour that is worn, the weapons and the equipment. One item may be listed more than once. */
export function holdingsOf(book: Rulebook, { outfit, weapons, basket, absent }: Character): Holding[] {
  const ofWeapon = (carried: CarriedWeapon): Holding => ({
    item: weaponItem(carried),
    quantity: carried.quantity ?? 1,
  });
  const ofPurchase = (purchase: Purchase): Holding => ({ item: wareItem(purchase), quantity: purchase.quantity });
  return [
    ...armourHoldings(book.armourTables, outfit),
    ...weapons.map((carried) => ({ ...ofWeapon(carried), price: priceOfCarried(book, carried) ?? 0 })),
    ...basket.map((purchase) => ({
      ...ofPurchase(purchase),
      price: unitPrice(book.shop, byId(book.shop.items, purchase.ware), purchase).least,
    })),
    ...(absent?.weapons.map(ofWeapon) ?? []),
    ...(absent?.basket.map(ofPurchase) ?? []),
  ];
}
