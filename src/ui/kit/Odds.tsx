import type { ComponentChildren, JSX } from 'preact';
import type { Outcome } from './model.ts';
import { Answer, Phrase, Results, TARGET } from './Results.tsx';
import { StateNotes } from './StateNotes.tsx';

interface OddsProps {
  of: Outcome;
  /** The results to list under the answer. */
  labels?: Record<string, string>;
  /** The line under the roll. */
  children: ComponentChildren;
}

/** An answer that is a target, with its results. */
export function Odds({ of, labels, children }: OddsProps): JSX.Element {
  const forbidden = of.state?.forbids[0]?.label;
  return (
    <>
      <Answer note={children} warned={of.warnings.length > 0}>
        {forbidden ? <b class="forbidden">{forbidden}</b> : <Phrase of={of} text={TARGET} />}
      </Answer>
      <StateNotes of={of}>
        <Phrase of={of} text={TARGET} />.
      </StateNotes>
      {labels && <Results of={of} labels={labels} />}
    </>
  );
}
