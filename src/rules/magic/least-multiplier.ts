import { rangeOf } from '../dice/dice.ts';
import { amountOf, whyNotMultiplied } from '../powers/figures.ts';
import type { Values } from '../powers/formula.ts';
import type { Figure } from '../powers/plan.ts';

/**
 * The least multiplier with which a range or duration comes to `wanted`, or else the reason why none does. `measure`
 * reads a quantity in the units of `wanted`. A figure with dice must get there on its lowest roll.
 */
export function leastMultiplier(
  figure: Figure,
  values: Values,
  wanted: number,
  measure: (quantity: string) => number | undefined,
): number | string {
  if (/^(permanent|unlimited)$/.test(figure.text)) return 1;
  const [unit] = /\w+/.exec(figure.text) ?? [];
  const size = measure(`1 ${unit}`);
  const why = whyNotMultiplied(figure);
  if (why || !size) return why ?? `it is counted by the ${unit}`;
  const least = rangeOf(amountOf(figure, values)).min * size;
  return least > 0 ? Math.ceil(wanted / least) : 'it can come to nothing';
}
