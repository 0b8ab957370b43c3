import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../lib/text.ts';
import { Button } from '../../ui/kit/Button.tsx';
import type { StateProps } from './parts.tsx';
import { KEEP_FIRST } from './party-state.ts';
import { backUp } from './roster/back-up.ts';

/** Why the last action failed. It stays on screen. */
export function Problem({ state }: StateProps): JSX.Element {
  return (
    <div class="problem" role="alert">
      {state.problem === KEEP_FIRST ? <LinkOffer state={state} /> : state.problem && <p>{state.problem}</p>}
    </div>
  );
}

/** Asks whether to keep the opponents of the page's link. */
export function LinkOffer({ state }: StateProps): JSX.Element | null {
  if (state.linked.length === 0) return null;
  function discard(): void {
    state.showLinked([]);
    state.onLinkUsed();
  }
  return (
    <p class="prompt offer">
      <span>
        {state.problem === KEEP_FIRST
          ? KEEP_FIRST
          : `This link brings ${counted(state.linked.length + state.awaited, 'opponent')}. Keep them to play, which saves them here.`}
      </span>
      <Button label="Discard" class="button" onClick={discard} />
      <Button label="Keep" class="button primary" disabled={state.awaited > 0} onClick={() => state.keepLinked()} />
    </p>
  );
}

/** A stored party that cannot be read is left as it is. It can be erased once it is in a backup. */
export function Unreadable({ state }: StateProps): JSX.Element | null {
  const [isBackedUp, setBackedUp] = useState(false);
  if (!state.unreadable) return null;
  return (
    <p class="prompt offer" role="alert">
      <span class="over">The saved party cannot be read. {state.unreadable} To start again, back it up first.</span>
      <Button label="Back up" class="button" onClick={() => setBackedUp(backUp(state))} />
      {isBackedUp && <Button label="Erase it" class="button" onClick={() => state.eraseUnreadable()} />}
    </p>
  );
}
