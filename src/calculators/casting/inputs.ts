import type { Reader } from '../../lib/query/reader.ts';
import { signed } from '../../lib/text.ts';
import {
  AIM_PENALTIES,
  type Aim,
  allowsGestures,
  type CastingMethod,
  GESTURE_DEXTERITY,
  HANDS,
} from '../../rules/magic/casting.ts';
import { cardsDrawn, powerCost } from '../../rules/magic/power-cost.ts';
import { type Rank, rankHeld, rankNeeded } from '../../rules/magic/rank.ts';
import type { SpellFunding } from '../../rules/magic/spell-costs.ts';
import type { Outcome } from '../../ui/kit/model.ts';

const AIMS: { value: Aim; label: string }[] = [
  { value: 'random', label: 'Random' },
  { value: 'general', label: `General (${signed(AIM_PENALTIES.general)})` },
  { value: 'aimed', label: `Aimed (${signed(AIM_PENALTIES.aimed)})` },
];

/** How the spell is cast. Only a `directed` spell can be aimed. */
export function readMethod(read: Reader, directed?: boolean): CastingMethod {
  const count = (key: string, label: string): number => read.whole(key, { label, min: 0, max: 99, default: 0 });
  const options = HANDS.map((label, hands) => ({ value: `${hands}`, label }));
  const method: CastingMethod = {
    hands: +read.choice('hands', { label: 'Gestures', options, default: '2' }),
    incant: read.flag('incant', { label: 'Incantation', default: true }),
    // Not read as other attributes are: an average score would bar the gestures that most casters make.
    dexterity: read.whole('DEX', {
      label: 'Dexterity (DEX)',
      min: 0,
      max: 99,
      default: null,
      hint: `Gestures need ${GESTURE_DEXTERITY}.`,
    }),
    prepare: count('prepare', 'Phases prepared'),
    aid: read.flag('aid', { label: 'Someone aids' }),
    brew: count('brew', 'Weeks of brew'),
    aim: directed ? read.choice('aim', { label: 'Hit location', options: AIMS }) : 'random',
  };
  const field = read.fields.get('DEX');
  if (field) field.actsAsDefault = allowsGestures(method.dexterity);
  return method;
}

/** What the caster draws on. */
export function readSource(read: Reader): Pick<SpellFunding, 'isEndurance' | 'left' | 'maximum' | 'borrowed'> {
  const points = (key: string, label: string, min = 0): number | null =>
    read.whole(key, { label, min, max: 99999, default: null });
  return {
    isEndurance: read.flag('card-endurance', { label: 'Cast from endurance' }),
    left: points('power-left', 'Power points left', -99999),
    maximum: points('power-most', 'Source’s maximum'),
    borrowed: points('borrowed', 'Borrowed power') ?? 0,
  };
}

interface RankAndCost extends Omit<Outcome, 'summary'> {
  /** The power cost, once the card has been entered. */
  power: number | undefined;
  cards: number;
  channelling: number | null;
}

/** The rank that a casting calls for, and the power that it costs. */
export function rankAndCost(read: Reader, ranks: Rank[], level: number, effective: number): RankAndCost {
  const optional = (key: string, label: string, hint?: string): number | null =>
    read.whole(key, { label, min: 0, max: 999, default: null, hint });
  const channelling = optional('channelling', 'Power Channelling');
  const cards = cardsDrawn(channelling ?? 0, read.flag('primary', { label: 'Primary colour' }));
  const inCircle = read.flag('circle', { label: 'In the Circle of Magic', default: true });
  const times = optional('card-times', 'Card’s multiplier', 'The book lacks the cards.');
  const plus = optional('card-plus', 'Card’s addition');
  const power = (times ?? plus) === null ? undefined : powerCost({ times: times ?? 1, plus: plus ?? 0 }, effective);

  const needed = rankNeeded(ranks, level);
  // Without a Power Channelling level, the caster is taken to have the least that the spell needs.
  const held = rankHeld(ranks, channelling ?? needed?.from ?? 0, inCircle);
  const tooLow = !held.value || level > (held.value.maxLevel ?? level);
  return {
    power: power?.value,
    cards: cards.value,
    channelling,
    outputs: {
      rank: needed?.rank ?? 'none',
      channelling: `${needed?.from ?? 'none'}`,
      cards: `${cards.value}`,
      ...(power && { power: `${power.value}` }),
    },
    steps: [...held.steps, ...cards.steps, ...(power?.steps ?? [])],
    warnings: tooLow ? held.steps : [],
  };
}
