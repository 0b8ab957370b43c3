import type { ComponentChildren, JSX } from 'preact';
import type { Reader } from '../../lib/query/reader.ts';
import { Fields } from './Fields.tsx';
import type { Outcome } from './model.ts';
import { Steps } from './Steps.tsx';

interface Props {
  read: Reader;
  of: Outcome;
  /** The answer that the roll would have. It is shown here only when something forbids the roll. */
  children: ComponentChildren;
}

/** What a character's state does to a roll: what forbids it, what changes it, reminders, and the switches that matter. */
export function StateNotes({ read, of: { state }, children }: Props): JSX.Element | null {
  if (!state) return null;
  const { forbids, changes, reminders, switches } = state;
  const isForbidden = forbids.length > 0;
  return (
    <>
      {forbids.length + changes.length > 0 && (
        <ul class="state-notes">
          <Steps of={[...forbids, ...changes]} />
          {isForbidden && <li class="if-allowed">If the gamemaster allows it: {children}</li>}
        </ul>
      )}
      {/* The working links these to their rules. */}
      {reminders.length > 0 && !isForbidden && <p class="reminders">{reminders.map(({ text }) => text).join(' ')}</p>}
      <Fields of={read} keys={switches} />
    </>
  );
}
