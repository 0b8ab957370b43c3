import type { JSX } from 'preact';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import type { PanelReader } from '../../ui/kit/model.ts';
import { Phrase, Results } from '../../ui/kit/Results.tsx';
import { Rolling } from '../../ui/kit/Rolling.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { type AbilityData, ability } from './ability.ts';

export function AbilityPanel({ read, data }: { read: PanelReader; data: AbilityData }): JSX.Element {
  const outcome = ability(read, data);
  const { fee, ...labels } = outcome.labels;
  // A skill's roll has little else to change it.
  const modifier = data.kind === 'skill' ? ['modifier'] : [];
  return (
    <Frame label={`Use ${data.plan.name}`} read={read} outcome={outcome}>
      <Rolling read={read} outcome={outcome} labels={labels}>
        {data.kind === 'skill' ? <Phrase of={outcome} text="Roll {target} or less, {target-chance}" /> : undefined}
      </Rolling>
      <Inputs
        of={read}
        keys={['mode', ...outcome.ownKeys, ...modifier, 'skill', ...data.attributes]}
        more={[data.kind === 'skill' ? [] : ['modifier', 'held']]}
      >
        {fee && <Results of={outcome} labels={{ fee }} />}
      </Inputs>
    </Frame>
  );
}

export function Ability({ data }: { data: AbilityData }): JSX.Element {
  return <AbilityPanel read={useQuery({ calculator: 'powers', entry: data.plan.id })} data={data} />;
}
