import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readQuery } from '../../lib/query/reader.ts';
import { Button } from './Button.tsx';
import { Field } from './Fields.tsx';

interface AmountFieldProps {
  name: string;
  label: string;
  /** The labels of the two buttons, of which the first is the main one, and the sign that each gives the amount. */
  buttons: Record<string, 1 | -1>;
  /** The most that can be typed. */
  max: number;
  /** The most that can be taken away. */
  available?: number;
  onApply: (change: number) => void;
}

/**
 * A number to add or take away. Typing it changes nothing until a button is pressed. Enter presses the main
 * button, or the one that adds if the amount was typed with a plus.
 */
export function AmountField({
  name,
  label,
  buttons,
  max,
  available = Infinity,
  onApply,
}: AmountFieldProps): JSX.Element {
  const [text, setText] = useState('1');
  const read = readQuery({ [name]: text });
  const amount = read.whole(name, { label, min: 1, max, default: null });
  const isAllowed = (sign: number): boolean => amount !== null && -sign * amount <= available;
  const apply = (sign: number): unknown => amount && isAllowed(sign) && onApply(sign * amount);
  function submit(event: Event): void {
    event.preventDefault();
    apply(text.trim().startsWith('+') ? 1 : (Object.values(buttons)[0] ?? 1));
  }
  return (
    <form class="amount" autocomplete="off" onSubmit={submit}>
      <Field of={read.fields.get(name)} onChange={setText} />
      {Object.entries(buttons).map(([action, sign], index) => (
        <Button
          key={action}
          label={action}
          class={index === 0 ? 'primary' : undefined}
          data-repeats
          disabled={!isAllowed(sign)}
          onClick={() => apply(sign)}
        />
      ))}
    </form>
  );
}
