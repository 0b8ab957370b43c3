import type { JSX } from 'preact';
import { url } from '../../../lib/url.ts';
import { listed } from '../../../rules/working.ts';
import { Button, FileButton } from '../../../ui/kit/Button.tsx';
import { KeepAwake } from '../../../ui/kit/KeepAwake.tsx';
import { Output } from '../../../ui/kit/Results.tsx';
import { StorageWarning } from '../../../ui/StorageWarning.tsx';
import { groupOf, removing } from '../changes.ts';
import type { Start, StateProps } from '../parts.tsx';
import type { PartyState } from '../party-state.ts';
import { idOf, inGroups, isRow, type LostRow, type PartyRow } from '../rows.ts';
import { backUp, restore } from './back-up.ts';
import { CombatantRow } from './CombatantRow.tsx';
import { GroupSection } from './GroupSection.tsx';

function remove(state: PartyState, rows: (PartyRow | LostRow)[]): void {
  state.act(() => ({ text: `Removed ${listed(rows.map(({ name }) => name))}.`, changes: removing(state.party, rows) }));
}

function Welcome(): JSX.Element {
  return (
    <p class="lead welcome">
      Add the players’ characters and the week’s encounters, and run each fight from here. To see how it looks, meet{' '}
      <a href={url('/tools/party/?add=warrior:4,sorcerer:1')}>four warriors and a sorcerer</a>.
    </p>
  );
}

/** Every combatant, in groups, with those that are waiting last. */
export function Roster({ state, start }: StateProps & { start: Start }): JSX.Element {
  const { allRows, party } = state;
  const isWaiting = (group: string): boolean => groupOf(party, group).isWaiting;
  const groups = inGroups(allRows).sort(([one], [other]) => Number(isWaiting(one)) - Number(isWaiting(other)));
  const count = allRows.length + state.awaited;
  const item = (row: PartyRow | LostRow): JSX.Element =>
    isRow(row) ? (
      <CombatantRow
        key={idOf(row)}
        state={state}
        row={row}
        start={isWaiting(row.member.group) ? undefined : start}
        remove={() => remove(state, [row])}
      />
    ) : (
      <li key={idOf(row)} class="prompt">
        <span>
          <b>{row.name}.</b> {row.cause}
        </span>
        <Button label="Remove" aria-label={`Remove ${row.name}`} onClick={() => remove(state, [row])} />
      </li>
    );
  return (
    <div class="roster">
      {groups.map(([name, rows]) => (
        <GroupSection key={name} state={state} name={name} rows={rows} clear={() => remove(state, rows)}>
          {rows.map(item)}
        </GroupSection>
      ))}
      {allRows.length === 0 && <Welcome />}
      <p class="prompt">
        <span>
          <Output of={{ outputs: { count: `${count}` } }} name="count" /> {count === 1 ? 'combatant' : 'combatants'},
          saved only in this browser.
        </span>
      </p>
      <p class="actions quiet-row screen-only">
        {allRows.length > 0 && <Button label="Print all" class="button quiet" onClick={() => print()} />}
        {allRows.length + party.log.length + party.creatures.length > 0 && (
          <Button label="Back up" class="button quiet" data-once onClick={() => backUp(state)} />
        )}
        <FileButton label="Restore a backup" onFiles={([file]) => restore(state, file)} />
      </p>
      {allRows.length > 0 && (
        <div class="calculator bare screen-only">
          <KeepAwake />
        </div>
      )}
      <StorageWarning />
    </div>
  );
}
