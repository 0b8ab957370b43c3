import type { JSX } from 'preact';
import { faultsOf } from '../../../lib/query/reader.ts';
import { url } from '../../../lib/url.ts';
import type { Effect } from '../../../rules/party/harm.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Copy } from '../../../ui/kit/CopyButton.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import { useLater } from '../../../ui/kit/use-later.tsx';
import { shareFragment } from '../../saved-characters/storage/share-link.ts';
import { CreatureEditor } from '../add/CreatureForm.tsx';
import { replacing } from '../changes.ts';
import { Form, readCondition, type Start, type StateProps, useInputs } from '../parts.tsx';
import { idOf, type PartyRow } from '../rows.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';
import { statBlockText } from '../wording.ts';

export interface RowProps extends StateProps {
  row: PartyRow;
  /** A row that is waiting cannot attack or cast. */
  start: Start | undefined;
  remove: () => void;
}

type Affect = (effect: Effect) => boolean;

function ConditionForm({ affect }: { affect: Affect }): JSX.Element {
  const read = useInputs();
  const condition = readCondition(read, 'New condition');
  const add = (): unknown => condition && affect({ add: [condition] }) && read.change({ condition: null, turns: null });
  return (
    <Form label="New condition" onSubmit={add}>
      <div class="fields">
        <Field of={read.fields.get('condition')} wide={!condition} />
        <Field of={read.fields.get('turns')} />
      </div>
      {condition && (
        <p class="actions">
          <button type="submit" disabled={faultsOf(read).length > 0}>
            Add
          </button>
        </p>
      )}
    </Form>
  );
}

function MoveForm({ state, row: { name, member } }: StateProps & { row: PartyRow }): JSX.Element {
  const read = useInputs();
  const group = read.text('line', { label: 'Another group', maxLength: PARTY_LIMITS.name });
  const move = (): boolean =>
    state.act(() => ({
      text: `Moved ${name} to ${group}.`,
      changes: [replacing(state.party, member.id, { ...state.rowOf(member.id).member, group })],
    }));
  return (
    <Form label="Another group" class="amount" onSubmit={move}>
      <Field of={read.fields.get('line')} />
      <button type="submit" disabled={!group || faultsOf(read).length > 0}>
        Move
      </button>
    </Form>
  );
}

/** The link to a character's sheet, or to a house creature's page. A copy opens as a shared link does. */
function SheetLink({ state, row: { member, savedId } }: StateProps & { row: PartyRow }): JSX.Element | null {
  const file = member.kind === 'copy' ? member.file : '';
  const shared = useLater(file, async () => ({ fragment: await shareFragment(file) }));
  if (member.kind === 'creature') {
    const page = state.book.creatures?.find(({ id }) => id === member.creature.slug);
    return page ? <a href={url(`/guide/creatures/${page.id}/`)}>Open its page</a> : null;
  }
  const end = savedId ? `?character=${savedId}` : shared?.fragment;
  return end ? <a href={url('/tools/character/') + end}>Open the sheet</a> : null;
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

/** What an opened row offers above its stat block. */
export function RowStarts({ state, row, start }: RowProps): JSX.Element {
  const {
    name,
    powers: [power],
  } = row;
  return (
    <p class="actions">
      {start && power && (
        <Button label="Cast" aria-label={`Cast with ${name}`} onClick={() => start.cast(idOf(row), power.id)} />
      )}
      {start && <Button label="Attack" aria-label={`Attack with ${name}`} onClick={() => start.blow(idOf(row))} />}
      <SheetLink state={state} row={row} />
    </p>
  );
}

/** What an opened row offers under its stat block. */
export function RowActions({ state, row, remove, affect }: RowProps & { affect: Affect }): JSX.Element {
  const { member } = row;
  const block = statBlockText(row);
  return (
    <div class="row-actions">
      <ConditionForm affect={affect} />
      <p class="actions quiet-row">
        <Copy label="Copy" class="quiet" state={block} text={async () => block} />
        <Button label="Print" class="quiet" onClick={printRow} />
        <Button label="Remove" class="quiet" data-once onClick={remove} />
      </p>
      <details>
        <summary>Move to another group</summary>
        <MoveForm state={state} row={row} />
      </details>
      {member.kind === 'creature' && (
        <details>
          <summary>Change its numbers</summary>
          <CreatureEditor state={state} member={member} />
        </details>
      )}
    </div>
  );
}
