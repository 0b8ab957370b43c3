import type { JSX } from 'preact';
import { url } from '../../../lib/url.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Copy } from '../../../ui/kit/CopyButton.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { useLater } from '../../../ui/kit/use-later.tsx';
import { shareFragment } from '../../saved-characters/storage/share-link.ts';
import { CreatureEditor } from '../add/CreatureForm.tsx';
import { type Action, affecting, removing, replacing } from '../changes.ts';
import { Form, readCondition, type StateProps, Submit, useInputs } from '../parts.tsx';
import { idOf, type PartyRow } from '../rows.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';
import type { Start } from '../use-tools.ts';
import { statBlockText } from '../wording.ts';

export interface RowProps extends StateProps {
  row: PartyRow;
  /** A row that is not in the fight cannot attack or cast. */
  start: Start | false;
}

function ConditionForm({ state, row }: RowProps): JSX.Element {
  const read = useInputs();
  const condition = readCondition(read, 'New condition');
  function add(): void {
    if (condition && state.act(() => affecting(state.rowOf(idOf(row)), { add: [condition] })))
      read.change({ condition: null, turns: null });
  }
  return (
    <Form label="New condition" onSubmit={add}>
      <Fields of={read} />
      {condition && <Submit label="Add" of={read} />}
    </Form>
  );
}

function MoveForm({ state, row: { name, member } }: RowProps): JSX.Element {
  const read = useInputs();
  const group = read.text('line', { label: 'Move to another group', maxLength: PARTY_LIMITS.name });
  const move = (): Action => ({
    text: `Moved ${name} to ${group}.`,
    changes: [replacing(state.party, member.id, { ...state.rowOf(member.id).member, group })],
  });
  return (
    <Form label="Another group" onSubmit={() => group && state.act(move)}>
      <Fields of={read} />
      {group && <Submit label="Move" of={read} />}
    </Form>
  );
}

/** The link to a character's sheet, or to a house creature's page. A copy opens as a shared link does. */
function SheetLink({ state, row: { member, savedId } }: RowProps): JSX.Element | null {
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
export function RowStarts(props: RowProps): JSX.Element {
  const { row, start } = props;
  const [id, power] = [idOf(row), row.powers[0]?.id];
  return (
    <p class="actions">
      {start && power && (
        <Button
          label="Cast"
          aria-label={`Cast with ${row.name}`}
          onClick={() => start('Spell', { caster: id, power })}
        />
      )}
      {start && (
        <Button label="Attack" aria-label={`Attack with ${row.name}`} onClick={() => start('Blow', { attacker: id })} />
      )}
      <SheetLink {...props} />
    </p>
  );
}

/** What an opened row offers under its stat block. */
export function RowActions(props: RowProps): JSX.Element {
  const { state, row } = props;
  const block = statBlockText(row);
  return (
    <div>
      <ConditionForm {...props} />
      <details>
        <summary>Copy, print, change or remove</summary>
        <p class="actions quiet-row">
          <Copy label="Copy" state={block} text={async () => block} />
          <Button label="Print" class="quiet" onClick={printRow} />
          <Button
            label="Remove"
            class="quiet"
            data-once
            onClick={() => state.act(() => removing(state.party, [row]))}
          />
        </p>
        <MoveForm {...props} />
        {row.member.kind === 'creature' && <CreatureEditor state={state} member={row.member} />}
      </details>
    </div>
  );
}
