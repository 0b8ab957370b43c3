import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/kit/Button.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { type Action, groupOf, removing } from '../changes.ts';
import { Form, type StateProps, Submit, useInputs } from '../parts.tsx';
import { isRow, isStanding, type LostRow, type PartyRow } from '../rows.ts';
import { type Group, PARTY_LIMITS } from '../storage/schema.ts';
import { describing, duplicating, placing, resetting } from './encounters.ts';

function NoteForm({ state, group }: StateProps & { group: Group }): JSX.Element {
  const read = useInputs({ 'group-name': group.name, 'group-note': group.note });
  const name = read.text('group-name', { label: 'Name', maxLength: PARTY_LIMITS.name }) || group.name;
  const note = read.text('group-note', { label: 'Note', maxLength: PARTY_LIMITS.note });
  return (
    <Form label={`About ${group.name}`} onSubmit={() => state.act(() => describing(state, group.name, name, note))}>
      <Fields of={read} />
      {(name !== group.name || note !== group.note) && <Submit label="Save" of={read} />}
    </Form>
  );
}

interface Props extends StateProps {
  name: string;
  rows: (PartyRow | LostRow)[];
  /** The rows, drawn. */
  children: ComponentChildren;
}

/** One group. Its name opens all that can be done to it, and unfolds the rows of one that is waiting. */
export function GroupSection({ state, name, rows, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const group = groupOf(state.party, name);
  const { isWaiting, note } = group;
  const standing = rows.filter(isRow).filter(isStanding).length;
  const button = (label: string, plan: () => Action): JSX.Element => (
    <Button
      label={label}
      aria-label={`${label} ${name}`}
      class="quiet"
      data-once
      onClick={() => state.act(plan) && setOpen(false)}
    />
  );
  const place = button(isWaiting ? 'Bring in' : 'Set aside', () => placing(state, name, !isWaiting));
  // A beaten group is most likely done with, so the way to set it aside is in view.
  const isPlaceShown = isWaiting || standing === 0;
  return (
    <section
      class="calculator bare group"
      aria-label={name}
      data-waiting={isWaiting || undefined}
      data-open={isOpen || undefined}
    >
      <header>
        <h2>
          <button
            type="button"
            class="opener"
            aria-label={`The group ${name}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <b>{name}</b>
          </button>
        </h2>
        {(isWaiting || standing < rows.length) && (
          <small class="standing">
            {isWaiting ? `${rows.length} waiting` : `${standing} of ${rows.length} standing`}
          </small>
        )}
        {isPlaceShown && place}
      </header>
      {note && <p class="aside jotting">{note}</p>}
      {isOpen && (
        <div class="screen-only">
          <p class="actions quiet-row">
            {!isPlaceShown && place}
            {rows.some(({ member }) => member.kind !== 'saved') && button('Reset', () => resetting(state, name))}
            {button('Duplicate', () => duplicating(state, name))}
            {button('Clear', () => removing(state.party, rows))}
          </p>
          <NoteForm key={note} state={state} group={group} />
        </div>
      )}
      <ul>{children}</ul>
    </section>
  );
}
