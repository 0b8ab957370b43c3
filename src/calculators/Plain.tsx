import type { JSX } from 'preact';
import { Frame } from '../ui/kit/Frame.tsx';
import { Inputs } from '../ui/kit/Inputs.tsx';
import { Answer, Phrase, Results, TARGET } from '../ui/kit/Results.tsx';
import { StateNotes } from '../ui/kit/StateNotes.tsx';
import { useQuery } from '../ui/kit/use-query.ts';
import type { Definition } from './definition.ts';

// These models are small and often share a page, so one script holds them all.
const definitions = import.meta.glob<Definition<unknown>>('./*/definition.ts', { eager: true, import: 'definition' });

/** Draws a calculator from the `view` in its `definition.ts`. */
export function Plain({ id, data }: { id: string; data: unknown }): JSX.Element {
  const { model, view } = definitions[`./${id}/definition.ts`] ?? {};
  if (!view || typeof model !== 'function')
    throw new Error(`The calculator "${id}" cannot be shown: give its definition.ts a view, or add an Embed.astro.`);
  const { label, answer = TARGET, note, results = {}, folded = [] } = view;
  const read = useQuery({ calculator: id });
  const outcome = model(read, data);
  const forbidden = outcome.state?.forbids[0]?.label;
  const phrase = <Phrase of={outcome} text={answer} />;
  return (
    <Frame label={label} read={read} outcome={outcome}>
      <Answer note={note} warned={outcome.warnings.length > 0}>
        {forbidden ? <b class="forbidden">{forbidden}</b> : phrase}
      </Answer>
      <StateNotes read={read} of={outcome}>
        {phrase}.
      </StateNotes>
      <Results of={outcome} labels={results} />
      <Inputs of={read} keys={[...read.fields.keys()].filter((key) => !folded.includes(key))} more={[folded]} />
    </Frame>
  );
}
