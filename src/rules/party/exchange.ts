// The rolls of one blow: the attack, and then the defence.
import { formatNumber } from '../../lib/text.ts';
import { RULES as ARMOUR_RULES } from '../armour/tables.ts';
import { consequencesOf } from '../powers/consequences.ts';
import { modifiedTarget } from '../powers/target.ts';
import { sum } from '../rounding.ts';
import type { Step, Worked } from '../working.ts';
import type { AttackOption, Combatant, Defence } from './combatant.ts';
import { statusOf } from './harm.ts';

const ATTACKING = '/guide/rules/combat/#attacking';
const DEFENDING = '/guide/rules/combat/#defending';
const BREAKAGE = '/guide/rules/arms-and-armour/#parrying-and-breakage';

const rolledAgainst = (rolled: number, target: number): string => `${rolled} against ${formatNumber(target)}`;

/** The number to roll at or under, with the gamemaster's modifier. */
export function attackTarget({ target }: AttackOption, modifier: number): Worked<number> {
  const modifiers = [{ rule: ATTACKING, text: 'The gamemaster’s modifier', value: modifier }];
  return modifiedTarget({ value: target, steps: [] }, modifiers, ATTACKING);
}

/** Whether the attack is on target. `reminders` are what follows from its weapon, and any skill points won or lost. */
export function attackRoll(
  { skill, follows }: AttackOption,
  target: number,
  rolled: number,
): Worked<boolean> & { reminders: Step[] } {
  const value = rolled <= target;
  const trained = skill && { id: skill.learnable.id, level: skill.level, learnsByTrial: !skill.learnable.trainedOnly };
  const text = `The attack rolls ${rolledAgainst(rolled, target)}, and ${value ? 'is on target' : 'misses'}.`;
  return {
    value,
    steps: [{ rule: ATTACKING, text, errata: ['combat-chapter'] }],
    reminders: consequencesOf({ kind: 'skill', path: ATTACKING, target, skill: trained, follows }, rolled).items,
  };
}

/** The defences against an attack, best first. Only a missile is deflected, and only a melee attack is parried. */
export function defencesAgainst(defender: Combatant, { isMissile }: AttackOption): Defence[] {
  if (statusOf(defender) !== 'standing') return [];
  return defender.defences.filter(({ kind }) => kind !== (isMissile ? 'parry' : 'deflect'));
}

/** Whether the defence stops the blow, and the hits that it costs the shield. */
export function defenceRoll({ kind, target }: Defence, rolled: number): Worked<{ stops: boolean; shield: number }> {
  const stops = rolled <= target;
  const costs = consequencesOf({ kind: kind === 'block' ? 'block' : 'plain', path: DEFENDING, target }, rolled).items;
  const name = kind === 'deflect' ? 'deflection' : kind;
  const text = `The ${name} rolls ${rolledAgainst(rolled, target)}, and ${stops ? 'stops the blow' : 'fails'}.`;
  const steps: Step[] = [{ rule: kind === 'block' ? ARMOUR_RULES.shields : DEFENDING, text }, ...costs];
  if (stops && kind === 'dodge') {
    const silence = 'The handbook does not say what a dodge achieves. We read it as avoiding the blow.';
    steps.push({ rule: DEFENDING, text: silence, errata: ['combat-chapter'] });
  }
  return { value: { stops, shield: sum(costs.map(({ cost }) => cost?.amount ?? 0)) }, steps };
}

/** Whether a weapon breaks after a parry. */
export function breakRoll(breaks: number, rolled: number): Worked<boolean> {
  const value = rolled <= breaks;
  const text = `The parrying weapon rolls ${rolledAgainst(rolled, breaks)}, and ${value ? 'breaks' : 'holds'}.`;
  return { value, steps: [{ rule: BREAKAGE, text }] };
}
