import type { Reader } from '../../lib/query/reader.ts';
import { amountOf, figuresOf, limitsExceeded, workFigures } from '../../rules/powers/figures.ts';
import { evaluate } from '../../rules/powers/formula.ts';
import type { Plan } from '../../rules/powers/plan.ts';
import { modifiedTarget, ROLL_OF_TWELVE } from '../../rules/powers/target.ts';
import { FAILED_INVOCATION, shortfall } from '../../rules/religion/ritual-cost.ts';
import { skillSavingThrow } from '../../rules/skills/saving-throw.ts';
import { clockTime } from '../../rules/time-span.ts';
import type { Attribute } from '../../schema/table.ts';
import { oddsOf, readAttribute, readModifier } from '../../ui/kit/model.ts';
import { labelsOf, type PowerOutcome, readPower, summaryOf } from './read-power.ts';

export interface AbilityData {
  kind: 'invocation' | 'talent' | 'skill';
  plan: Plan;
  attributes: Attribute[];
}

/** The panel of an invocation, a talent or a skill, none of which has a spell level or takes gestures. */
export function ability(read: Reader, { kind, plan, attributes }: AbilityData): PowerOutcome {
  const { rule } = plan;
  const { skill, title, form, values, ownKeys, attempt } = readPower(read, plan);
  for (const code of attributes) values[code] = readAttribute(read, code);
  const sst = skillSavingThrow(
    skill,
    attributes.map((code) => values[code] ?? 0),
  );
  const { text = '', amount = 0, errata = [] } = form.bonus ?? {};
  const bonus = { rule, text, value: evaluate(amount, values), errata };
  const target = modifiedTarget(sst, [bonus, readModifier(read)], rule);

  const figures = figuresOf(form, values);
  const worked = workFigures(form, values, rule);
  const cost = figures.find(({ name }) => name === 'cost');
  const held = cost ? read.whole('held', { label: 'Ritual points held', min: 0, max: 99999, default: null }) : null;

  const odds = oddsOf(target.value);
  const outputs = { ...odds, sst: `${sst.value}`, ...worked.value };
  const labels = labelsOf(figures);
  return {
    // On a skill's page, `chance` and `sst` belong to the cost calculator.
    outputs: kind === 'skill' ? { target: odds.target, 'target-chance': odds.chance } : outputs,
    labels,
    notes: { duration: clockTime(worked.value.duration) },
    attempt: { ...attempt, kind, target: target.value, figures, held },
    ownKeys,
    summary: summaryOf(title, outputs, labels),
    steps: [...target.steps, ...worked.steps, ...(kind === 'invocation' ? [FAILED_INVOCATION] : []), ROLL_OF_TWELVE],
    warnings: [
      ...limitsExceeded(form, values, rule),
      ...(cost && held !== null ? shortfall(amountOf(cost, values), held) : []),
    ],
  };
}
