import type { JSX } from 'preact';
import { url } from '../../../lib/url.ts';
import { listed } from '../../../rules/working.ts';
import { Button, FileButton } from '../../../ui/kit/Button.tsx';
import { Output } from '../../../ui/kit/Results.tsx';
import { StorageWarning } from '../../../ui/StorageWarning.tsx';
import { removing } from '../changes.ts';
import type { StartBlow, StateProps } from '../parts.tsx';
import type { PartyState } from '../party-state.ts';
import { idOf, inGroups, isRow, isStanding, type LostRow, type Row } from '../rows.ts';
import { backUp, restore } from './back-up.ts';
import { CombatantRow } from './CombatantRow.tsx';

function remove(state: PartyState, rows: (Row | LostRow)[]): void {
  state.act(() => ({ text: `Removed ${listed(rows.map(({ name }) => name))}.`, changes: removing(state.party, rows) }));
}

function Welcome(): JSX.Element {
  return (
    <div class="lead welcome">
      <p>
        Add the players’ characters and their opponents, and each gets a row here with the numbers that a fight needs.
      </p>
      <p>
        Call a phase to see who acts, take a blow from the roll to the wound, and end the night with rest and an award.
        Every step can be undone.
      </p>
      <p>
        To see how it looks, meet{' '}
        <a href={url('/tools/party/?add=warrior:4,sorcerer:1')}>four warriors and a sorcerer</a>.
      </p>
    </div>
  );
}

/** Every combatant, in groups. */
export function Roster({ state, startBlow }: StateProps & { startBlow: StartBlow }): JSX.Element {
  const { allRows } = state;
  const count = allRows.length + state.awaited;
  const item = (row: Row | LostRow): JSX.Element =>
    isRow(row) ? (
      <CombatantRow key={idOf(row)} state={state} row={row} startBlow={startBlow} remove={() => remove(state, [row])} />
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
      {inGroups(allRows).map(([group, rows]) => (
        <section key={group} class="calculator group" aria-label={group}>
          <header>
            <h2>{group}</h2>
            <span class="standing">
              {rows.filter(isRow).filter(isStanding).length} of {rows.length} standing
            </span>
            <Button label="Clear" class="quiet" aria-label={`Clear ${group}`} onClick={() => remove(state, rows)} />
          </header>
          <ul class="combatants">{rows.map(item)}</ul>
        </section>
      ))}
      {allRows.length === 0 && <Welcome />}
      <p class="prompt">
        <span>
          <Output of={{ outputs: { count: `${count}` } }} name="count" /> {count === 1 ? 'combatant' : 'combatants'},
          saved only in this browser, which may clear its storage.
        </span>
      </p>
      <p class="actions screen-only">
        {allRows.length > 0 && <Button label="Print all" class="button" onClick={() => print()} />}
        {allRows.length + state.party.log.length > 0 && (
          <Button label="Back up" class="button" data-once onClick={() => backUp(state)} />
        )}
        <FileButton label="Restore a backup" onFiles={([file]) => restore(state, file)} />
      </p>
      <StorageWarning />
    </div>
  );
}
