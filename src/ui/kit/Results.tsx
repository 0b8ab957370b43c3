import type { ComponentChildren, JSX } from 'preact';
import type { Outcome, RollableOutcome } from './model.ts';

/** One bare value. It has no role, so that the answer around it is announced whole and nothing else is. */
export function Output({ of, name }: { of: Pick<Outcome, 'outputs'>; name: string }): JSX.Element {
  return (
    <output name={name} role="none">
      {of.outputs[name]?.replace(/^-/, '−')}
    </output>
  );
}

interface AnswerProps {
  children: ComponentChildren;
  note?: ComponentChildren;
  /** Adds a short notice, since the warnings themselves are at the end of the frame and may be off the screen. */
  warned?: boolean;
  /** A button to stand beside it. */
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
  of: Pick<RollableOutcome, 'outputs' | 'notes'>;
  /** Each output's label, by its name. An output that the model did not give is left out. */
  labels: Record<string, string>;
  /** The names of those that do not apply to these inputs. */
  unused?: readonly string[];
}

const ZERO = /^[+−-]?0%?$/;

/** The lesser figures. One that is zero or does not apply is hidden, and its output can still be read by name. */
export function Results({ of, labels, unused }: ResultsProps): JSX.Element {
  return (
    <dl class="results">
      {Object.entries(labels).map(
        ([name, label]) =>
          name in of.outputs && (
            <div key={name} hidden={ZERO.test(of.outputs[name] ?? '') || unused?.includes(name)}>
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

/** The words "Roll 9 or less, 83%". `chance` names the second output. */
export function Target({ of, chance = 'chance' }: { of: Outcome; chance?: string }): JSX.Element {
  return (
    <>
      Roll <Output of={of} name="target" /> or less, <Output of={of} name={chance} />
    </>
  );
}
