import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { PlannerSpell } from '../../calculators/spell-learning/planner.ts';
import { readQuery } from '../../lib/query/reader.ts';
import { announceChange, followOtherTabs } from '../../lib/storage/index.ts';
import { messageOf } from '../../lib/user-error.ts';
import type { Caster } from '../../rules/supplement/caster.ts';
import { useAttempt } from '../../ui/kit/use-attempt.ts';
import { listSaved } from '../saved-characters/storage/characters.ts';
import { openDraft } from '../saved-characters/storage/draft.ts';
import { SHARE_PREFIX, sharedText } from '../saved-characters/storage/share-link.ts';
import { Arrival } from './Arrival.tsx';
import { CasterList } from './CasterList.tsx';
import { CasterSheet } from './CasterSheet.tsx';
import { readCaster } from './format.ts';
import { CASTERS } from './store.ts';

export type SheetSpell = PlannerSpell & { mana: string };

/** Runs something that may throw a `UserError`, shows the cause if it does, and draws the page again. */
export type Attempt = (action: () => unknown) => Promise<void>;

/** The page of casters: their list, the one that `?caster=` names, or one that has come in a link or a file. */
export function Casters({ spells }: { spells: SheetSpell[] }): JSX.Element {
  const [renders, rerender] = useReducer((count: number) => count + 1, 0);
  const { problem, attempt: run } = useAttempt();
  const [arrival, setArrival] = useState<Caster>();
  const attempt: Attempt = (action) => run(action).then(announceChange);

  useLayoutEffect(() => {
    const openLink = (): Promise<void> =>
      attempt(async () => {
        setArrival(undefined);
        if (location.hash.startsWith(SHARE_PREFIX)) setArrival(readCaster(await sharedText(location.hash)));
      });
    followOtherTabs(() => rerender(undefined));
    addEventListener('hashchange', openLink);
    openLink();
  }, []);

  let view: JSX.Element | undefined;
  let cause = '';
  // The first rendering must match the build's, which has no storage.
  if (renders > 0) {
    const id = readQuery(location.search).peek('caster');
    try {
      if (arrival) view = <Arrival caster={arrival} saved={listSaved(CASTERS)} spells={spells} attempt={attempt} />;
      else if (id) view = <CasterSheet draft={openDraft(CASTERS, id)} spells={spells} attempt={attempt} />;
    } catch (error) {
      cause = `That caster cannot be opened. ${messageOf(error)}`;
    }
  }
  return (
    <div class="casters">
      <p role="alert">{problem || cause}</p>
      {view ?? (renders > 0 && <CasterList attempt={attempt} onArrival={setArrival} />)}
      {view && (
        <a class="button quiet" href={location.pathname}>
          All casters
        </a>
      )}
    </div>
  );
}
