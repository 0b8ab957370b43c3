import type { ComponentChildren, JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import { faultsOf, type Reader } from '../../lib/query/reader.ts';
import type { Condition } from '../../rules/character/character.ts';
import { DISABLING } from '../../rules/party/harm.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { useOwnInputs } from '../../ui/kit/use-own-inputs.ts';
import type { PartyState } from './party-state.ts';
import { idOf, isStanding, type PartyRow } from './rows.ts';
import { PARTY_LIMITS } from './storage/schema.ts';
import type { Start } from './use-tools.ts';

export interface StateProps {
  state: PartyState;
}

export interface StartProps extends StateProps {
  start: Start;
}

export type Inputs = ReturnType<typeof useOwnInputs>;

/** A panel's own inputs, which are not in the page's address. */
export const useInputs = (first: Query = {}): Inputs => useOwnInputs(() => first, {});

interface FormProps {
  label: string;
  class?: string;
  onSubmit?: () => void;
  /** Whether its boxes are filled in one after another, so that Enter in one is not yet the end. */
  isStepwise?: boolean;
  children: ComponentChildren;
}

/**
 * Makes Enter go on to the next empty box. After the last one it submits the form, or goes on to the next control if
 * the form cannot be submitted yet.
 */
function stepOnEnter(event: JSX.TargetedKeyboardEvent<HTMLFormElement>): void {
  const { target, currentTarget: form } = event;
  if (event.key !== 'Enter' || event.isComposing || !(target instanceof HTMLInputElement)) return;
  const controls = [
    ...form.querySelectorAll<HTMLInputElement>(':is(input, select):enabled:not(details:not([open]) > * *)'),
  ];
  const later = controls.slice(controls.indexOf(target) + 1);
  const next = form.querySelector('[type=submit]:disabled') ? later[0] : later.find(({ value }) => value === '');
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function Form({ label, onSubmit, isStepwise, ...rest }: FormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit?.();
  }
  return (
    <form
      {...rest}
      aria-label={label}
      autocomplete="off"
      onSubmit={submit}
      onKeyDown={isStepwise ? stepOnEnter : undefined}
    />
  );
}

interface SubmitProps {
  label: string;
  /** The form's inputs, none of which may have a fault. */
  of: Reader;
  disabled?: boolean;
  /** Lesser buttons. */
  children?: ComponentChildren;
}

export function Submit({ label, of, disabled, children }: SubmitProps): JSX.Element {
  return (
    <p class="actions">
      <Button type="submit" label={label} class="primary" disabled={disabled || faultsOf(of).length > 0} />
      {children}
    </p>
  );
}

/** One of several forms in a panel. Opening one closes the others of that `set`. */
export function Fold(props: { set: string; title: string; open?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <details name={props.set} open={props.open}>
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}

/** One of some combatants, who are listed under their groups' names. There must be at least one. */
export function readRow(read: Reader, key: string, label: string, rows: PartyRow[], usual?: PartyRow): PartyRow {
  const options = rows.map((row) => ({
    value: idOf(row),
    label: isStanding(row) ? row.name : `${row.name} (${row.status})`,
    group: row.member.group,
  }));
  const id = read.choice(key, { label, options, default: usual && idOf(usual) });
  return rows.find((row) => idOf(row) === id) as PartyRow;
}

/** A condition, whose turns are asked for once it has a name. */
export function readCondition(read: Reader, label: string): Condition | undefined {
  const hint = read.has('condition') ? undefined : `These stop all action: ${DISABLING.join(', ')}.`;
  const name = read.text('condition', { label, hint, maxLength: PARTY_LIMITS.name });
  if (!name) return undefined;
  const turns = read.whole('turns', {
    label: 'Turns, if it wears off',
    min: 1,
    max: PARTY_LIMITS.number,
    default: null,
  });
  return turns === null ? { name } : { name, turns };
}
