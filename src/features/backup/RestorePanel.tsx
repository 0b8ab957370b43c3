import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { showsHandbook } from '#settings';
import { dateAndTime } from '../../lib/dates.ts';
import { announceChange, askToPersist, LOCAL } from '../../lib/storage/index.ts';
import { messageOf } from '../../lib/user-error.ts';
import { adoptStyles } from '../../ui/adopt-styles.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { loadRulebook } from '../saved-characters/active/refresh.ts';
import styles from './restore.css?inline';
import { Restoration, type Undo } from './restore.ts';
import type { Difference } from './sections/section.ts';

adoptStyles(styles);

const MOST_CHANGES = 12;
const CHOICES = {
  take: { label: 'Take the backup’s', done: 'Took the backup’s.' },
  keepMine: { label: 'Keep mine', done: 'Kept yours.' },
  keepBoth: { label: 'Keep both', done: 'Kept both.' },
};
type Choice = keyof typeof CHOICES;

/** What the reader has chosen for a difference, or why that failed. */
interface Answer {
  choice?: Choice | undefined;
  undo?: Undo | undefined;
  problem?: string;
}

/** Runs a change to storage, and has the rest of the page follow it. If it fails, the old answer gains the cause. */
function attempt(old: Answer, change: () => Answer): Answer {
  try {
    return change();
  } catch (error) {
    return { ...old, problem: `Nothing was changed. ${messageOf(error)}` };
  } finally {
    announceChange();
  }
}

const undone = (answer: Answer): Answer =>
  attempt(answer, () => {
    answer.undo?.();
    return {};
  });

function datesText({ changed }: Difference): string {
  if (!changed?.here || !changed.backup) return '';
  const [here, backup] = [dateAndTime(changed.here), dateAndTime(changed.backup)];
  return `${changed.backup > changed.here ? 'The backup’s' : 'Yours'} is newer. Yours: ${here}. The backup’s: ${backup}.`;
}

interface ItemProps {
  difference: Difference;
  answer: Answer;
  onChoice: (choice: Choice) => void;
  onUndo: () => void;
}

function Item({ difference, answer, onChoice, onUndo }: ItemProps): JSX.Element {
  const { title, changes, keepBoth } = difference;
  const hidden = changes.length - MOST_CHANGES;
  const choices: Choice[] = keepBoth ? ['take', 'keepMine', 'keepBoth'] : ['take', 'keepMine'];
  return (
    <fieldset>
      <legend>{title}</legend>
      <p class="dates">{datesText(difference)} Taking the backup’s changes this:</p>
      <ul>
        {changes.slice(0, MOST_CHANGES).map((change, at) => (
          <li key={at}>{change}</li>
        ))}
        {hidden > 0 && <li>And {hidden} more</li>}
      </ul>
      <p class="actions" role="status">
        {answer.choice && <b>{CHOICES[answer.choice].done}</b>}
        {/* The first button stays in the page as it becomes Undo, so it keeps the keyboard's focus. */}
        {(answer.choice ? [undefined] : choices).map((choice, at) => (
          <Button
            key={at}
            class="button"
            data-once
            label={choice ? CHOICES[choice].label : 'Undo'}
            onClick={() => (choice ? onChoice(choice) : onUndo())}
          />
        ))}
      </p>
      {answer.problem && <p role="alert">{answer.problem}</p>}
    </fieldset>
  );
}

function RestorePanel({ restoration, onClose }: { restoration: Restoration; onClose: () => void }): JSX.Element {
  const { said, problems, differences } = restoration.outcome;
  const [adding, setAdding] = useState<Answer>({ choice: 'take', undo: restoration.undoAdding });
  const [answers, setAnswers] = useState<Answer[]>(differences.map(() => ({})));
  function chosen(difference: Difference, choice: Choice): Answer {
    const action = choice === 'keepMine' ? undefined : difference[choice];
    return attempt({}, () => ({ choice, undo: action && restoration.choose(action) }));
  }
  function takeAll(): void {
    setAnswers(differences.map((each, at) => (answers[at]?.choice ? answers[at] : chosen(each, 'take'))));
  }
  /** The choices go first, since a party that was taken may point at a character that was added. */
  function undoAll(): void {
    const left = answers.toReversed().map(undone).reverse();
    setAnswers(left);
    if (!left.some(({ problem }) => problem)) setAdding(undone(adding));
  }
  const open = answers.filter(({ choice }) => !choice).length;
  const differs = open > 0 && 'The backup differs from this browser. What you have stays until you choose.';
  const report =
    [...said, differs].filter(Boolean).join(' ') || (differences.length > 0 ? '' : 'Nothing was restored.');
  return (
    <section class="restore screen-only" aria-labelledby="restore-title">
      <h2 id="restore-title" tabIndex={-1}>
        Restoring a backup
      </h2>
      <p role="status">{adding.choice ? report : 'The restore was undone.'}</p>
      <p role="alert">{[...problems, adding.problem].join(' ').trim()}</p>
      {adding.choice &&
        differences.map((difference, at) => (
          <Item
            key={at}
            difference={difference}
            answer={answers[at] ?? {}}
            onChoice={(choice) => setAnswers(answers.with(at, chosen(difference, choice)))}
            onUndo={() => setAnswers(answers.with(at, undone(answers[at] ?? {})))}
          />
        ))}
      <p class="actions">
        {adding.choice && open > 1 && (
          <Button class="button primary" label="Take all from the backup" onClick={takeAll} />
        )}
        {[adding, ...answers].some(({ undo }) => undo) && (
          <Button class="button" data-once label="Undo the restore" onClick={undoAll} />
        )}
        <Button class="button" data-once label="Close" onClick={onClose} />
      </p>
    </section>
  );
}

/** Restores a backup, and shows the outcome in `parent`. It throws a `UserError` if the file cannot be used. */
export async function showRestoring(parent: HTMLElement, text: string): Promise<void> {
  const close = (): void => render(null, parent);
  close();
  const book = showsHandbook ? await loadRulebook().catch(() => undefined) : undefined;
  const restoration = new Restoration(LOCAL, book, text);
  announceChange();
  askToPersist();
  render(<RestorePanel restoration={restoration} onClose={close} />, parent);
  parent.querySelector('h2')?.focus({ preventScroll: true });
  parent.scrollIntoView();
}
