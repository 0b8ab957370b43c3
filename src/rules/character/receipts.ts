// Money is counted from receipts, and never from today's prices. A change of gear edits only the lists of what is
// held, and `settled` then brings the receipts into line with them.
import { groupBy } from '../../lib/group-by.ts';
import { CLOTH } from '../armour/tables.ts';
import { halfUp, sum } from '../rounding.ts';
import type { Character, Receipt } from './character.ts';
import { armourItemOf, holdingsOf, isArmour, shieldItem, wareItem } from './holdings.ts';
import type { Rulebook } from './rulebook.ts';

/** How a change of gear came about. */
export interface Terms {
  /** What is new cost nothing. Otherwise it is bought at today's price. */
  isFound?: boolean;
  /**
   * What became of anything that is no longer held. Only what is `returned` is refunded. Unless this is given, armour
   * is stowed and all else is dropped.
   */
  gone?: 'returned' | 'dropped';
}

const countOf = (lines: { quantity: number }[]): number => sum(lines.map(({ quantity }) => quantity));

/** What was paid in all. Armour is rounded as a whole, since a helmet's price can have a fraction. */
export function totalPaid(receipts: Receipt[]): number {
  const total = (armour: boolean): number =>
    sum(receipts.map(({ item, quantity, paid }) => (isArmour(item) === armour ? quantity * paid : 0)));
  return halfUp(total(true)) + total(false);
}

/** Joins the receipts that differ only in quantity. Their fields are put in one order, so that equal ones read alike. */
function merged(receipts: Receipt[]): Receipt[] {
  const groups = groupBy(receipts, ({ item, paid, stowed, lost }) => [item, paid, stowed, lost].join());
  return [...groups.values()].flatMap((same) =>
    same.slice(0, 1).map(({ item, paid, stowed, lost }) => ({
      item,
      quantity: countOf(same),
      paid,
      ...(stowed && { stowed }),
      ...(lost && { lost }),
    })),
  );
}

/** Takes up to `count` things off the receipts in `from`, in its order. Returns what was taken, and all that is left. */
export function taken(receipts: Receipt[], from: Receipt[], count: number): [taken: Receipt[], left: Receipt[]] {
  const share = (receipt: Receipt): number => {
    const at = from.indexOf(receipt);
    return at < 0 ? 0 : Math.min(receipt.quantity, Math.max(0, count - countOf(from.slice(0, at))));
  };
  const part = (quantityOf: (receipt: Receipt) => number): Receipt[] =>
    receipts.map((receipt) => ({ ...receipt, quantity: quantityOf(receipt) })).filter(({ quantity }) => quantity > 0);
  return [part(share), part((receipt) => receipt.quantity - share(receipt))];
}

/** The receipts for an item that is carried or worn, dearest first. That is the order in which they are returned. */
export function receiptsFor(receipts: Receipt[], item: string): Receipt[] {
  return receipts.filter((each) => each.item === item && !each.stowed).sort((a, b) => b.paid - a.paid);
}

const asStowed = (receipt: Receipt): Receipt => ({ ...receipt, stowed: true });

/** Armour that was bought from the price list leaves the basket and is stowed, so that it can be put on. */
function withArmourUnpacked({ armourTables }: Rulebook, character: Character): Character {
  const packed = new Map(character.basket.map((line) => [wareItem(line), armourItemOf(armourTables, line.ware)]));
  const receipts = character.receipts.map((receipt) => {
    const item = packed.get(receipt.item);
    return item ? asStowed({ ...receipt, item }) : receipt;
  });
  return { ...character, basket: character.basket.filter((line) => !packed.get(wareItem(line))), receipts };
}

/** A shield that is taken up again has the damage that it was stowed with. */
function withShieldDamage(character: Character): Character {
  const { receipts, outfit, play } = character;
  const [held] = receiptsFor(receipts, shieldItem(outfit.shield));
  if (!held?.lost) return character;
  const { lost: shield, ...whole } = held;
  return {
    ...character,
    receipts: receipts.map((receipt) => (receipt === held ? whole : receipt)),
    play: { ...play, lost: { ...play.lost, shield } },
  };
}

/** Gives everything that is held a receipt, and takes away the receipts of what is not. */
export function settled(book: Rulebook, character: Character, { isFound, gone }: Terms = {}): Character {
  const holdings = groupBy(holdingsOf(book, character), ({ item }) => item);
  let { receipts } = character;
  let { money } = character.play;

  function release(item: string, count: number): void {
    const dearestFirst = receiptsFor(receipts, item);
    const [parts, left] = taken(receipts, gone === 'returned' ? dearestFirst : dearestFirst.reverse(), count);
    // No merchant takes a damaged shield back. A cloth backing is free, and comes with the layer that needs it.
    const isKept = ({ lost }: Receipt): boolean =>
      gone ? gone === 'returned' && Boolean(lost) : isArmour(item) && item.split(':')[2] !== CLOTH;
    const after = [...left, ...parts.filter(isKept).map(asStowed)];
    if (gone !== 'returned') money -= totalPaid(receipts) - totalPaid(after);
    receipts = after;
  }

  function acquire(item: string, count: number, price: number | undefined): void {
    const spare = receipts.filter((each) => each.item === item && each.stowed);
    const leastDamagedFirst = spare.sort((a, b) => (a.lost ?? 0) - (b.lost ?? 0));
    const [parts, left] = taken(receipts, leastDamagedFirst, count);
    const quantity = count - countOf(parts);
    const bought = quantity > 0 && price !== undefined ? [{ item, quantity, paid: isFound ? 0 : price }] : [];
    receipts = [...left, ...parts.map(({ stowed: _stowed, ...receipt }) => receipt), ...bought];
  }

  for (const item of new Set([...receipts.map((receipt) => receipt.item), ...holdings.keys()])) {
    const held = holdings.get(item) ?? [];
    const more = countOf(held) - countOf(receiptsFor(receipts, item));
    if (more < 0) release(item, -more);
    if (more > 0) acquire(item, more, held[0]?.price);
  }
  const result = withArmourUnpacked(book, { ...character, receipts, play: { ...character.play, money } });
  return withShieldDamage({ ...result, receipts: merged(result.receipts) });
}
