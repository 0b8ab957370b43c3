import type { Described, Plan } from '../powers/plan.ts';

interface Skill {
  id: string;
  name: string;
  trainedOnly?: boolean | undefined;
}

/** A skill in the form that a power's panel takes. It has no figures, and at most the limit on level 0. */
export function skillPlan({ id, name, trainedOnly }: Skill, rule: string, described: Described = {}): Plan {
  const untrained: Plan['limits'] = [{ text: 'It cannot be tried at level 0.', when: ['−', 1, 'skill'] }];
  return { ...described, id, name, rule, ...(trainedOnly && { limits: untrained }) };
}
