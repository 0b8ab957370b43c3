import type { JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import { without } from '../../lib/query/store.ts';
import { useQuery } from '../../ui/kit/use-query.ts';
import { CostForm } from './CostForm.tsx';
import { type Catalogue, OWN_SKILL_KEYS, readPricing } from './catalogue.ts';

export function AnyCost({ catalogue, preset }: { catalogue: Catalogue; preset: Query }): JSX.Element {
  const skill = preset.column ? 'any' : (catalogue.skills[0]?.id ?? '');
  const read = useQuery({ calculator: 'skill-cost', preset: { skill, ...preset } }, preset);
  const pricing = readPricing(read, catalogue);
  const choice = { keys: ['skill', ...OWN_SKILL_KEYS], clears: without([...OWN_SKILL_KEYS, 'paid', 'language']) };
  return <CostForm read={read} pricing={pricing} choice={choice} />;
}
