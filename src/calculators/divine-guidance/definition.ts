import type { Reader } from '../../lib/query/reader.ts';
import { GUIDANCE, guidanceTarget } from '../../rules/religion/divine-aid.ts';
import { type Outcome, oddsOf } from '../../ui/kit/model.ts';
import type { Definition } from '../definition.ts';
import { oddsText, readRitualPoints } from '../read-state.ts';

export function divineGuidance(read: Reader): Outcome {
  const { dice, cost, pointsPerBonus } = GUIDANCE;
  const spent = read.whole('offering', {
    label: 'Ritual points',
    min: cost,
    max: 99999,
    default: cost,
    step: pointsPerBonus,
    hint: `Asking costs ${cost}.`,
  });
  const { value, steps } = guidanceTarget(spent);
  const odds = oddsOf(value, dice);
  const state = readRitualPoints(read, spent);
  return {
    outputs: odds,
    state,
    summary: `Divine guidance for ${spent} ritual points: ${oddsText(odds, state, `${dice}d6`)}`,
    steps,
    warnings: [],
  };
}

export const definition: Definition = {
  listing: {
    title: 'Divine Guidance Odds',
    tagline: 'Will a deity answer?',
    summary: 'The chance that a deity answers a question, for the ritual points spent.',
    book: 'guide',
    words: ['divine guidance calculator', 'omen chance', 'odds of asking a god'],
    rule: '/guide/rules/religion/#divine-guidance',
    order: 70,
  },
  model: divineGuidance,
  view: {
    label: 'Divine guidance',
    note: `On ${GUIDANCE.dice}d6, for an answer to one question.`,
    folded: ['held'],
  },
};
