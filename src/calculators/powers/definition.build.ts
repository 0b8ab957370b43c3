import { guide, guideAsRuled } from '../../content/books.build.ts';
import { rulingsOn } from '../../content/catalog/rulings.build.ts';
import { byId } from '../../lib/by-id.ts';
import type { ErrataOn } from '../../rules/powers/header.ts';
import { talentPlan } from '../../rules/psionics.ts';
import { invocationPlan } from '../../rules/religion/invocation-plan.ts';
import { skillDescriptions } from '../../rules/skills/descriptions.ts';
import { skillPlan } from '../../rules/skills/skill-plan.ts';
import type { HouseRow } from '../../schema/house.ts';
import type { GuideRow } from '../../schema/index.ts';
import type { Definition } from '../definition.ts';
import { pricingFor } from '../skill-cost/definition.build.ts';
import { type AbilityData, ability } from './ability.ts';

/** Finds the rulings on an entry's fields, by the name of the output that shows the field. */
export function errataOn(table: string, id: string): ErrataOn {
  return (name) => rulingsOn(`guide/${table}/${id}`, [name === 'failed-cost' ? 'failedCost' : name]);
}

export function invocationData(id: string): AbilityData {
  const row = byId(guide.invocations, id);
  return {
    kind: 'invocation',
    attributes: row.attributes,
    plan: invocationPlan(row, guideAsRuled, errataOn('invocations', id)),
  };
}

export function talentData(id: string): AbilityData {
  const row = byId(guide.talents, id);
  return { kind: 'talent', attributes: row.attributes, plan: talentPlan(row, guideAsRuled, errataOn('talents', id)) };
}

export const SKILL_DESCRIPTIONS = skillDescriptions(guideAsRuled);

export function skillData(id: string): AbilityData {
  const row: GuideRow<'skills'> & HouseRow = byId(guide.skills, id);
  const { name, attributes, usableUntrained } = row;
  const described = row.house ? undefined : SKILL_DESCRIPTIONS[id];
  const plan = skillPlan({ id, name, trainedOnly: !usableUntrained }, `/guide/skills/${id}/`, described);
  const modes = pricingFor(id)?.skill.languages?.map((each) => ({
    value: each.id,
    label: each.name,
    skill: `${id}:${each.id}`,
  }));
  return { kind: 'skill', attributes, plan: modes ? { ...plan, modes } : plan };
}

export function abilityData(id: string): AbilityData {
  if (guide.skills.some((skill) => skill.id === id)) return skillData(id);
  return guide.talents.some((talent) => talent.id === id) ? talentData(id) : invocationData(id);
}

export const definition: Definition<AbilityData> = {
  data: ({ entry = '' }) => abilityData(entry),
  model: ability,
};
