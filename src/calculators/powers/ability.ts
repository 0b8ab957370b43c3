import type { Reader } from '../../lib/query/reader.ts';
import { rangeOf } from '../../rules/dice/dice.ts';
import { amountOf, figuresOf, limitsExceeded, workFigures } from '../../rules/powers/figures.ts';
import { evaluate } from '../../rules/powers/formula.ts';
import type { Plan } from '../../rules/powers/plan.ts';
import { modifiedTarget, ROLL_OF_TWELVE } from '../../rules/powers/target.ts';
import { FAILED_INVOCATION, shortfall } from '../../rules/religion/ritual-cost.ts';
import { skillSavingThrow } from '../../rules/skills/saving-throw.ts';
import { changedScore } from '../../rules/state/effects.ts';
import type { Roll } from '../../rules/state/roll.ts';
import { clockTime } from '../../rules/typed.ts';
import type { Attribute } from '../../schema/table.ts';
import { oddsOf, readAttribute, readModifier } from '../../ui/kit/model.ts';
import { readHeld, readState } from '../read-state.ts';
import { labelsOf, type PowerOutcome, readPower, summaryOf } from './read-power.ts';

export interface AbilityData {
  kind: 'invocation' | 'talent' | 'skill';
  plan: Plan;
  attributes: Attribute[];
  /** For what the player has added, which has a skill's panel whatever it is: the rest of what is known of its roll. */
  custom?: Roll | undefined;
}

/** The panel of an invocation, a talent or a skill, none of which has a spell level or takes gestures. */
export function ability(read: Reader, { kind, plan, attributes, custom }: AbilityData): PowerOutcome {
  const { rule } = plan;
  const { skill, title, form, values, ownKeys, attempt } = readPower(read, plan);
  for (const code of attributes) values[code] = readAttribute(read, code);
  const cost = figuresOf(form, values).find(({ name }) => name === 'cost');
  const held = cost ? readHeld(read) : null;
  const ritual = cost && { held, cost: rangeOf(amountOf(cost, values)).min };
  const level = plan.trainedOnly ? skill : undefined;
  const state = readState(read, { kind, id: plan.id, ritual, ...custom, attributes, level });
  for (const code of attributes) values[code] = changedScore(state, code, values[code] ?? 0);

  const sst = skillSavingThrow(
    skill,
    attributes.map((code) => values[code] ?? 0),
  );
  const { text = '', amount = 0, errata = [] } = form.bonus ?? {};
  const bonus = { rule, text, value: evaluate(amount, values), errata };
  const target = modifiedTarget(sst, [bonus, readModifier(read)], rule);
  const figures = figuresOf(form, values);
  const worked = workFigures(form, values, rule);

  const odds = oddsOf(target.value);
  const outputs = { ...odds, sst: `${sst.value}`, ...worked.value };
  const labels = labelsOf(figures);
  return {
    // On a skill's page, `chance` and `sst` belong to the cost calculator.
    outputs: kind === 'skill' ? { target: odds.target, 'target-chance': odds.chance } : outputs,
    showsZero: ['dv'],
    labels,
    notes: { duration: clockTime(worked.value.duration) },
    attempt: { ...attempt, kind, target: target.value, figures, held },
    ownKeys,
    state,
    summary: summaryOf(title, outputs, labels, state),
    steps: [
      ...state.changes,
      ...target.steps,
      ...worked.steps,
      ...(kind === 'invocation' ? [FAILED_INVOCATION] : []),
      ROLL_OF_TWELVE,
    ],
    warnings: [
      ...limitsExceeded(form, values, rule),
      ...(ritual && held !== null && held >= ritual.cost ? shortfall(amountOf(cost, values), held) : []),
    ],
  };
}
