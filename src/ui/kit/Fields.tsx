import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Field as FieldState } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { type QueryChanges, setQuery } from '../../lib/query/store.ts';
import { Select, Stepper } from './controls.tsx';
import type { OwnState } from './model.ts';
// Every island has fields, so this reaches them all.
import './translation.ts';

interface FieldProps {
  of: (FieldState & OwnState) | undefined;
  /** Takes a whole row. */
  wide?: boolean;
  /** Leaves out a number's − and +. */
  isTyped?: boolean;
  /** Other keys to change along with this one, such as those that it replaces. */
  also?: QueryChanges | undefined;
  /** Takes the new text in place of the query string. */
  onChange?: (text: string) => void;
  /** Called when a number's box loses the focus, or its value is stepped. */
  onEditEnd?: () => void;
}

/** The most letters that a select shows in one column of a phone. */
const LETTERS_IN_COLUMN = 13;

function drawField(
  id: string,
  { of: field, wide, isTyped, also, onChange, onEditEnd }: FieldProps,
): JSX.Element | null {
  if (!field) return null;
  const { key, kind, label, message, disabled, hint, fromCharacter, change = setQuery } = field;
  if (kind === 'list') return message ? <p class="field-note wide invalid">{`${label}: ${message}`}</p> : null;

  const attributes = {
    id,
    name: key,
    disabled: Boolean(disabled),
    'aria-invalid': Boolean(message),
    'aria-describedby': `${id}-note`,
  };
  // A link's dice were rolled for the inputs that came with them.
  const set = (value: string | number): void =>
    onChange ? onChange(String(value)) : change({ ...also, dice: null, [key]: value });
  const long = field.kind === 'choice' && field.options.some((option) => option.label.length > LETTERS_IN_COLUMN);
  const shared = { attributes, set };
  return (
    <div
      class={`field ${kind}${wide ? ' wide' : ''}${long ? ' long' : ''}${isTyped ? ' typed' : ''}`}
      data-from-character={fromCharacter || undefined}
    >
      <label for={id}>{label}</label>
      {field.kind === 'whole' && <Stepper field={field} {...shared} isTyped={isTyped} onEditEnd={onEditEnd} />}
      {field.kind === 'choice' && <Select field={field} {...shared} />}
      {field.kind === 'flag' && (
        <input
          {...attributes}
          type="checkbox"
          checked={field.value}
          onInput={(event) => set(+event.currentTarget.checked)}
        />
      )}
      {field.kind === 'text' && (
        <input
          {...attributes}
          value={field.text ?? ''}
          placeholder={field.placeholder}
          onInput={(event) => set(event.currentTarget.value)}
        />
      )}
      <small id={`${id}-note`} class={message ? 'field-note invalid' : 'field-note'} aria-live="polite">
        {message ?? disabled ?? hint}
      </small>
    </div>
  );
}

/** One labelled input with its message. A list has no control of its own, so it shows its message alone. */
export function Field(props: FieldProps): JSX.Element | null {
  const id = useId();
  // An input changes one field, and drawing the others again would take most of a slow phone's frame.
  return useMemo(() => drawField(id, props), [JSON.stringify(props), props.onChange]);
}

interface FieldsProps {
  of: Reader;
  /** The keys to show, of those that the model read. All of them, unless given. */
  keys?: readonly string[];
  /** Folds the fields away under this heading. They open when one has a value. */
  folded?: string;
  /** Fields that go first. */
  children?: ComponentChildren;
}

/** A grid of fields. */
export function Fields({
  of: { fields },
  keys = [...fields.keys()],
  folded,
  children,
}: FieldsProps): JSX.Element | null {
  const shown = keys.flatMap((key) => fields.get(key) ?? []);
  if (shown.length === 0 && !children) return null;
  const grid = (
    <div class="fields">
      {children}
      {shown.map((field) => (
        <Field key={field.key} of={field} />
      ))}
    </div>
  );
  if (!folded) return grid;
  return (
    <details open={shown.some(({ text, fromCharacter }) => text !== undefined && !fromCharacter)}>
      <summary>{folded}</summary>
      {grid}
    </details>
  );
}
