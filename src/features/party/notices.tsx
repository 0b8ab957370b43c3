// What stands above and below the tracker: its problems, a link's offer, and the ways to keep the party safe.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { backups, restoreFile } from '../../lib/backup.ts';
import { counted } from '../../lib/text.ts';
import { Button, FileButton } from '../../ui/kit/Button.tsx';
import { KeepAwake } from '../../ui/kit/KeepAwake.tsx';
import { Output } from '../../ui/kit/Results.tsx';
import { StorageWarning } from '../../ui/StorageWarning.tsx';
import type { StateProps } from './parts.tsx';
import type { PartyState } from './party-state.ts';

/** Downloads the same backup as the character builder does, with the party as this tab has it. */
const backUp = (state: PartyState): boolean =>
  state.attempt(() => backups().backUp({ unsaved: { party: state.unsavedText } }));

/** These stay on screen. A stored party that cannot be read is left as it is, until it is in a backup. */
export function Notices({ state }: StateProps): JSX.Element {
  const [isBackedUp, setBackedUp] = useState(false);
  const { problem, unreadable, linked, awaited } = state;
  return (
    <div class="problem">
      <div role="alert">{problem && <p>{problem}</p>}</div>
      {unreadable && (
        <div class="prompt offer" role="alert">
          <span class="over">The saved party cannot be read. {unreadable} To start again, back it up first.</span>
          <Button label="Back up" class="button" onClick={() => setBackedUp(backUp(state))} />
          {isBackedUp && <Button label="Erase it" class="button" onClick={() => state.eraseUnreadable()} />}
        </div>
      )}
      {state.hasLinked && (
        <div class="prompt offer">
          <span>This link brings {counted(linked.length + awaited, 'opponent')}. Keep them to play.</span>
          <Button label="Discard" class="button quiet" onClick={() => state.discardLinked()} />
          <Button label="Keep" class="button primary" disabled={awaited > 0} onClick={() => state.keepLinked()} />
        </div>
      )}
    </div>
  );
}

export function Keeping({ state }: StateProps): JSX.Element {
  const { allRows, party, awaited } = state;
  const count = allRows.length + awaited;
  return (
    <div class="keeping calculator bare screen-only">
      <p class="why" hidden={count === 0}>
        <Output of={{ outputs: { count: `${count}` } }} name="count" /> {count === 1 ? 'combatant' : 'combatants'}
        {!state.hasLinked && ', saved only in this browser'}.
      </p>
      <div hidden={state.hasLinked}>
        <p class="actions quiet-row">
          {count > 0 && <Button label="Print all" class="quiet" onClick={() => print()} />}
          {count + party.log.length + party.creatures.length > 0 && (
            <Button label="Back up" class="quiet" data-once onClick={() => backUp(state)} />
          )}
          <FileButton
            label="Restore a backup"
            onFiles={([file]) => restoreFile(file).then(state.report, state.report)}
          />
        </p>
        {count > 0 && <KeepAwake />}
        <StorageWarning />
      </div>
    </div>
  );
}
