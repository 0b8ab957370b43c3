import type { Reader } from '../../lib/query/reader.ts';
import { type QueryChanges, setQuery } from '../../lib/query/store.ts';
import { counted } from '../../lib/text.ts';
import { FAILURE_RULE, failureLoss } from '../../rules/cards/damage.ts';
import { cardName, type DamageCard, type Decks, draw, type MagicCard } from '../../rules/cards/deck.ts';
import { drawMagic, enduranceCard, endurancePaid, powerPaid } from '../../rules/cards/magic.ts';
import { d6 } from '../../rules/dice/dice.ts';
import { unmodified } from '../../rules/dice/faces.ts';
import { type Random, roll } from '../../rules/dice/roll.ts';
import { POWER_RULE } from '../../rules/magic/power-cost.ts';
import type { Step } from '../../rules/working.ts';
import type { CardDraw, OwnState } from '../../ui/kit/model.ts';
import { type CastingData, type CastingOutcome, casting } from '../casting/model.ts';
import { CARDS_LABEL, labelled, readCards, readRolled, WHOSE, withSpecs } from './inputs.ts';

/** What the cards drawn come to. */
interface Drawn {
  outputs: Record<string, string>;
  steps: Step[];
  /** The cards and the amount, for a chat. */
  summary: string;
}

type Reading = CardDraw & Partial<Drawn>;

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

function readCost(read: Reader, deck: MagicCard[], { outputs, attempt }: CastingOutcome): Reading | undefined {
  const level = Number(outputs['effective-level']);
  const valueAt = (key: string): unknown => read.fields.get(key)?.value;
  const caster = { channelling: Number(valueAt('channelling')), primaryColour: valueAt('primary') === true };
  const isEndurance = attempt.funding?.isEndurance;
  if (isEndurance && !deck.every(({ endurance }) => endurance)) return undefined;
  const most = Math.min(Number(outputs.cards), deck.length);
  const cards = readCards(read, 'card-magic', most > 1 ? `Magic cards (up to ${most})` : 'Magic card', deck, most);

  function changes(random: Random): QueryChanges {
    const drawn = drawMagic(deck, caster, random).value;
    const dice = isEndurance ? enduranceCard(drawn).endurance : undefined;
    return {
      'card-magic': drawn.map(({ number }) => number).join(),
      'card-die': dice?.count ? roll(unmodified(dice), random).total : null,
      'card-damage': null,
    };
  }
  const reading: Reading = {
    label: `Draw ${counted(most, 'magic card')}`,
    changes,
    due: { rule: POWER_RULE, text: `${CARDS_LABEL}: draw from ${WHOSE} magic deck for the cost.` },
  };
  if (cards.length === 0) return reading;

  function costing(card: MagicCard, amount: number, steps: Step[]): Reading {
    const among = cards.length > 1 ? `, the cheapest of ${cards.length}` : '';
    const note = sentences(`${CARDS_LABEL}: magic ${cardName(card)}${among}.`, card.text);
    return {
      ...reading,
      note,
      due: { rule: POWER_RULE, text: note, amount },
      outputs: { [isEndurance ? 'endurance' : 'power']: `${amount}` },
      steps,
      summary: `${note} It costs ${counted(amount, isEndurance ? 'endurance point' : 'power point')}.`,
    };
  }
  if (!isEndurance) {
    const { value, steps } = powerPaid(cards, level);
    return costing(value.card, value.points, steps);
  }
  const card = enduranceCard(cards);
  const dice = card.endurance ?? d6(0);
  const rolled = dice.count > 0 ? readRolled(read, 'card-die', 'Endurance roll', dice) : 0;
  if (rolled === null) return reading;
  const { value, steps } = endurancePaid(dice, rolled, level);
  return costing(card, value, steps);
}

function readFailure(read: Reader, deck: DamageCard[], { outputs }: CastingOutcome): Reading {
  const [card] = readCards(read, 'card-damage', 'Damage card', deck);
  const reading: Reading = {
    label: 'Draw a damage card',
    changes: (random) => ({
      'card-damage': draw(deck, 1, random)[0]?.number ?? null,
      'card-magic': null,
      'card-die': null,
    }),
    due: { rule: FAILURE_RULE, text: `${CARDS_LABEL}: pay no power, and draw from ${WHOSE} damage deck.` },
  };
  if (!card) return reading;
  const { value, steps } = failureLoss(card, Number(outputs['spell-level']));
  const effect = value.effect ?? 'none';
  const note = sentences(`${CARDS_LABEL}: damage ${cardName(card)}.`, card.text, `Effect of severity: ${effect}.`);
  return {
    ...reading,
    note,
    due: { rule: FAILURE_RULE, text: note, amount: value.edp },
    outputs: { 'edp-lost': `${value.edp}`, 'severity-effect': effect },
    steps,
    summary: `${note} The failure costs ${counted(value.edp, 'endurance point')}.`,
  };
}

/** A casting, with its cost and the harm of its failure read from the group's cards. */
export function castingWithCards(read: Reader, data: CastingData, { magic, damage }: Decks): CastingOutcome {
  // A card's numbers may be typed in place of a draw, but not on top of one.
  const isDrawn = magic.length > 0 && Boolean(read.peek('card-magic')?.trim());
  const typed = { disabled: isDrawn ? 'A card is drawn.' : undefined, hint: undefined };
  const outcome = casting(magic.length > 0 ? withSpecs(read, { 'card-times': typed, 'card-plus': typed }) : read, data);
  const success = magic.length > 0 ? readCost(read, magic, outcome) : undefined;
  const failure = damage.length > 0 ? readFailure(read, damage, outcome) : undefined;
  const { attempt } = outcome;
  if (!attempt.funding || (!success && !failure)) return outcome;
  // A panel on a character's sheet keeps its own inputs.
  const change = (read.fields.get('channelling') as OwnState | undefined)?.change ?? setQuery;
  return {
    ...outcome,
    attempt: { ...attempt, funding: { ...attempt.funding, byCards: { success: success?.due, failure: failure?.due } } },
    cards: { draws: [success ?? [], failure ?? []].flat(), keys: ['card-magic', 'card-die', 'card-damage'], change },
    outputs: { ...outcome.outputs, ...success?.outputs, ...failure?.outputs },
    summary: sentences(outcome.summary, success?.summary, failure?.summary),
    steps: [...outcome.steps, ...labelled([...(success?.steps ?? []), ...(failure?.steps ?? [])])],
  };
}
