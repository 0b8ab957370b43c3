import { NONE } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { formatNumber } from '../../lib/text.ts';
import { modifiedTarget, uncappedTarget } from '../../rules/powers/target.ts';
import { ATTRIBUTE_SCORES } from '../../rules/skills/saving-throw.ts';
import { changedScore } from '../../rules/state/effects.ts';
import type { Roll } from '../../rules/state/roll.ts';
import type { Step } from '../../rules/working.ts';
import type { Attribute } from '../../schema/table.ts';
import { ATTRIBUTE_NAMES, oddsOf, type RollableOutcome, readModifier } from '../../ui/kit/model.ts';
import { oddsText, readState } from '../read-state.ts';

export const SAVING_THROW_PATH = '/tools/saving-throw/';

/** What each value of `use` rolls for. A skill's level matters here only in whether it is 0. */
export const USES = {
  attribute: { label: 'An attribute', rule: '/guide/rules/skills/#attribute-saving-throw', level: null },
  defence: { label: 'A defence', rule: '/guide/rules/combat/#defending', level: null },
  block: { label: 'A shield block', rule: '/guide/rules/combat/#defending', level: null },
  skill: { label: 'A skill', rule: '/guide/rules/skills/#skill-saving-throw', level: 1 },
  untrained: { label: 'A skill at level 0', rule: '/guide/rules/skills/#skill-saving-throw', level: 0 },
};
export type Use = keyof typeof USES;

const OPTIONS = Object.entries(USES).map(([value, { label }]) => ({ value: value as Use, label }));

/** What a character's sheet knows of the roll: its name, and how its number came about. */
export interface Named {
  label: string;
  steps: Step[];
}

const ATTRIBUTES = [
  { value: NONE, label: 'Any' },
  ...Object.entries(ATTRIBUTE_NAMES).map(([value, label]) => ({ value, label })),
];

function readRoll(read: Reader, use: Use): Roll {
  if (use === 'block') return { kind: 'defence', id: use };
  if (use !== 'attribute') return { kind: use === 'defence' ? use : 'skill' };
  const code = read.choice('attribute', { label: 'Attribute', options: ATTRIBUTES });
  return { kind: use, attributes: code === NONE ? [] : [code as Attribute] };
}

/** A roll against a number that is already known. */
export function savingThrow(read: Reader, named?: Named): RollableOutcome {
  const base = read.whole('target', {
    label: 'Number to roll',
    min: -999,
    max: 999,
    default: ATTRIBUTE_SCORES.average,
  });
  const use = read.choice('use', { label: 'Rolled for', options: OPTIONS });
  const modifier = readModifier(read);
  const { label, rule, level } = USES[use];
  const roll = readRoll(read, use);
  const [code] = roll.attributes ?? [];
  const name = named?.label ?? (code ? ATTRIBUTE_NAMES[code] : label);
  const state = readState(read, roll);
  const [changed] = state.changes;
  const value = changed ? changedScore(state, changed.attribute, base) : base;
  const against = { rule, text: `${name} is rolled against ${formatNumber(value)}.` };
  const worked = { value, steps: [...(named?.steps ?? []), ...state.changes, against] };
  const target = level === null ? uncappedTarget(worked, modifier) : modifiedTarget(worked, [modifier], rule);
  const outputs = oddsOf(target.value);
  return {
    outputs,
    state,
    summary: `${name}: ${oddsText(outputs, state)}`,
    steps: target.steps,
    warnings: [],
    attempt: {
      kind: use === 'block' ? 'block' : 'plain',
      name,
      path: SAVING_THROW_PATH,
      target: target.value,
      skill: level === null ? undefined : { id: undefined, level, learnsByTrial: true },
    },
  };
}
