import type { Reader } from '../../lib/query/reader.ts';
import { capitalised } from '../../lib/text.ts';
import { withMode } from '../../rules/powers/figures.ts';
import { evaluate, type Values } from '../../rules/powers/formula.ts';
import type { Figure, Form, Plan } from '../../rules/powers/plan.ts';
import type { StateEffects } from '../../rules/state/effects.ts';
import type { RollableOutcome } from '../../ui/kit/model.ts';
import { oddsText } from '../read-state.ts';

// What the panels of spells, invocations and talents have in common.

const HIGHEST_INPUT = 9999;

export interface PowerOutcome extends RollableOutcome {
  labels: Record<string, string>;
  /** The keys of the inputs that this power alone asks for. */
  ownKeys: string[];
}

interface PowerInputs {
  skill: number;
  /** The power's name, with its mode. */
  title: string;
  form: Form;
  values: Values;
  ownKeys: string[];
  /** What a roll needs to know, but for its kind and target. */
  attempt: Omit<RollableOutcome['attempt'], 'kind' | 'target'>;
}

export function readPower(read: Reader, plan: Plan, defaultMode?: string): PowerInputs {
  const skill = read.whole('skill', { label: 'Skill level', min: 0, max: 999, default: 5 });
  const picked =
    plan.modes &&
    read.choice('mode', {
      label: plan.modes[0]?.skill ? 'Language' : 'Mode',
      options: plan.modes,
      default: defaultMode,
    });
  const mode = plan.modes?.find(({ value }) => value === picked);
  const form = withMode(plan, mode);
  const values: Values = { skill };
  const ownKeys = (form.inputs ?? []).map(({ key, flag, default: givenDefault, ...spec }) => {
    const fallback = givenDefault === null ? null : evaluate(givenDefault ?? spec.min, values);
    values[key] = Number(
      flag ? read.flag(key, spec) : read.whole(key, { ...spec, max: HIGHEST_INPUT, default: fallback }),
    );
    return key;
  });
  const { id, name, rule, trainedOnly } = plan;
  const attempt = {
    name,
    mode: mode?.label,
    path: rule,
    values,
    follows: form.follows,
    skill: { id: mode?.skill ?? id, level: skill, learnsByTrial: !trainedOnly },
  };
  return { skill, title: mode ? `${name}, ${mode.label}` : name, form, values, ownKeys, attempt };
}

/** "The range is" gives the label "Range", and "It destroys" gives "Destroys". */
export const labelsOf = (figures: Figure[]): Record<string, string> =>
  Object.fromEntries(figures.map(({ name, lead }) => [name, capitalised(lead.replace(/^(The|It) | (is|are)$/g, ''))]));

export function summaryOf(
  title: string,
  outputs: Record<string, string>,
  labels: Record<string, string>,
  state: StateEffects,
): string {
  const results = Object.entries(labels).map(([name, label]) => `${label}: ${outputs[name]}.`);
  return [`${title}: ${oddsText(outputs, state)}`, ...(state.forbids[0] ? [] : results)].join(' ');
}
