import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { chatMessage } from '../../../lib/chat/message.ts';
import { followOtherTabs } from '../../../lib/storage/index.ts';
import { Copy } from '../CopyButton.tsx';
import { isLogSaved, KEPT_HOURS, LOG_EVENT, type LoggedRoll, MOST_ROLLS, readLog } from './log.ts';

const clock = ({ time }: LoggedRoll): string => new Date(time).toLocaleTimeString([], { timeStyle: 'short' });

/** The evening's rolls, newest first. */
export function RollLog(): JSX.Element {
  const [rolls, setRolls] = useState(readLog);
  useLayoutEffect(() => {
    const follow = (): void => setRolls(readLog());
    const listening = new AbortController();
    followOtherTabs(follow, { signal: listening.signal });
    addEventListener(LOG_EVENT, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const text = chatMessage({ blocks: rolls.map((roll) => `${clock(roll)} ${roll.text}`), isLog: true });
  return (
    <section class="roll-log" aria-label="Roll log">
      {rolls.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The list scrolls, so the keyboard must reach it.
        <ol tabIndex={0}>
          {rolls.toReversed().map((roll) => (
            <li key={roll.time}>
              <small>{clock(roll)}</small> {roll.text}
            </li>
          ))}
        </ol>
      )}
      <p class="field-note">
        {rolls.length === 0 && 'No rolls yet. '}
        {isLogSaved()
          ? `The log keeps the last ${MOST_ROLLS} rolls for ${KEPT_HOURS} hours.`
          : 'The browser would not store the log, so it lasts only as long as this page.'}
      </p>
      {text && <Copy label="Copy the log" state={text} text={async () => text} />}
    </section>
  );
}
