import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { readLinked } from '../../calculators/party/model.ts';
import { faultsOf, readQuery } from '../../lib/query/reader.ts';
import { currentQuery, setQuery, without } from '../../lib/query/store.ts';
import { followOtherTabs } from '../../lib/storage/index.ts';
import { countOf, nextName, type PartyTables } from '../../rules/party/opponents.ts';
import { directionOf, textFieldOf } from '../../ui/undo-keys.ts';
import { upgradeAllSaved } from '../saved-characters/storage/upgrade.ts';
import { copyOf, namesOfGroups, OPPONENTS, opponentsFor } from './add/arrivals.ts';
import { creatureMembers, keptFromHouse } from './add/creatures.ts';
import { groupOf } from './changes.ts';
import { PartyState } from './party-state.ts';

/** Shows the opponents of the page's link. A link with a fault adds nobody. */
function openLink(state: PartyState): void {
  const read = readQuery(currentQuery());
  const { groups, creatures, seed } = readLinked(read, state.book);
  const faults = faultsOf(read);
  state.onLinkUsed = () => setQuery(without([...read.fields.keys()]));
  if (faults.length > 0) {
    state.problem = `The link was not used. ${faults.join(' ')}`;
    return;
  }
  // A link's opponents are for now, so they stay out of a group that is waiting.
  const group = groupOf(state.party, OPPONENTS).isWaiting ? nextName(OPPONENTS, namesOfGroups(state)) : OPPONENTS;
  const taken = new Set(state.rows.map(({ name }) => name));
  const beasts = creatures.flatMap(({ creature, count }) =>
    creatureMembers(keptFromHouse(creature), count, group, taken),
  );
  state.showLinked(beasts, countOf(groups));
  if (groups.length === 0) return;
  opponentsFor(state, groups, seed, (made) => {
    const { linked, awaited } = state;
    // Discard leaves none awaited.
    if (awaited === 0) return false;
    const fresh = made.slice(linked.length - beasts.length).map((each) => copyOf(each, group));
    state.showLinked([...linked, ...fresh], awaited - fresh.length);
    return true;
  }).catch((error) => {
    // The link stays in the address, so that a reload tries again.
    state.showLinked([]);
    state.report(error);
  });
}

/** Creates the party's state. `ready` is false until storage and the link are read, which the build cannot do. */
export function useParty(book: PartyTables): { state: PartyState; ready: boolean } {
  const state = useMemo(() => new PartyState(book), [book]);
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [ready, setReady] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onKey(event: KeyboardEvent): void {
      const direction = directionOf(event);
      if (!direction || textFieldOf(event)) return;
      event.preventDefault();
      state.step(direction);
    }
    state.onChange = () => rerender(undefined);
    upgradeAllSaved(state.store);
    state.reload();
    openLink(state);
    setReady(true);
    followOtherTabs(() => state.reload(), { signal });
    addEventListener('beforeunload', (event) => state.isUnsaved && event.preventDefault(), { signal });
    addEventListener('keydown', onKey, { signal });
    return () => listening.abort();
  }, [state]);

  return { state, ready };
}
