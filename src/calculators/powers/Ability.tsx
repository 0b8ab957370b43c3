import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import type { PanelReader } from '../../ui/kit/model.ts';
import { Results, Target } from '../../ui/kit/Results.tsx';
import { Rolling } from '../../ui/kit/Rolling.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { type AbilityData, ability } from './ability.ts';

export function AbilityPanel({ read, data }: { read: PanelReader; data: AbilityData }): JSX.Element {
  const outcome = ability(read, data);
  const [replaced, setReplaced] = useState({});
  const figures = { ...outcome, outputs: { ...outcome.outputs, ...replaced } };
  return (
    <Frame label={`Use ${data.plan.name}`} read={read} outcome={outcome}>
      <Rolling read={read} outcome={outcome} note="On 2d6." onReplace={setReplaced}>
        <Target of={outcome} chance={data.kind === 'skill' ? 'target-chance' : 'chance'} />
      </Rolling>
      {data.kind !== 'skill' && <Results of={figures} labels={outcome.labels} />}
      <Inputs
        of={read}
        keys={['mode', ...outcome.ownKeys, 'modifier', 'skill', ...data.attributes]}
        more={[['held']]}
        wide="mode"
      />
    </Frame>
  );
}

export function Ability({ data }: { data: AbilityData }): JSX.Element {
  return <AbilityPanel read={useQuery({ calculator: 'powers', entry: data.plan.id })} data={data} />;
}
