import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import type { PanelReader, RollableOutcome } from './model.ts';
import { Answer, Phrase, Results, TARGET } from './Results.tsx';
import { StateNotes } from './StateNotes.tsx';
import { readUnpaid } from './turn/unpaid.ts';
import { NOT_LOADED, useLater } from './use-later.tsx';

/** A tap on one of the two buttons. Each tap makes a new object, so that a repeat is acted on. */
export interface TurnRequest {
  action: 'roll' | 'type';
}

interface Props {
  read: PanelReader;
  outcome: RollableOutcome;
  /** The answer, if it is not the roll's odds. */
  children?: ComponentChildren;
  /** The smaller line under it. */
  note?: ComponentChildren;
  /** The results to list. They stand above a roll, which may replace some of them. */
  labels?: Record<string, string> | undefined;
}

const loadTurn = (): Promise<typeof import('./turn/Turn.tsx')> => import('./turn/Turn.tsx');

/** An answer with Roll beside it. All that follows a roll is drawn at the first tap, or for a link that has dice. */
export function Rolling({ read, outcome, children, note = 'On 2d6.', labels }: Props): JSX.Element {
  const [request, setRequest] = useState<TurnRequest>();
  const [replaced, setReplaced] = useState({});
  const hasUnpaid = useMemo(() => 'roll' in readUnpaid(read.keptAs), [read.keptAs]);
  const loaded = useLater(request ?? read.peek('dice') ?? hasUnpaid, loadTurn);
  // A panel that has been filled in will soon be rolled, and that roll should not wait for the network.
  const isFilledIn = [...read.fields.values()].some(({ text, fromCharacter }) => text !== undefined || fromCharacter);
  useEffect(() => void (isFilledIn && loadTurn().catch(() => {})), [isFilledIn]);
  const forbidden = outcome.state?.forbids[0]?.label;
  const answer = children ?? <Phrase of={outcome} text={TARGET} />;
  const buttons = (
    <>
      <Button label={forbidden ? 'Roll anyway' : 'Roll'} class="roll" onClick={() => setRequest({ action: 'roll' })} />
      <Button label="Type real dice" class="type quiet" onClick={() => setRequest({ action: 'type' })} />
    </>
  );
  return (
    <>
      <Answer
        note={forbidden ? 'The rules forbid this roll.' : note}
        warned={outcome.warnings.length > 0}
        action={buttons}
      >
        {forbidden ? <b class="forbidden">{forbidden}</b> : answer}
      </Answer>
      {labels && <Results of={{ ...outcome, outputs: { ...outcome.outputs, ...replaced } }} labels={labels} />}
      {loaded && <loaded.Turn read={read} outcome={outcome} request={request} onReplace={setReplaced} />}
      {loaded === null && NOT_LOADED}
      <StateNotes read={read} of={outcome}>
        {answer} <div>{note}</div>
      </StateNotes>
    </>
  );
}
