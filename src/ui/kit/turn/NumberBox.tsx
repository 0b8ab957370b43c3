import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  text: string;
  fault: string | undefined;
  onInput: (text: string) => void;
  hint?: string | undefined;
}

/** A question with a small box beside it. Its text is no input of the calculator, so it stays out of the address. */
export function NumberBox({ label, text, fault, onInput, hint }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="ledger">
      <div class="field">
        <label for={id}>{label}</label>
        <input
          id={id}
          inputMode="numeric"
          value={text}
          aria-invalid={Boolean(fault)}
          aria-describedby={`${id}-note`}
          onInput={(event) => onInput(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
        />
        <small id={`${id}-note`} class={fault ? 'field-note invalid' : 'field-note'} aria-live="polite">
          {fault ?? hint}
        </small>
      </div>
    </div>
  );
}
