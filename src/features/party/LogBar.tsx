import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chatMessage } from '../../lib/chat/message.ts';
import { dateAndTime } from '../../lib/dates.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Copy } from '../../ui/kit/CopyButton.tsx';
import type { StateProps } from './parts.tsx';
import { playersLog } from './players-log.ts';
import type { Party } from './storage/schema.ts';

/** The log for the players, oldest first. */
const logText = (party: Party): string =>
  chatMessage({ blocks: playersLog(party).map(({ text }) => text), isLog: true });

/** Undo and Redo, and between them the last entry, which opens the whole log. */
export function LogBar({ state }: StateProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { log, undone } = state.party;
  if (log.length + undone.length === 0) return null;
  const [last, lastUndone] = [log.at(-1), undone.at(-1)];
  const copied = open ? logText(state.party) : '';
  return (
    <section class="history" aria-label="Log">
      <Button label="Undo" class="button quiet" aria-disabled={!last} onClick={() => state.step('undo')} />
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <span aria-live="polite">{lastUndone ? `Undone: ${lastUndone.text}` : last?.text}</span>
        </summary>
        {open && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must be able to reach it.
          <ol aria-label="The log, newest first" tabIndex={0}>
            <li>
              <small>A copy leaves out secret rolls and waiting groups.</small>
              <Copy label="Copy the log" state={copied} text={async () => copied} />
            </li>
            {[...undone, ...log.toReversed()].map(({ text, time }, at) => (
              <li key={at}>
                <span>
                  {at < undone.length ? <s>{text}</s> : text} <small>{dateAndTime(time)}</small>
                </span>
              </li>
            ))}
          </ol>
        )}
      </details>
      <Button label="Redo" class="button quiet" aria-disabled={!lastUndone} onClick={() => state.step('redo')} />
    </section>
  );
}
