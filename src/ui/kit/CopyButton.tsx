import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { copyText } from '../../lib/clipboard.ts';
import { faultsOf, formatQuery, queryOf, type Reader } from '../../lib/query/reader.ts';
import { SHARED, shortQueryOf } from '../../lib/query/shared.ts';
import type { Outcome, PanelReader } from './model.ts';

/** The result for a chat, with every warning and every input that was not used. */
export function copiedText({ summary, warnings }: Outcome, read: Reader, linkFaults: string[] = []): string {
  const notes = new Set([...warnings.map(({ text }) => text), ...faultsOf(read), ...linkFaults]);
  return [summary, ...[...notes].filter((text) => !summary.includes(text)).map((text) => `Warning: ${text}`)].join(' ');
}

interface CopyProps {
  label: string;
  /** Replaces the plain text that Copy is elsewhere, as where copying is all that a form does. */
  class?: string;
  /** The button says "Copied" until this changes. */
  state: string;
  /** Gives the text. If that fails, the button offers `state` to copy by hand. */
  text: (button: HTMLButtonElement) => Promise<string>;
}

/** A button that copies text. Where the browser refuses, it shows the text to copy by hand. */
export function Copy({ label, state, text, ...attributes }: CopyProps): JSX.Element {
  const [last, setLast] = useState<{ state: string; refused?: string }>();
  const done = last?.state === state ? last : undefined;

  async function copy(copied: Promise<string>): Promise<void> {
    setLast((await copyText(copied)) ? { state } : { state, refused: await copied.catch(() => state) });
  }

  return (
    <>
      <button
        type="button"
        class="button quiet"
        {...attributes}
        aria-live="polite"
        onClick={(event) => copy(text(event.currentTarget))}
      >
        {done && !done.refused ? 'Copied' : label}
      </button>
      {done?.refused && (
        <p role="alert">
          The browser would not copy. Select this instead: <samp>{done.refused}</samp>
        </p>
      )}
    </>
  );
}

interface Props {
  summary: string;
  read: PanelReader;
  /** The site path of the entry that the answer is about, on a page that is not that entry's. */
  entry?: string | undefined;
}

/** Copies the answer, what it assumes, and a link that shows it to anyone. */
export function CopyButton({ summary, read, entry }: Props): JSX.Element {
  const query = formatQuery({ ...queryOf(read), ...(read.has('shared') && SHARED) });
  const isSet = [...read.fields.values()].some(({ text, fromCharacter }) => text !== undefined && !fromCharacter);
  const text = async (button: HTMLButtonElement): Promise<string> =>
    (await import('./copy-details.ts')).answerMessage(summary, button, read, entry);
  return (
    <>
      {/* features/pins answers this button, and reads the inputs and their answer from it. */}
      <button
        type="button"
        class={isSet ? 'pin' : 'pin unset'}
        aria-label="Pin"
        value={query}
        data-short={formatQuery(shortQueryOf(read))}
        data-answer={summary}
      >
        Pin
      </button>
      <Copy label="Copy" class="copy quiet" state={`${summary} ${query}`} text={text} />
    </>
  );
}
