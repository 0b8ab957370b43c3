import * as settings from '#settings';
import { formatNumber } from '../../lib/text.ts';
import { sum } from '../rounding.ts';
import { changeBy, type Step, step, type Worked, worked } from '../working.ts';

/** A change to an SST. `text` names its cause, as the subject of a sentence. */
export interface Modifier extends Step {
  value: number;
}

const LOWEST_ROLL = 2;
const HIGHEST_TARGET = settings.highestTarget;

const stepOf = ({ value, ...cause }: Modifier): Step => ({ ...cause, text: `${cause.text} ${changeBy(value)}.` });

/** The number to roll at or under on 2d6, once the modifiers are added to the SST. */
export function modifiedTarget(sst: Worked<number>, modifiers: Modifier[], rule: string): Worked<number> {
  const counted = modifiers.filter(({ value, errata }) => value || errata?.length);
  const total = sst.value + sum(counted.map(({ value }) => value));
  const steps: Step[] = [...sst.steps, ...counted.map(stepOf)];
  if (total > HIGHEST_TARGET) {
    const text = `That makes ${total}, but the number to roll is never above ${HIGHEST_TARGET}.`;
    steps.push(step(rule, text, 'casting-target-cap'));
  } else if (total < LOWEST_ROLL) {
    steps.push({ rule, text: `That makes ${formatNumber(total)}, and two dice cannot roll so low.` });
  } else if (counted.length > 0) steps.push({ rule, text: `So you need to roll ${total} or less.` });
  return { value: Math.min(total, HIGHEST_TARGET), steps };
}

/** The number to roll for something other than a skill, such as an attribute or a defence, where no cap applies. */
export function uncappedTarget(base: Worked<number>, modifier: Modifier): Worked<number> {
  return worked(base.value + modifier.value, ...base.steps, modifier.value !== 0 && stepOf(modifier));
}

/** Spells, invocations and talents are skills, so a 12 costs them points as it does any other. */
export const ROLL_OF_TWELVE: Step = {
  rule: '/guide/rules/skills/#improving-skills',
  text: 'On a roll of 12, this skill also loses 1d6 − 2 skill points.',
  errata: ['skill-point-loss'],
};
