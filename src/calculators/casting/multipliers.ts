import type { Reader } from '../../lib/query/reader.ts';
import type { Multipliers } from '../../rules/magic/effective-level.ts';
import { leastMultiplier } from '../../rules/magic/least-multiplier.ts';
import { whyNotMultiplied } from '../../rules/powers/figures.ts';
import type { Values } from '../../rules/powers/formula.ts';
import type { Figure } from '../../rules/powers/plan.ts';
import { feetIn, phasesIn, TIME_SPAN_HELP } from '../../rules/typed.ts';
import { MOST_MULTIPLIER, readMultipliers } from '../spell-level/model.ts';

/** By parameter, the field in which the caster says what is wanted of it. */
const WISHES = {
  range: { key: 'reach', label: 'Must reach', placeholder: '400 feet', measure: feetIn, help: 'Enter feet or miles.' },
  duration: { key: 'lasts', label: 'Must last', placeholder: '1 hour', measure: phasesIn, help: TIME_SPAN_HELP },
};

/** Reads the multipliers. One that is not given is the least that meets `reach` or `lasts`. */
export function readWantedMultipliers(read: Reader, figures: Figure[], values: Values): Multipliers {
  return readMultipliers(read, (name) => {
    const figure = figures.find((candidate) => candidate.name === name);
    const why = figure && whyNotMultiplied(figure);
    const spec = { disabled: why && `Cannot be multiplied: ${why === 'none' ? 'the spell has none' : why}.` };
    if (!figure || name === 'area') return spec;
    const { key, measure, help, ...field } = WISHES[name];
    const text = why && !read.has(key) ? '' : read.text(key, { ...field, maxLength: 30 });
    if (!text) return spec;

    const wanted = measure(text);
    const least = wanted ? leastMultiplier(figure, values, wanted, measure) : 0;
    if (typeof least === 'string') read.reject(key, `No multiplier can do that: ${least}.`);
    else if (!least) read.reject(key, help);
    else if (least > MOST_MULTIPLIER)
      read.reject(key, `That needs × ${least}, and the most here is ${MOST_MULTIPLIER}.`);
    else {
      if (Number(read.peek(name) || least) < least) read.reject(key, `That needs × ${least}.`);
      return { ...spec, default: least };
    }
    return spec;
  });
}
