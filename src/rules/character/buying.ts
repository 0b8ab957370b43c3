// Buying the shop's basket for a character.
import { byId } from '../../lib/by-id.ts';
import { UserError } from '../../lib/user-error.ts';
import { unitPrice } from '../shop/bill.ts';
import { type Purchase, withPurchases } from '../shop/shop.ts';
import { PLAIN_MAKE, QUALITIES } from '../weapons/weapon.ts';
import type { Character } from './character.ts';
import { readyWares, withGear, withWeapon } from './gear.ts';
import { armourItemOf, weaponItem } from './holdings.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import { withNewArmourWorn } from './wearing.ts';

function withPurchase(sheet: Sheet, purchase: Purchase): Character {
  const { book } = sheet;
  const { ware, quantity, grade, silver = false, metal = 0 } = purchase;
  const listed = byId(book.shop.items, ware);
  if (!readyWares(book).includes(listed))
    throw new UserError(
      `${listed.name} is made to measure. Take it out of the basket, and buy it with the sheet’s armour.`,
    );

  const weapon = book.weapons.find((each) => each.ware === ware);
  if (weapon) {
    const quality = QUALITIES.find((each) => each === grade) ?? PLAIN_MAKE.quality;
    const carried = { weapon: weapon.id, quality, silver, metal, ...(quantity > 1 && { quantity }) };
    // A weapon's line holds no agreed price, so its receipt is written here.
    const receipt = { item: weaponItem(carried), quantity, paid: unitPrice(book.shop, listed, purchase).least };
    return withGear(sheet, (held) => ({ ...withWeapon(held, carried), receipts: [...held.receipts, receipt] }), {});
  }
  const { silver: _silver, metal: _metal, ...line } = purchase;
  const bought = withGear(sheet, (held) => ({ ...held, basket: withPurchases(held.basket, [line]) }), {});
  const armour = armourItemOf(book.armourTables, ware);
  return armour ? withNewArmourWorn(sheetOf(book, bought), armour) : bought;
}

/** Buys each line at its agreed price, or else at its lowest listed one. Armour is put on where it fits. */
export function withBasketBought(sheet: Sheet, basket: readonly Purchase[]): Character {
  return basket.reduce((before, purchase) => sheetOf(sheet.book, withPurchase(before, purchase)), sheet).character;
}
