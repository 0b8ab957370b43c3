import type { JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import { Fields } from '../../ui/kit/Fields.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Answer, Output } from '../../ui/kit/Results.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { spellLearning, UNLEARNABLE } from './model.ts';

export function OneSpell({ highestLevel, preset }: { highestLevel: number; preset: Query }): JSX.Element {
  const read = useQuery({ calculator: 'spell-learning' }, preset);
  const outcome = spellLearning(read, highestLevel);
  const learnable = outcome.outputs.slp !== UNLEARNABLE;
  const bounds = (
    <>
      Starts at <Output of={outcome} name="start" />, and can rise to <Output of={outcome} name="cap" />.
    </>
  );
  return (
    <Frame label="Learning one spell" read={read} outcome={outcome}>
      <Answer note={bounds} warned={learnable && outcome.warnings.length > 0}>
        <Output of={outcome} name="slp" />
        {learnable && (
          <>
            {' '}
            learning {outcome.outputs.slp === '1' ? 'point' : 'points'} for skill <Output of={outcome} name="skill" />
          </>
        )}
      </Answer>
      <Fields of={read} />
    </Frame>
  );
}
