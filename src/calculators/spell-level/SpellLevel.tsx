import type { JSX } from 'preact';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import { Answer, Phrase } from '../../ui/kit/Results.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { spellLevel } from './model.ts';

export function SpellLevel({ prefix }: { prefix?: string | undefined }): JSX.Element {
  const read = useQuery({ calculator: 'spell-level', prefix });
  const outcome = spellLevel(read);
  return (
    <Frame label="Effective spell level" read={read} outcome={outcome}>
      <Answer
        note={`For the power cost only. Its effect, rank and failure stay at level ${outcome.outputs['spell-level']}.`}
      >
        <Phrase of={outcome} text="Effective level {effective-level}" />
      </Answer>
      <Inputs of={read} keys={[...read.fields.keys()]} />
    </Frame>
  );
}
