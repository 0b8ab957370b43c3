import type { ComponentChildren, JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import type { Step } from '../../rules/working.ts';
import { Steps } from '../../ui/kit/Steps.tsx';
import { useOwnInputs } from '../../ui/kit/use-own-inputs.ts';
import type { PartyState } from './party-state.ts';
import { inGroups, type Row } from './rows.ts';
import { PARTY_LIMITS } from './storage/schema.ts';

export interface StateProps {
  state: PartyState;
}

/** Opens the blow's panel for an attacker, with one of its attacks by its place in the list. */
export type StartBlow = (attacker: string, attack?: number) => void;

/** A panel's own inputs, which are not in the page's address. */
export const useInputs = (first: Query = {}): ReturnType<typeof useOwnInputs> => useOwnInputs(() => first, {});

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

export function Submit({ label, disabled }: { label: string; disabled?: boolean }): JSX.Element {
  return (
    <p class="actions">
      <button type="submit" class="primary" disabled={disabled}>
        {label}
      </button>
    </p>
  );
}

/** One of several forms in a panel. Opening one closes the others of that `set`. */
export function Fold(props: { set: string; title: string; open?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <details class="fold" name={props.set} open={props.open}>
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}

export function Working({ steps }: { steps: Step[] }): JSX.Element | null {
  if (steps.length === 0) return null;
  return (
    <details class="working">
      <summary>Working</summary>
      <ol>
        <Steps of={steps} />
      </ol>
    </details>
  );
}

/** The group that new combatants join. */
export function readGroupName(read: Reader, usual: string): string {
  return read.text('group', { label: 'Group', placeholder: usual, maxLength: PARTY_LIMITS.name }) || usual;
}

/** The rows of a chosen group, or of them all. The first choice is `usual`, if there is such a group. */
export function readWho(read: Reader, rows: Row[], usual: string): Row[] {
  const groups = inGroups(rows).map(([name]) => ({ value: `group:${name}`, label: name }));
  const options = [{ value: 'all', label: 'Everyone' }, ...groups];
  const who = read.choice('who', { label: 'Who', options, default: `group:${usual}` });
  return rows.filter(({ member }) => who === 'all' || who === `group:${member.group}`);
}
