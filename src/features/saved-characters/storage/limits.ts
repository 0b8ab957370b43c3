import type { Character } from '../../../rules/character/character.ts';
import { MAX_PURCHASES } from '../../../rules/shop/shop.ts';
import { STORE_LIMITS } from './format.ts';

/** The limits of the stored format. The builder's fields share them, so that whatever it saves can be read back. */
export const LIMITS = {
  ...STORE_LIMITS,
  story: 20_000,
  score: 99,
  years: 9999,
  points: 99_999,
  /** The longest that a condition can last. */
  turns: 9_999_999,
  money: 999_999_999,
  custom: 50,
  weapons: 50,
  receipts: 3000,
  loot: 200,
  /** The number of conditions, and of rests that are owed. */
  conditions: 20,
  /** The number of rolls, picks, skills, allowed rules or accepted awards. */
  keys: 1000,
};

/** Says which limit of the stored format a character has passed in play, if it has passed one. */
export function limitPassed({ weapons, basket, play }: Character): string | undefined {
  const amounts: [amount: number, limit: number, what: string][] = [
    [play.awarded, LIMITS.points, 'awarded skill points'],
    [Math.abs(play.money), LIMITS.money, 'cp'],
    [weapons.length, LIMITS.weapons, 'kinds of weapon'],
    [basket.length, MAX_PURCHASES, 'kinds of equipment'],
    [play.loot.length, LIMITS.loot, 'kinds of loot'],
    [Math.max(0, ...play.loot.map(({ quantity }) => quantity)), LIMITS.points, 'of one item'],
    [play.acceptedAwards.length, LIMITS.keys, 'awards'],
  ];
  const [, limit, what] = amounts.find(([amount, most]) => amount > most) ?? [];
  return what && `A sheet holds at most ${limit} ${what}.`;
}
