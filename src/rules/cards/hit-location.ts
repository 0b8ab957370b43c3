import { signed } from '../../lib/text.ts';
import { d6 } from '../dice/dice.ts';
import { step, type Worked, worked } from '../working.ts';
import { cardName, type Height, type Landing, type LocationCard } from './deck.ts';

const rule = '/guide/rules/combat/#hit-location';

/** A spell that is aimed at an exact spot draws no card, and takes this roll as its modifier. */
export const AIMED_DICE = d6(1);

export const slotName = (slot: string): string => slot.replaceAll('-', ' ');

/** Where a blow lands, and its modifier. A card with no result for that height gives its random one. */
export function whereItLands(card: LocationCard, height: Height | 'random'): Worked<Landing> {
  const value = card[height] ?? card.random;
  const text = `The ${card[height] ? height : 'random'} result of hit location ${cardName(card)} is the ${slotName(value.slot)}, with a modifier of ${signed(value.modifier)}.`;
  return worked(value, step(rule, text));
}
