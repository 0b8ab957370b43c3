import type { JSX } from 'preact';
import type { ChoiceField, Option, WholeField } from '../../lib/query/fields.ts';
import { clamp } from '../../rules/rounding.ts';

const LARGEST_NUDGED = 9999;

interface Props<Kind> {
  field: Kind;
  /** These tie the control to its label, its message and its query key. */
  attributes: { id: string; name: string; disabled: boolean };
  set: (value: string | number) => void;
}

/** A number that starts empty or can be huge, such as a die or a seed, is typed and not nudged. */
const isNudged = ({ step, default: start, max }: WholeField): boolean =>
  step !== undefined || (start !== null && max <= LARGEST_NUDGED);

/** A whole number, with − and + if it is one that gets nudged. The arrow keys step any. */
export function Stepper({
  field,
  attributes,
  set,
  isTyped,
  onEditEnd,
}: Props<WholeField> & { isTyped?: boolean; onEditEnd?: () => void }): JSX.Element {
  const { label, text, value, min, max, step = 1 } = field;
  const move = (direction: number): void => {
    set(clamp((value ?? 0) + direction * step, min, max));
    onEditEnd?.();
  };
  // The arrow keys do the same, so the buttons stay out of the tab order.
  const button = (direction: number, sign: string, verb: string): JSX.Element | false =>
    !isTyped &&
    isNudged(field) && (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${verb} ${label}`}
        disabled={attributes.disabled}
        onClick={() => move(direction)}
      >
        {sign}
      </button>
    );
  return (
    <div class="stepper">
      {button(-1, '−', 'Lower')}
      <input
        {...attributes}
        // An iPhone's number pads have no minus.
        inputMode={min < 0 ? 'text' : 'numeric'}
        value={text ?? value ?? ''}
        placeholder={String(field.default ?? '')}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => set(event.currentTarget.value)}
        onBlur={onEditEnd}
        onKeyDown={(event) => {
          const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
          if (!direction) return;
          event.preventDefault();
          move(direction);
        }}
      />
      {button(1, '+', 'Raise')}
    </div>
  );
}

export function Select({ field, attributes, set }: Props<ChoiceField>): JSX.Element {
  const optionsIn = (group: Option['group']): JSX.Element[] =>
    field.options
      .filter((option) => option.group === group)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  return (
    <select {...attributes} value={field.value} onInput={(event) => set(event.currentTarget.value)}>
      {[...new Set(field.options.map(({ group }) => group))].map((group) =>
        group ? (
          <optgroup key={group} label={group}>
            {optionsIn(group)}
          </optgroup>
        ) : (
          optionsIn(group)
        ),
      )}
    </select>
  );
}
