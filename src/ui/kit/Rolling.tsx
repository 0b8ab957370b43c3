import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PanelReader, RollableOutcome } from './model.ts';
import { Answer } from './Results.tsx';
import { StateNotes } from './StateNotes.tsx';
import { NOT_LOADED, useLater } from './use-later.tsx';

/** A tap on one of the three buttons. Each tap makes a new object, so that a repeat is acted on. */
export interface TurnRequest {
  action: 'roll' | 'type' | 'log';
}

/** Takes the figures that the roll in view has changed, by name. */
export type OnReplace = (figures: Record<string, string>) => void;

interface Props {
  read: PanelReader;
  outcome: RollableOutcome;
  /** The answer, and the smaller line under it. */
  children: ComponentChildren;
  note: ComponentChildren;
  onReplace?: OnReplace;
}

/** An answer with Roll beside it. All that follows a roll is loaded at the first tap, or for a link that has dice. */
export function Rolling({ read, outcome, children, note, onReplace }: Props): JSX.Element {
  const [request, setRequest] = useState<TurnRequest>();
  const loaded = useLater(request ?? read.peek('dice'), () => import('./turn/Turn.tsx'));
  const button = (action: TurnRequest['action'], label: string): JSX.Element => (
    <button type="button" class={action} onClick={() => setRequest({ action })}>
      {label}
    </button>
  );
  const forbidden = outcome.state?.forbids[0]?.label;
  return (
    <>
      <Answer
        note={forbidden ? 'The rules forbid this roll.' : note}
        warned={outcome.warnings.length > 0}
        action={button('roll', forbidden ? 'Roll anyway' : 'Roll')}
      >
        {forbidden ? <b class="forbidden">{forbidden}</b> : children}
      </Answer>
      {loaded && <loaded.Turn read={read} outcome={outcome} request={request} onReplace={onReplace} />}
      {loaded === null && NOT_LOADED}
      <StateNotes read={read} of={outcome}>
        {children} <div>{note}</div>
      </StateNotes>
      <p class="turn-links">
        {button('type', 'Type real dice')}
        {button('log', 'Log')}
      </p>
    </>
  );
}
