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
  /** The key of the input that takes a whole row. */
  wide?: string;
  /** By key, the other keys to change along with it. */
  also?: Record<string, QueryChanges>;
  /** The fold's name. */
  label?: string;
  /** Goes at the end of the fold. */
  children?: ComponentChildren;
}

/**
 * A calculator's inputs: a few in view, and the rest behind one fold. A skill or an attribute that the character fills
 * in is folded too. An input that has been set, or is invalid, comes out of the fold, so that nothing unseen changes
 * the answer. No input moves while the fold is open, since it would lose the focus.
 */
export function Inputs(props: Props): JSX.Element {
  const { of, keys, more = [], wide, also, label = 'More options', children } = props;
  const fold = useRef<HTMLDetailsElement>(null);
  const [, redraw] = useState<Event>();
  const isInView = useRef(new Map<string, boolean>()).current;
  const all = [...new Set([...keys, ...more.flat()])];
  for (const key of all) {
    const field = of.fields.get(key);
    if (!field || (fold.current?.open && isInView.has(key))) continue;
    const { kind, text, message, fromCharacter } = field;
    const isSet = message !== undefined || (text !== undefined && !fromCharacter);
    const isFilledIn = fromCharacter && kind === 'whole' && ABILITY_KEY.test(key);
    // One that came out stays out, even when it is cleared.
    isInView.set(key, isSet || (keys.includes(key) ? !isFilledIn : isInView.get(key) === true));
  }

  const present = (group: readonly string[], inView: boolean): string[] =>
    [...new Set(group)].filter((key) => of.fields.has(key) && isInView.get(key) === inView);
  const grid = (group: string[], place?: number): JSX.Element | false =>
    group.length > 0 && (
      <div class="fields" key={place}>
        {group.map((key) => (
          <Field
            key={key}
            of={of.fields.get(key)}
            wide={key === wide}
            isTyped={ABILITY_KEY.test(key)}
            also={also?.[key]}
          />
        ))}
      </div>
    );
  const folded = [keys, ...more].map((group) => present(group, false));
  return (
    <>
      {grid(present(all, true))}
      {(children || folded.flat().length > 0) && (
        <details class="more" ref={fold} onToggle={redraw}>
          <summary>{label}</summary>
          {folded.map(grid)}
          {children}
        </details>
      )}
    </>
  );
}
