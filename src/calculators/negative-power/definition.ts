import type { Reader } from '../../lib/query/reader.ts';
import { blastDamage, negativePowerSave } from '../../rules/magic/negative-power.ts';
import { SOURCE_POINTS } from '../../rules/magic/source.ts';
import { feetIn } from '../../rules/typed.ts';
import type { Guide } from '../../schema/index.ts';
import { type Outcome, oddsOf } from '../../ui/kit/model.ts';
import type { Definition } from '../definition.ts';

export function negativePower(read: Reader, rows: Guide['negative-power']): Outcome {
  const deficit = read.whole('deficit', { label: 'Points below zero', min: 1, max: 99999, default: 50, step: 10 });
  const maximum = read.whole('maximum', { label: 'Source’s maximum', min: 0, max: 99999, default: SOURCE_POINTS });
  const feet = read.whole('feet', { label: 'Feet away', min: 0, max: 9999, default: 0, step: 5, parse: feetIn });
  const save = negativePowerSave(rows, deficit);
  const blast = blastDamage(maximum, feet);
  const odds = oddsOf(save.value);
  return {
    outputs: { ...odds, dv: `${blast.value}` },
    showsZero: ['dv'],
    summary: `Source at −${deficit}: roll ${odds.target} or less, ${odds.chance}, or it explodes with damage value ${blast.value} at ${feet} feet.`,
    steps: [...save.steps, ...blast.steps],
    warnings: [],
  };
}

export const definition: Definition<Guide['negative-power']> = {
  listing: {
    title: 'Negative Power Save',
    tagline: 'Will the source explode?',
    summary: 'The roll that keeps an overdrawn source of power from exploding, and the blast if it fails.',
    book: 'guide',
    words: ['negative power calculator', 'source explosion odds', 'overdraw', 'below zero power', 'blast damage'],
    rule: '/guide/rules/magic/#negative-power',
    order: 40,
  },
  data: ({ guide }) => guide['negative-power'],
  model: negativePower,
  view: {
    label: 'Negative power save',
    note: 'On 2d6, or the source explodes.',
    results: { dv: 'Damage value (DV) of the blast' },
  },
};
