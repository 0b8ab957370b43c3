import type { JSX } from 'preact';
import { NOT_LOADED_TEXT } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import type { BuilderState } from '../builder-state.ts';
import { BuilderLink } from '../parts/controls.tsx';

/** The last character that was finished, as JSON, and what was chosen for it. */
let finished: { text: string; lines: string[] } | undefined;

async function finish(builder: BuilderState, startAs?: string): Promise<void> {
  const id = builder.draft?.id;
  const auto = await import('../../../rules/character/auto/explain.ts').catch(() => undefined);
  if (builder.draft?.id !== id) return;
  if (!auto) return builder.report(NOT_LOADED_TEXT);
  const { book } = builder.data;
  if (startAs) builder.start(auto.newcomer(book, Math.random, { livelihood: startAs }), 'sheet');
  let lines: string[] = [];
  const complete = (latest: Character): Character => {
    const result = auto.finishAndExplain(book, latest, Math.random);
    lines = result.lines;
    return result.character;
  };
  builder.change(complete, builder.draft, 'Finished by the builder');
  finished = { text: JSON.stringify(builder.draft?.character), lines };
  if (builder.step && builder.step !== 'sheet') builder.navigate(builder.addressOf('sheet'));
  else builder.onChange();
}

interface FinishProps {
  builder: BuilderState;
  /** Starts a new character of this livelihood, or of any if it names none, in place of finishing the open one. */
  startAs?: string;
  class?: string;
}

/** Makes every missing roll and choice as one change, and opens the sheet. */
export function FinishButton({ builder, startAs, ...attributes }: FinishProps): JSX.Element {
  return <Button label="Finish for me" data-once {...attributes} onClick={() => finish(builder, startAs)} />;
}

/** Says what "Finish for me" chose, until it is dismissed or the character changes, as by Undo. */
export function FinishNote({ builder }: { builder: BuilderState }): JSX.Element | null {
  if (!finished || finished.text !== JSON.stringify(builder.draft?.character)) return null;
  function dismiss(): void {
    finished = undefined;
    builder.onChange();
  }
  return (
    <section class="finished screen-only" aria-labelledby="finished-title">
      <h3 id="finished-title">What the builder chose</h3>
      <ul>
        {finished.lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p class="prompt">
        <span>
          These are our suggestions.{' '}
          <BuilderLink builder={builder} to={builder.addressOf('race')}>
            Change any
          </BuilderLink>
          , or Undo them all.
        </span>
        <Button label="Dismiss" class="button quiet" onClick={dismiss} />
      </p>
    </section>
  );
}
