import { wordOptions } from '../../lib/query/fields.ts';
import { signed } from '../../lib/text.ts';
import { pointsLost } from '../../rules/cards/damage.ts';
import { type Card, cardName, type Decks, draw, HEIGHTS, type Height } from '../../rules/cards/deck.ts';
import { slotName, whereItLands } from '../../rules/cards/hit-location.ts';
import { whoActs } from '../../rules/cards/phase.ts';
import type { Random } from '../../rules/dice/roll.ts';
import type { Dealers } from '../party/dealers.ts';
import { CARDS_LABEL, labelled, readCards } from './inputs.ts';
import { loadDecks } from './load.ts';

const drawNumber = (deck: Card[], random: Random): number | undefined => draw(deck, 1, random)[0]?.number;

function phaseDealer(deck: Decks['phase']): NonNullable<Dealers['phase']> {
  return {
    draw: (random) => drawNumber(deck, random),
    find(number) {
      const card = deck.find((each) => each.number === number);
      return card && { card, text: `${CARDS_LABEL}: ${whoActs(card).steps[0]?.text} ${card.text}`.trim() };
    },
  };
}

function locationDealer(deck: Decks['hit-location']): NonNullable<Dealers['location']> {
  const options = wordOptions<Height | 'random'>([
    'random',
    ...HEIGHTS.filter((aim) => deck.every((card) => card[aim])),
  ]);
  return (read) => {
    const [card] = readCards(read, 'card-hit', 'Location card', deck);
    const aim = read.choice('aim', { label: 'Aim', options });
    if (!card) return { draw: (random) => ({ 'card-hit': drawNumber(deck, random) ?? null }) };
    const { value, steps } = whereItLands(card, aim);
    const text = `${CARDS_LABEL}: location ${cardName(card)}, ${slotName(value.slot)} ${signed(value.modifier)}. ${card.text}`;
    return { value, steps: labelled(steps), text: text.trim() };
  };
}

function damageDealer(deck: Decks['damage']): NonNullable<Dealers['damage']> {
  return (read, effectiveDv) => {
    const [card] = readCards(read, 'card-damage', 'Damage card', deck);
    if (!card) return { draw: (random) => ({ 'card-damage': drawNumber(deck, random) ?? null }) };
    const { value, steps } = pointsLost(card, effectiveDv);
    const text = `${CARDS_LABEL}: damage ${cardName(card)}. ${effectiveDv > 0 ? card.text : ''}`;
    return { value, steps: labelled(steps), text: text.trim() };
  };
}

export function dealersOf({ phase, 'hit-location': locations, damage }: Decks): Dealers {
  return {
    ...(phase.length > 0 && { phase: phaseDealer(phase) }),
    ...(locations.length > 0 && { location: locationDealer(locations) }),
    ...(damage.length > 0 && { damage: damageDealer(damage) }),
  };
}

export const loadCards = async (): Promise<Dealers> => dealersOf(await loadDecks());
