import type { ComponentChildren, JSX } from 'preact';
import type { Outcome } from './model.ts';

type Outputs = Pick<Outcome, 'outputs'>;

/** One bare value. It has no role, so that the answer around it is announced whole and nothing else is. */
export function Output({ of, name }: { of: Outputs; name: string }): JSX.Element {
  return (
    <output name={name} role="none">
      {of.outputs[name]?.replace(/^-/, '−')}
    </output>
  );
}

/** Words with outputs among them. Each is named in braces, as in "Level {level}". Hidden, they can still be read by name. */
export function Phrase({ of, text, hidden }: { of: Outputs; text: string; hidden?: boolean }): JSX.Element {
  const parts = text.split(/\{(.+?)\}/);
  return (
    <span hidden={hidden}>
      {parts.map((part, place) => (place % 2 ? <Output key={part} of={of} name={part} /> : part))}
    </span>
  );
}

/** The phrase of a roll's odds. */
export const TARGET = 'Roll {target} or less, {chance}';

interface AnswerProps {
  children: ComponentChildren;
  note?: ComponentChildren;
  /** Adds a short notice, since the warnings themselves are at the end of the frame and may be off the screen. */
  warned?: boolean;
  /** Buttons to stand beside it. */
  action?: ComponentChildren;
}

/** The one large answer, with an optional smaller line under it. */
export function Answer({ children, note, warned, action }: AnswerProps): JSX.Element {
  return (
    <div class="answer" role="status" aria-live="polite">
      <p>{children}</p>
      {note && (
        <p class="answer-note">
          {note} {warned && <b class="past-limit">Warning below</b>}
        </p>
      )}
      {action}
    </div>
  );
}

interface ResultsProps {
  of: Pick<Outcome, 'outputs' | 'showsZero'> & { notes?: Record<string, ComponentChildren> };
  /** Each output's label, by its name. An output that the model did not give is left out. */
  labels: Record<string, string>;
  /** The names of those that do not apply to these inputs. */
  unused?: readonly string[];
}

/** Matches "0", "0%" and "0 feet", and the words for having no duration or area. */
const NOTHING = /^([+−-]?0(%| [a-z ]+)?|none|instantaneous|1 target)$/;

/** The lesser figures. One that says nothing or does not apply is hidden, and its output can still be read by name. */
export function Results({ of, labels, unused }: ResultsProps): JSX.Element {
  const isHidden = (name: string): boolean | undefined =>
    (NOTHING.test(of.outputs[name] ?? '') && !of.showsZero?.includes(name)) || unused?.includes(name);
  return (
    <dl class="results">
      {Object.entries(labels).map(
        ([name, label]) =>
          name in of.outputs && (
            <div key={name} hidden={isHidden(name)}>
              <dt>{label}</dt>
              <dd>
                <Output of={of} name={name} /> {of.notes?.[name] && <small>{of.notes[name]}</small>}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
