import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Query } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import type { QueryChanges } from '../../lib/query/store.ts';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import { Answer, Phrase, Results } from '../../ui/kit/Results.tsx';
import { NOT_LOADED, useLater } from '../../ui/kit/use-later.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import type { SkillPricing } from './catalogue.ts';
import { skillCost } from './model.ts';

interface Props {
  read: Reader;
  pricing: SkillPricing;
  /** A casting panel on the same page already gives the `chance`. */
  besidePanel?: boolean;
  /** Where the skill can be chosen: the keys that choose it, and those that a new choice clears. */
  choice?: { keys: readonly string[]; clears: QueryChanges };
}

const REPLACES = {
  language: { obscure: null, paid: null },
  from: { paid: null },
  to: { points: null },
  points: { to: null },
};

export function CostForm({ read, pricing, besidePanel, choice }: Props): JSX.Element {
  const cost = skillCost(read, pricing);
  const { outputs, from, to, fromPoints } = cost;
  const [opened, setOpened] = useState<boolean>();
  const loaded = useLater(opened, () => import('./Chart.tsx'));
  const { attributes } = pricing.skill;
  const points = `{points} ${outputs.points === '1' ? 'point' : 'points'}`;
  const price = `${points}${from > 0 ? `, level ${from} to` : ' for level'} {level}`;
  const odds = `{mastery}: roll {sst} or less, ${besidePanel ? outputs.chance : '{chance}'}`;
  return (
    <Frame label={`Skill cost: ${pricing.skill.name}`} read={read} outcome={cost}>
      <Answer note={<Phrase of={cost} text={odds} />} warned={cost.warnings.length > 0}>
        <Phrase of={cost} text={fromPoints ? `Level {level} for ${points}` : price} />
      </Answer>
      {fromPoints && <Results of={cost} labels={{ spare: 'Points left over', short: 'Short of the next level' }} />}
      <Inputs
        of={read}
        keys={[...(choice?.keys ?? []), 'language', 'obscure', 'from', 'to', 'points', ...(choice ? attributes : [])]}
        more={[[...(choice ? [] : attributes), 'piety', 'paid', ...(attributes.includes('LAB') ? [] : ['LAB']), 'new']]}
        also={{ ...REPLACES, ...(choice && { skill: choice.clears }) }}
        label="Teachers and more"
      >
        <Results of={cost} labels={{ training: 'Teacher’s fee a week', weeks: 'Average weeks to level 1' }} />
      </Inputs>
      {/* It may have been opened before this script arrived. */}
      <details
        onToggle={() => setOpened(true)}
        ref={(fold) => {
          if (fold?.open) setOpened(true);
        }}
      >
        <summary>Cost and odds by level</summary>
        <p class="aside">{cost.advice}</p>
        {loaded ? <loaded.Chart rows={cost.chart} level={to} /> : loaded === null && NOT_LOADED}
      </details>
    </Frame>
  );
}

/** The cost of one entry. It never reads `skill`, which on a spell's page is the casting panel's level. */
export function EntryCost({
  preset,
  ...form
}: Pick<Props, 'pricing' | 'besidePanel'> & { preset: Query }): JSX.Element {
  const read = useQuery({ calculator: 'skill-cost', entry: form.pricing.skill.id, preset }, preset);
  return <CostForm read={read} {...form} />;
}
