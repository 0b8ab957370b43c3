import { type DiceFormula, formatDice, rangeOf, totalOf } from '../dice/dice.ts';
import type { Random } from '../dice/roll.ts';
import { cardsDrawn, enduranceMultiple, LEVELS_PER_ENDURANCE, POWER_RULE } from '../magic/power-cost.ts';
import { listed, step, type Worked, worked } from '../working.ts';
import { cardName, draw, type MagicCard, workOut } from './deck.ts';

export interface Caster {
  channelling: number;
  primaryColour: boolean;
}

/** Draws every card that the caster may choose from. */
export function drawMagic(deck: readonly MagicCard[], caster: Caster, random: Random): Worked<MagicCard[]> {
  const { value: count, steps } = cardsDrawn(caster.channelling, caster.primaryColour);
  return { value: draw(deck, count, random), steps };
}

function cheapest(cards: readonly MagicCard[], costOf: (card: MagicCard) => number): MagicCard {
  return cards.reduce((best, card) => (costOf(card) < costOf(best) ? card : best));
}

/** The cost of a successful spell, by the cheapest of one or more cards. */
export function powerPaid(
  cards: readonly MagicCard[],
  effectiveLevel: number,
): Worked<{ card: MagicCard; points: number }> {
  const costOf = ({ power }: MagicCard): number => workOut(power, effectiveLevel).value;
  const card = cheapest(cards, costOf);
  const { value: points, sum } = workOut(card.power, effectiveLevel);
  const costs = listed(cards.map((each) => `${costOf(each)} on ${cardName(each)}`));
  const choice = cards.length > 1 && step(POWER_RULE, `The costs drawn are ${costs}, and the lowest is taken.`);
  const text = `Magic ${cardName(card)} asks for ${card.power.written} in power points, and ${sum}.`;
  return worked({ card, points }, choice, step(POWER_RULE, text));
}

/** The card that a caster who draws on endurance takes before rolling: the one that costs least on average. */
export function enduranceCard(cards: readonly MagicCard[]): MagicCard {
  return cheapest(cards, ({ endurance }) => (endurance ? rangeOf(endurance).min + rangeOf(endurance).max : Infinity));
}

export const formatEndurance = (dice: DiceFormula): string => (dice.count > 0 ? formatDice(dice) : `${dice.plus}`);

/** The endurance that a spell costs, when the dice of a card's endurance figure show `rolled`. */
export function endurancePaid(dice: DiceFormula, rolled: number, effectiveLevel: number): Worked<number> {
  const times = enduranceMultiple(effectiveLevel);
  const each = Math.max(0, totalOf(dice, rolled));
  const figure = `${formatEndurance(dice)}${dice.count > 0 ? `, which came to ${each},` : ''}`;
  const text = `The card asks for ${figure} in endurance for every ${LEVELS_PER_ENDURANCE} levels or part of them, and at level ${effectiveLevel}, ${times} × ${each} is ${times * each}.`;
  return worked(times * each, step(POWER_RULE, text));
}
