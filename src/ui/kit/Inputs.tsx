import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Reader } from '../../lib/query/reader.ts';
import { ABILITY_KEY } from '../../lib/query/shared.ts';
import type { QueryChanges } from '../../lib/query/store.ts';
import { Field } from './Fields.tsx';

interface Props {
  of: Reader;
  /** The inputs that change from one use to the next. A key that the model did not read is left out. */
  keys: readonly string[];
  /** The inputs to fold away, in groups. */
  more?: readonly (readonly string[])[];
  /** By key, the other keys to change along with it. */
  also?: Record<string, QueryChanges>;
  /** The fold's name. */
  label?: string;
  /** Goes at the end of the fold. */
  children?: ComponentChildren;
}

/**
 * A calculator's inputs: a few in view, one to a line, and the rest behind one fold. Skills and attributes share the
 * last line, and are folded where the character fills them in. An input that has been set, or is invalid, comes out of
 * the fold, so that nothing unseen changes the answer. No input moves while the fold is open, or it would lose the focus.
 */
export function Inputs(props: Props): JSX.Element {
  const { of, keys, more = [], also, label = 'More options', children } = props;
  const fold = useRef<HTMLDetailsElement>(null);
  const [, redraw] = useState<Event>();
  const isInView = useRef(new Map<string, boolean>()).current;
  const isAbility = (key: string): boolean => ABILITY_KEY.test(key) && of.fields.get(key)?.kind === 'whole';
  const all = [...new Set([...keys, ...more.flat()])];
  for (const key of all) {
    const field = of.fields.get(key);
    if (!field || (fold.current?.open && isInView.has(key))) continue;
    const { text, message, fromCharacter } = field;
    const isSet = message !== undefined || (text !== undefined && !fromCharacter);
    // One that came out stays out, even when it is cleared.
    isInView.set(key, isSet || (keys.includes(key) ? !(fromCharacter && isAbility(key)) : isInView.get(key) === true));
  }

  const present = (group: readonly string[], inView: boolean): string[] =>
    [...new Set(group)].filter((key) => of.fields.has(key) && isInView.get(key) === inView);
  const draw = (key: string): JSX.Element => (
    <Field key={key} of={of.fields.get(key)} isTyped={isAbility(key)} also={also?.[key]} />
  );
  const inView = present(all, true).sort((first, second) => +isAbility(first) - +isAbility(second));
  const folded = [keys, ...more].map((group) => present(group, false));
  return (
    <>
      {inView.length > 0 && <div class="ledger">{inView.map(draw)}</div>}
      {(children || folded.flat().length > 0) && (
        <details class="more" ref={fold} onToggle={redraw}>
          <summary>{label}</summary>
          {folded.map(
            (group, place) =>
              group.length > 0 && (
                <div class="fields" key={place}>
                  {group.map(draw)}
                </div>
              ),
          )}
          {children}
        </details>
      )}
    </>
  );
}
