import { PARAMETERS, type Parameter } from '../powers/plan.ts';
import { halfUp, sum } from '../rounding.ts';
import { step, type Worked, worked } from '../working.ts';

export type Multipliers = Record<Parameter, number>;

const PERCENT_PER_MULTIPLE = 50;

/** The level that sets the power cost once the range, duration or area is multiplied. */
export function effectiveLevel(level: number, multipliers: Multipliers): Worked<number> {
  const altered = PARAMETERS.filter((name) => multipliers[name] > 1);
  const percentOf = (name: Parameter): number => (multipliers[name] - 1) * PERCENT_PER_MULTIPLE;
  const exact = (level * (100 + sum(altered.map(percentOf)))) / 100;
  const value = halfUp(exact);
  const additions = altered
    .map((name) => ` plus ${percentOf(name)}% for ${multipliers[name]} times the ${name}`)
    .join('');
  const text = additions
    ? `The effective level is ${value}, because level ${level}${additions} ${exact === value ? 'is' : 'rounds to'} ${value}. Only the power cost uses it.`
    : `Nothing is multiplied, so the effective level is ${level}.`;
  const errata = additions ? ['multipliers-add', 'effective-level'] : [];
  return worked(value, step('/guide/rules/magic/#altering-the-parameters', text, ...errata));
}
