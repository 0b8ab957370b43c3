import { byId } from '../../lib/by-id.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { INTERVENTION, interventionCalls, interventionTarget } from '../../rules/religion/divine-aid.ts';
import { ritualPointMaximum } from '../../rules/religion/piety.ts';
import type { Guide } from '../../schema/index.ts';
import { type Outcome, oddsOf } from '../../ui/kit/model.ts';
import type { Definition } from '../definition.ts';
import { oddsText, readRitualPoints } from '../read-state.ts';

export function divineIntervention(read: Reader, sizes: Guide['intervention-chance']): Outcome {
  const options = sizes.map(({ id, size }) => ({ value: id, label: size }));
  const size = read.choice('size', { label: 'Size of religion', options, default: 'medium' });
  const { dice, pointsPerBonus } = INTERVENTION;
  const spent = read.whole('rp', {
    label: 'Ritual points',
    min: 0,
    max: 99999,
    default: 0,
    step: pointsPerBonus,
  });
  const piety = read.whole('piety', { label: 'Piety level', min: 0, max: 999, default: 1 });

  const religion = byId(sizes, size);
  const target = interventionTarget(religion, spent);
  const often = interventionCalls(piety);
  const { calls, months } = often.value;
  const most = ritualPointMaximum(piety);
  const odds = oddsOf(target.value, dice);
  const state = readRitualPoints(read, spent);
  return {
    state,
    outputs: { ...odds, calls: months > 1 ? `${calls} in ${months} months` : `${calls} a month` },
    summary: `Divine intervention for ${spent} ritual points: ${oddsText(odds, state, `${dice}d6`)}`,
    steps: [...target.steps, ...often.steps],
    warnings: spent > most.value ? most.steps : [],
  };
}

export const definition: Definition<Guide['intervention-chance']> = {
  listing: {
    title: 'Divine Intervention Odds',
    tagline: 'Will a deity step in?',
    summary: 'The chance that a deity steps in, by the size of the religion and the ritual points spent.',
    book: 'guide',
    words: ['divine intervention calculator', 'miracle chance', 'odds of calling on a god'],
    rule: '/guide/rules/religion/#divine-intervention',
    order: 60,
  },
  data: ({ guide }) => guide['intervention-chance'],
  model: divineIntervention,
  view: {
    label: 'Divine intervention',
    note: `On ${INTERVENTION.dice}d6, for the deity to step in.`,
    results: { calls: 'Calls allowed' },
    folded: ['held'],
  },
};
