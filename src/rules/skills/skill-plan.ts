import type { Described, Plan } from '../powers/plan.ts';

interface Skill {
  id: string;
  name: string;
  trainedOnly?: boolean | undefined;
}

/** A skill in the form that a power's panel takes. It has no figures. */
export function skillPlan({ id, name, trainedOnly }: Skill, rule: string, described: Described = {}): Plan {
  return { ...described, id, name, rule, ...(trainedOnly && { trainedOnly }) };
}
