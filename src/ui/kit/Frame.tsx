import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import { CopyButton, copiedText } from './CopyButton.tsx';
import type { Outcome, PanelReader, RollableOutcome } from './model.ts';
import { Steps, Warnings } from './Steps.tsx';
import { NOT_LOADED, useLater } from './use-later.tsx';

interface Props {
  /** Names the calculator for screen readers. */
  label: string;
  read: PanelReader;
  outcome: Outcome & { attempt?: RollableOutcome['attempt'] | undefined };
  /** The children show the warnings, so the frame does not. */
  ownWarnings?: boolean;
  /** The site path of the entry that the answer is about, on a page that is not that entry's. */
  entry?: string | undefined;
  /** The answer, then fields and results. */
  children: ComponentChildren;
}

function LogButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const loaded = useLater(isOpen, () => import('./turn/Turn.tsx'));
  return (
    <>
      <Button label="Log" class="log quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && (loaded ? <loaded.RollLog /> : loaded === null && NOT_LOADED)}
    </>
  );
}

/** The box around every calculator. It ends with the warnings, the working, and Log, Pin and Copy. */
export function Frame({ label, read, outcome, ownWarnings, entry, children }: Props): JSX.Element {
  const faults = read.linkFaults?.() ?? [];
  return (
    <form
      class="calculator"
      aria-label={label}
      autocomplete="off"
      data-pagefind-ignore
      onSubmit={(event) => event.preventDefault()}
    >
      {read.note?.()}
      {faults.length > 0 && (
        <p class="aside invalid" role="alert">
          {faults.join(' ')}
        </p>
      )}
      {children}
      {!ownWarnings && <Warnings of={outcome.warnings} />}
      <div class="calculator-foot">
        <details>
          <summary>Working</summary>
          <ol>
            <Steps of={[...outcome.steps, ...(outcome.state?.reminders ?? [])]} />
          </ol>
        </details>
        {outcome.attempt && <LogButton />}
        <CopyButton summary={copiedText(outcome, read, faults)} read={read} entry={entry} />
      </div>
    </form>
  );
}
