import type { ComponentChildren, JSX } from 'preact';
import type { Option, Query } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import type { Condition } from '../../rules/character/character.ts';
import { DISABLING } from '../../rules/party/harm.ts';
import { useOwnInputs } from '../../ui/kit/use-own-inputs.ts';
import type { PartyState } from './party-state.ts';
import { idOf, inGroups, isStanding, type PartyRow } from './rows.ts';
import { PARTY_LIMITS } from './storage/schema.ts';

export interface StateProps {
  state: PartyState;
}

/** Opens a tool for a combatant: Blow with an attack by its place in the list, or Spell with a power by its id. */
export interface Start {
  blow(attacker: string, attack?: number): void;
  cast(caster: string, power: string): void;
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

/** A choice of combatants, under their groups' names. */
export function rowOptions(rows: PartyRow[]): Option[] {
  return rows.map((row) => ({
    value: idOf(row),
    label: isStanding(row) ? row.name : `${row.name} (${row.status})`,
    group: row.member.group,
  }));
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

/** The rows of a chosen group, or of them all. The first choice is `usual`, if there is such a group. */
export function readWho(read: Reader, rows: PartyRow[], usual: string): PartyRow[] {
  const groups = inGroups(rows).map(([name]) => ({ value: `group:${name}`, label: name }));
  const options = [{ value: 'all', label: 'Everyone' }, ...groups];
  const who = read.choice('who', { label: 'Who', options, default: `group:${usual}` });
  return rows.filter(({ member }) => who === 'all' || who === `group:${member.group}`);
}
