import { type Option, optionsOf } from '../../lib/query/fields.ts';
import { checkOfSkill, checksOf } from '../character/checks.ts';
import type { Rulebook } from '../character/rulebook.ts';
import type { Sheet } from '../character/sheet.ts';
import { type Random, roll } from '../dice/roll.ts';
import { SAVING_DICE } from '../powers/consequences.ts';
import { modifiedTarget } from '../powers/target.ts';
import { type Combatant, standingState } from './combatant.ts';

const SKILL_RULE = '/guide/rules/skills/#skill-saving-throw';

export const SIGHT = 'OBS';
/** Perception, used to listen. A closed helmet dulls it, and leaves the other senses alone. */
const HEARING = 'hearing';

/** What can be rolled for everyone: each attribute, by its code, and each skill that has a saving throw. */
export function secretRollOptions({ attributes, learnables }: Rulebook): Option[] {
  const skills = learnables.filter(({ kind, attributes }) => kind === 'skills' && attributes.length > 0);
  return [
    ...attributes.flatMap(({ code, name }) => [
      ...(code === 'PER' ? [{ value: HEARING, label: `${name}, to hear`, group: 'Attributes' }] : []),
      { value: code, label: name, group: 'Attributes' },
    ]),
    ...optionsOf(skills),
  ];
}

/** The number to roll at or under, or null for someone who has none or may not try. A creature has only its observation. */
export function secretTarget(
  combatant: Combatant,
  sheet: Sheet | undefined,
  id: string,
  modifier: number,
): number | null {
  if (id === SIGHT) return combatant.observation + combatant.senses + modifier;
  if (!sheet) return null;
  const state = standingState(sheet);
  const code = id === HEARING ? 'PER' : id;
  if (code in sheet.attributes.scores) {
    const checks = checksOf(sheet, state, { hearing: id === HEARING });
    return (checks.find((check) => check.kind === 'attribute' && check.id === code)?.target ?? 0) + modifier;
  }
  const { target: sst, effects } = checkOfSkill(sheet, id, state);
  if (effects.forbids.length > 0) return null;
  const modifiers = [{ rule: SKILL_RULE, text: 'The modifier', value: modifier }];
  return sst === null ? null : modifiedTarget({ value: sst, steps: [] }, modifiers, SKILL_RULE).value;
}

export function rollInSecret(target: number, random: Random): { rolled: number; succeeds: boolean } {
  const rolled = roll(SAVING_DICE, random).total;
  return { rolled, succeeds: rolled <= target };
}
