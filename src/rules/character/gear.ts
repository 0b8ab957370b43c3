import { byId } from '../../lib/by-id.ts';
import { nameWithMake } from '../shop/bill.ts';
import { MAX_QUANTITY, type ShopItem, withPurchases } from '../shop/shop.ts';
import { withPlay } from './changes.ts';
import type { CarriedWeapon, Character, Loot, Receipt } from './character.ts';
import { armourItemOf, wareItem, weaponItem } from './holdings.ts';
import { receiptsFor, settled, type Terms, taken, totalPaid } from './receipts.ts';
import type { Rulebook } from './rulebook.ts';
import type { Sheet } from './sheet.ts';
import { pieceOf } from './wearing.ts';

/** One line of what a character carries, with its place in the list that stores it. Stowed armour is in `receipts`. */
export interface Belonging {
  list: 'weapons' | 'basket' | 'receipts' | 'loot';
  index: number;
  name: string;
  quantity: number;
  /** What the quantity counts, where it is not whole items: feet of rope, for example. */
  unit?: string | undefined;
  /** What was paid for things of this kind, dearest first. */
  receipts: Receipt[];
}

/** The price list without the armour that is sold by its encumbrance, which is made to measure in the armour editor. */
export function readyWares({ shop }: Rulebook): ShopItem[] {
  return shop.items.filter(({ price }) => price.unit !== 'Enc');
}

/** The ready wares that are carried and not worn. */
export function carriedWares(book: Rulebook): ShopItem[] {
  return readyWares(book).filter(({ id }) => !armourItemOf(book.armourTables, id));
}

function stowedName({ armourTables }: Rulebook, { item, lost }: Receipt): string {
  const { name = item, hits = 0 } = pieceOf(armourTables, item) ?? {};
  if (!lost) return name;
  return `${name}, ${lost < hits ? `${hits - lost} of ${hits} hits` : 'destroyed'}`;
}

export function belongingsOf({ book, character, funds }: Sheet): Belonging[] {
  return [
    ...character.weapons.map((carried, index): Belonging => {
      const { weapon, quality, quantity = 1 } = carried;
      const name = nameWithMake(byId(book.weapons, weapon).name, { ...carried, grade: quality });
      return { list: 'weapons', index, name, quantity, receipts: receiptsFor(funds.receipts, weaponItem(carried)) };
    }),
    ...character.receipts.flatMap((receipt, index): Belonging | [] =>
      receipt.stowed
        ? { list: 'receipts', index, name: stowedName(book, receipt), quantity: receipt.quantity, receipts: [receipt] }
        : [],
    ),
    ...funds.bill.lines.map(({ ware, purchase }, index): Belonging => {
      const { quantity, grade } = purchase;
      const name = grade ? `${ware.name}, ${grade}` : ware.name;
      const receipts = receiptsFor(funds.receipts, wareItem(purchase));
      return { list: 'basket', index, name, quantity, unit: ware.price.unit ?? undefined, receipts };
    }),
    ...character.play.loot.map((loot, index): Belonging => ({ list: 'loot', index, ...loot, receipts: [] })),
  ];
}

/** What was paid for the dearest `count` of a belonging. */
export function paidFor({ receipts, quantity }: Belonging, count = quantity): number {
  return totalPaid(taken(receipts, receipts, count)[0]);
}

/** Whether a merchant would take it back: it was paid for, and is not a damaged shield. */
export const canReturn = ({ receipts }: Belonging): boolean => receipts.some(({ paid, lost }) => paid > 0 && !lost);

/** Adds to the loot of the same name, in any letter case, or else starts a new line. */
export function withLoot(character: Character, added: Loot): Character {
  const { loot } = character.play;
  const same = loot.find(({ name }) => name.toLowerCase() === added.name.toLowerCase());
  const more = (line: Loot): Loot => (line === same ? { ...line, quantity: line.quantity + added.quantity } : line);
  return withPlay(character, { loot: same ? loot.map(more) : [...loot, added] });
}

/** Adds to the weapons of the same kind and make, or else starts a new line. */
export function withWeapon(character: Character, added: CarriedWeapon): Character {
  const { weapons } = character;
  const at = weapons.findIndex((carried) => weaponItem(carried) === weaponItem(added));
  const same = weapons[at];
  const quantity = (same?.quantity ?? 1) + (added.quantity ?? 1);
  const fits = same && quantity <= MAX_QUANTITY;
  return { ...character, weapons: fits ? weapons.with(at, { ...same, quantity }) : [...weapons, added] };
}

/**
 * Adds something that is known only by its name, at no cost. It joins a line of that name that the character has, in the
 * singular or the plural, and is otherwise loot.
 */
export function withFound(book: Rulebook, character: Character, added: Loot): Character {
  const { name, quantity } = added;
  const isNamed = (own: string): boolean =>
    ['', 's', 'es'].some((end) => own.toLowerCase() + end === name.toLowerCase());
  const found = (change: (before: Character) => Character): Character =>
    settled(book, change(settled(book, character)), { isFound: true });
  const ware = character.basket.find((line) => !line.grade && isNamed(byId(book.shop.items, line.ware).name));
  if (ware && ware.quantity + quantity <= MAX_QUANTITY)
    return found((before) => ({ ...before, basket: withPurchases(before.basket, [{ ...ware, quantity }]) }));
  const weapon = character.weapons.find((each) =>
    isNamed(nameWithMake(byId(book.weapons, each.weapon).name, { ...each, grade: each.quality })),
  );
  if (weapon) return found((before) => withWeapon(before, { ...weapon, quantity }));
  return withLoot(character, { quantity, name: character.play.loot.find((line) => isNamed(line.name))?.name ?? name });
}

/** Applies a change of gear on the given terms. Gear from before it that had no receipt is bought first. */
export function withGear(
  { book, character }: Sheet,
  change: (character: Character) => Character,
  terms: Terms,
): Character {
  return settled(book, change(settled(book, character)), terms);
}

/** Takes away some or all of a belonging. What was paid comes back only if it is `returned`. */
export function withFewer(
  sheet: Sheet,
  { list, index }: Belonging,
  count: number,
  gone: Terms['gone'] = 'dropped',
): Character {
  const fewer = <Line extends { quantity?: number | undefined }>(lines: Line[]): Line[] =>
    lines.flatMap((line, at) => {
      const quantity = (line.quantity ?? 1) - count;
      return at !== index ? line : quantity > 0 ? { ...line, quantity } : [];
    });
  function change(character: Character): Character {
    const { receipts, play } = character;
    if (list === 'loot') return withPlay(character, { loot: fewer(play.loot) });
    if (list !== 'receipts') return { ...character, [list]: fewer<{ quantity?: number | undefined }>(character[list]) };
    const left = fewer(receipts);
    const notRefunded = gone === 'returned' ? 0 : totalPaid(receipts) - totalPaid(left);
    return withPlay({ ...character, receipts: left }, { money: play.money - notRefunded });
  }
  return withGear(sheet, change, { gone });
}

/** Sells some or all of a belonging, for `cp` in all. The book leaves the price to haggling. */
export function withSold(sheet: Sheet, belonging: Belonging, count: number, cp: number): Character {
  const sold = withFewer(sheet, belonging, count);
  return withPlay(sold, { money: sold.play.money + cp });
}
