import type { JSX } from 'preact';
import { faultsOf } from '../../../lib/query/reader.ts';
import { url } from '../../../lib/url.ts';
import type { Effect } from '../../../rules/party/harm.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Copy } from '../../../ui/kit/CopyButton.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import { CreatureEditor } from '../add/CreatureForm.tsx';
import { replacing } from '../changes.ts';
import { Form, type StartBlow, type StateProps, useInputs } from '../parts.tsx';
import { idOf, type Row } from '../rows.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';
import { statBlockText } from '../wording.ts';

export interface RowProps extends StateProps {
  row: Row;
  startBlow: StartBlow;
  remove: () => void;
}

interface LineProps {
  label: string;
  placeholder: string;
  action: string;
  /** Returns whether the text was used. */
  onSubmit: (text: string) => boolean;
}

/** A line of text and the button that uses it. */
function LineForm({ label, placeholder, action, onSubmit }: LineProps): JSX.Element {
  const read = useInputs();
  const text = read.text('line', { label, placeholder, maxLength: PARTY_LIMITS.name });
  return (
    <Form label={label} class="amount" onSubmit={() => onSubmit(text) && read.change({ line: null })}>
      <Field of={read.fields.get('line')} />
      <button type="submit" disabled={!text || faultsOf(read).length > 0}>
        {action}
      </button>
    </Form>
  );
}

/** Prints the stat block of the row that holds this button, and no other. */
function printRow({ currentTarget }: { currentTarget: Element }): void {
  const row = currentTarget.closest('.combatant');
  row?.toggleAttribute('data-printed', true);
  // A phone may go on drawing its preview after `afterprint`, so the mark stays until the page is used again.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => row?.removeAttribute('data-printed'), { once: true });
  print();
}

/** What an opened row offers under its stat block. */
export function RowActions(props: RowProps & { affect: (effect: Effect) => boolean }): JSX.Element {
  const { state, row, startBlow, remove, affect } = props;
  const { name, member, savedId } = row;
  const block = statBlockText(row);
  const moveTo = (group: string): boolean =>
    state.act(() => ({
      text: `Moved ${name} to ${group}.`,
      changes: [replacing(state.party, member.id, { ...state.rowOf(member.id).member, group })],
    }));
  return (
    <div class="row-actions">
      <p class="actions">
        <Button label="Attack" aria-label={`Attack with ${name}`} onClick={() => startBlow(idOf(row))} />
        <Copy label="Copy" state={block} text={async () => block} />
        <Button label="Print" onClick={printRow} />
        <Button label="Remove" onClick={remove} />
        {savedId && <a href={url(`/tools/character/?character=${savedId}`)}>Open the sheet</a>}
      </p>
      <div class="line-forms">
        <LineForm
          label="New condition"
          placeholder="Poisoned, prone…"
          action="Add"
          onSubmit={(text) => affect({ add: [text] })}
        />
        <LineForm label="Another group" placeholder="Allies, archers…" action="Move" onSubmit={moveTo} />
      </div>
      {member.kind === 'creature' && (
        <details>
          <summary>Change its numbers</summary>
          <CreatureEditor key={JSON.stringify([member.name, member.creature])} state={state} member={member} />
        </details>
      )}
    </div>
  );
}
