import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withCondition, withoutCondition } from '../../../rules/character/changes.ts';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { conditionText } from '../../saved-characters/wording.ts';
import type { EditProps } from '../parts/controls.tsx';
import { TextField } from '../parts/fields.tsx';

/** The conditions that the character is under. A tap ends one. */
export function Conditions({ sheet, edit }: EditProps): JSX.Element {
  return (
    <>
      {sheet.character.play.conditions.map((condition) => (
        <button
          key={condition.name}
          type="button"
          class="condition"
          aria-label={`Remove ${condition.name}`}
          onClick={() => edit((character) => withoutCondition(character, condition.name))}
        >
          {conditionText(condition)} <span aria-hidden="true">×</span>
        </button>
      ))}
    </>
  );
}

export function ConditionForm({ sheet, edit, onDone }: EditProps & { onDone: () => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [isValid, setValid] = useState(true);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);
  function add(event: Event): void {
    event.preventDefault();
    edit((character) => withCondition(character, typed.trim()));
    onDone();
  }
  if (sheet.character.play.conditions.length >= LIMITS.conditions)
    return <p class="aside">The limit is {LIMITS.conditions} conditions. Remove one first.</p>;
  return (
    <form class="amount" ref={form} onSubmit={add}>
      <TextField
        label="New condition"
        placeholder="Poisoned, prone…"
        value={typed}
        onChange={setTyped}
        onValidity={setValid}
      />
      <button type="submit" class="primary" disabled={!isValid || !typed.trim()}>
        Add
      </button>
    </form>
  );
}
