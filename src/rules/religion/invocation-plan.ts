import type { HouseColumns } from '../../schema/house.ts';
import type { Guide } from '../../schema/index.ts';
import { times } from '../powers/arithmetic.ts';
import { houseDescription } from '../powers/damage-authoring.ts';
import { assemblePlan, type ErrataOn, phraseOf, reachFigures } from '../powers/header.ts';
import type { Figure, Form, Plan } from '../powers/plan.ts';
import { cost, failedCost, INVOCATIONS, type Invocation } from './invocations.ts';

/** What a temple asks for each ritual point, in cp. */
const USUAL_FEE = 5;
const FEES: Record<string, number> = { exorcism: 10, 'life-giving': 200 };

function withFee<Priced extends Form>(form: Priced, rate: number): Priced {
  const { amount, dice } = form.figures?.findLast(({ name }) => name === 'cost') ?? {};
  if (amount === undefined) return form;
  const fee: Figure = {
    name: 'fee',
    lead: 'The fee at a temple is',
    reason: `at ${rate} cp for each ritual point`,
    text: '# cp',
    amount: times(rate, amount),
    ...(dice && { dice: { ...dice, times: times(rate, dice.times) } }),
  };
  return { ...form, figures: [...(form.figures ?? []), fee] };
}

/** All that the panel needs to know of one invocation: its header, and what its description adds. */
export function invocationPlan(invocation: Invocation & HouseColumns, guide: Guide, errataOn: ErrataOn): Plan {
  const { counts = {}, ...described } = invocation.house
    ? houseDescription(invocation)
    : (INVOCATIONS[invocation.id]?.(invocation, guide) ?? {});
  const price = phraseOf(invocation.cost, counts);
  const withPrice = { ...counts, 'ritual point': price.amount };
  const header = [
    cost(price),
    failedCost(phraseOf(invocation.failedCost, withPrice)),
    ...reachFigures(invocation, withPrice),
  ];
  const rate = invocation.house ? USUAL_FEE : (FEES[invocation.id] ?? USUAL_FEE);
  const plan = withFee(assemblePlan(invocation, 'invocations', header, described, errataOn), rate);
  return plan.modes ? { ...plan, modes: plan.modes.map((mode) => withFee(mode, rate)) } : plan;
}
