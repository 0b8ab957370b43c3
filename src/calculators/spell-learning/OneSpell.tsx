import type { JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import { Answer, Phrase } from '../../ui/kit/Results.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { spellLearning, UNLEARNABLE } from './model.ts';

export function OneSpell({ highestLevel, preset }: { highestLevel: number; preset: Query }): JSX.Element {
  const read = useQuery({ calculator: 'spell-learning' }, preset);
  const outcome = spellLearning(read, highestLevel);
  const learnable = outcome.outputs.slp !== UNLEARNABLE;
  const bounds = <Phrase of={outcome} text="Starts at {start}, and can rise to {cap}." hidden={!learnable} />;
  const cost = `{slp} learning ${outcome.outputs.slp === '1' ? 'point' : 'points'} for skill {skill}`;
  return (
    <Frame label="Learning one spell" read={read} outcome={outcome}>
      <Answer note={bounds} warned={learnable && outcome.warnings.length > 0}>
        <Phrase of={outcome} text={learnable ? cost : '{slp}'} />
      </Answer>
      <Inputs of={read} keys={['sphere', 'level', 'to']} />
    </Frame>
  );
}
