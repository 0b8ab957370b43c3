import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { groupBy } from '../../../lib/group-by.ts';
import type { Option } from '../../../lib/query/fields.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { useLeads } from './leads.ts';

export interface PickerOption<Value extends string = string> extends Option<Value> {
  /** The key of its lead sentence, such as `races/elf`. */
  about?: string | undefined;
  /** A few words after its name, such as its price. */
  note?: string | undefined;
}

/** Options for entries of one kind, each with its lead. */
export function optionsAbout(
  kind: string,
  rows: readonly { id: string; name: string; group?: string }[],
): PickerOption[] {
  return rows.map(({ id, name, group }) => ({
    value: id,
    label: name,
    about: `${kind}/${id}`,
    ...(group && { group }),
  }));
}

interface ListProps<Value extends string> {
  options: readonly PickerOption<Value>[];
  value?: Value;
  /** What a screen reader says before each name, such as "Add". */
  verb?: string;
  onChange: (value: Value) => void;
}

/** Options as buttons, each above its lead sentence. A tap on either chooses it. */
export function PickList<Value extends string>({ options, value, verb, onChange }: ListProps<Value>): JSX.Element {
  const id = useId();
  const leads = useLeads();
  const row = ({ value: own, label, note, about }: PickerOption<Value>): JSX.Element => (
    <li key={own}>
      <button
        type="button"
        aria-current={own === value}
        aria-describedby={`${id}-${own}`}
        onClick={() => onChange(own)}
      >
        {verb && <span class="visually-hidden">{verb}</span>} {label} {note && <small>{note}</small>}
      </button>
      <p id={`${id}-${own}`}>{about && leads?.[about]}</p>
    </li>
  );
  return (
    <div class="pick-list">
      {leads === null && <p class="over">The descriptions did not load. You can still choose.</p>}
      {[...groupBy(options, ({ group }) => group)].map(([group, members]) => [
        group && <h3 key="heading">{group}</h3>,
        <ul key="list">{members.map(row)}</ul>,
      ])}
    </div>
  );
}

interface PickerProps<Value extends string> extends Omit<ListProps<Value>, 'verb'> {
  name: string;
  label: string;
  value: Value;
  hint?: string;
  /** Set where the text above the picker already says what it is for. */
  hideLabel?: boolean;
}

function PickDialog<Value extends string>(props: PickerProps<Value> & { onClose: () => void }): JSX.Element {
  const { label, options, value, onChange, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const leads = useLeads();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The rows grow when the leads arrive, so the chosen one is then brought back into view.
  useLayoutEffect(() => {
    const chosen = dialog.current?.querySelector<HTMLElement>('[aria-current=true]');
    chosen?.focus({ preventScroll: true });
    chosen?.scrollIntoView({ block: 'center' });
  }, [leads]);
  function choose(chosen: Value): void {
    close();
    if (chosen !== value) onChange(chosen);
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: The click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class="pick-dialog"
      aria-label="Choices"
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <header>
        <h2>{label}</h2>
        <Button label="Close" onClick={close} />
      </header>
      <PickList options={options} value={value} onChange={choose} />
    </dialog>
  );
}

/**
 * A labelled select that opens a list with lead sentences, in place of the browser's list of bare names. Arrow keys and
 * typing work as on any select. The button opens the same list, for a screen reader that operates the select directly.
 */
export function Picker<Value extends string>(props: PickerProps<Value>): JSX.Element {
  const { name, label, options, value, hint, hideLabel, onChange } = props;
  const id = useId();
  const [open, setOpen] = useState(false);
  const pressed = useRef(false);
  const about = options.find((option) => option.value === value)?.about;
  const leads = useLeads(about !== undefined);
  const optionOf = ({ value: own, label: text, note }: PickerOption<Value>): JSX.Element => (
    <option key={own} value={own}>
      {note ? `${text}: ${note}` : text}
    </option>
  );
  return (
    <div class="field picker">
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select
        id={id}
        name={name}
        value={value}
        aria-describedby={`${id}-note`}
        onInput={(event) => onChange(event.currentTarget.value as Value)}
        onMouseDown={(event) => {
          event.preventDefault();
          pressed.current = true;
        }}
        onClick={() => {
          if (pressed.current) setOpen(true);
          pressed.current = false;
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          setOpen(true);
        }}
      >
        {[...groupBy(options, ({ group }) => group)].map(([group, members]) =>
          group ? (
            <optgroup key={group} label={group}>
              {members.map(optionOf)}
            </optgroup>
          ) : (
            members.map(optionOf)
          ),
        )}
      </select>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Compare <span class="visually-hidden">choices for {label}</span>
      </button>
      <small id={`${id}-note`} class="field-note" aria-live="polite">
        {(about && leads?.[about]) || hint}
      </small>
      {open && <PickDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
