// Fixes what a character has been given and has paid, so that no later change to the tables can reach it.
import type { Character } from './character.ts';
import { settled } from './receipts.ts';
import type { Rulebook } from './rulebook.ts';
import { type Sheet, sheetOf } from './sheet.ts';

/** Records today's figure for the starting money, if it has none, and for any gear that has no receipt. */
export function recorded(book: Rulebook, character: Character): Character {
  const { startingMoney: fixed, ...rest } = settled(book, character);
  const startingMoney = rest.rolls.wealth && (fixed ?? sheetOf(book, rest).funds.startingByRules);
  return startingMoney === undefined ? rest : { startingMoney, ...rest };
}

/**
 * Lets the recorded starting money follow a player's change to what it rests on, such as its roll or Education. It
 * moves by the difference which that change makes under today's rules, so a change in the rules alone moves nothing.
 */
export function withStartingMoneyAdjusted({ book, character, funds }: Sheet, changed: Character): Character {
  if (character.startingMoney === undefined) return changed;
  const [before, after] = [funds.startingByRules, sheetOf(book, changed).funds.startingByRules];
  const isKnown = before !== undefined && after !== undefined;
  return { ...changed, startingMoney: isKnown ? character.startingMoney + after - before : undefined };
}
