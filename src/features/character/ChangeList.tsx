import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dateAndTime } from '../../lib/dates.ts';
import { messageOf } from '../../lib/user-error.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { describeChange } from '../saved-characters/storage/describe.ts';
import { type Direction, type History, undoneOrRedone } from '../saved-characters/storage/history.ts';
import type { BuilderState } from './builder-state.ts';

const MOST_LISTED = 20;
const LABELS: Record<Direction, string> = { undo: 'Undo to here', redo: 'Redo to here' };

interface Described {
  words: string;
  time: number;
  /** How many times to undo or redo to get there. */
  steps: number;
}

/** Describes up to `most` changes that can be undone or redone, nearest first. */
function describeChanges(
  { store, data }: BuilderState,
  start: History,
  direction: Direction,
  most: number,
): Described[] {
  let history = start;
  return start[direction]
    .slice(-most)
    .reverse()
    .map(({ time, name }, index) => {
      const near = history.text;
      history = undoneOrRedone(history, direction);
      const [before, after] = direction === 'undo' ? [history.text, near] : [near, history.text];
      try {
        const words = name ?? describeChange(data.book, store.read(before), store.read(after));
        return { words, time, steps: index + 1 };
      } catch (error) {
        return { words: `A change that cannot be read. ${messageOf(error)}`, time, steps: index + 1 };
      }
    });
}

/** The last change in words, which opens the list of those before it. */
export function ChangeList({ builder, history }: { builder: BuilderState; history: History }): JSX.Element {
  const [open, setOpen] = useState(false);
  const [done = [], undone = []] = useMemo(
    () => (['undo', 'redo'] as const).map((way) => describeChanges(builder, history, way, open ? MOST_LISTED : 1)),
    [builder, history, open],
  );
  const row = (direction: Direction, { words, time, steps }: Described): JSX.Element => (
    <li key={direction + steps}>
      <span>
        {direction === 'redo' ? <s>{words}</s> : words} <small>{dateAndTime(time)}</small>
      </span>
      <Button
        label={LABELS[direction]}
        class="button"
        data-repeats
        aria-label={`${LABELS[direction]}: ${words}`}
        onClick={() => builder.undoOrRedo(direction, steps)}
      />
    </li>
  );
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span aria-live="polite">{undone[0] ? `Undone: ${undone[0].words}` : done[0]?.words}</span>
      </summary>
      {open && (
        <ol aria-label="Last changes, newest first">
          {undone.toReversed().map((each) => row('redo', each))}
          {done.map((each) => row('undo', each))}
        </ol>
      )}
    </details>
  );
}
