import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import type { CharacterData } from '../../calculators/character/model.ts';
import { followOtherTabs } from '../../lib/storage/index.ts';
import { markCharacter } from '../../ui/loading-state.ts';
import { usePageTables } from '../../ui/page-tables.ts';
import { activeCharacter } from '../saved-characters/active/snapshot.ts';
import { upgradeAllSaved } from '../saved-characters/storage/upgrade.ts';
import { BuilderState } from './builder-state.ts';
import { CharacterView, preloadView } from './CharacterView.tsx';
import { Home } from './home/Home.tsx';
import { listenForEditing } from './keyboard.ts';
import { DownloadCheck } from './parts/Download.tsx';

/** Creates the builder's state. `ready` is false until the address and storage are read, which the server cannot do. */
function useBuilderState(data: CharacterData): { builder: BuilderState; ready: boolean } {
  const builder = useMemo(() => new BuilderState(data), [data]);
  const [renders, rerender] = useReducer((count: number) => count + 1, 0);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    builder.onChange = () => rerender(undefined);
    upgradeAllSaved(builder.store);
    preloadView().then(() => builder.openAddress());
    addEventListener('popstate', () => builder.openAddress(), { signal });
    followOtherTabs(() => builder.reloadFromStorage(), { signal });
    addEventListener('beforeunload', (event) => builder.unsavedDrafts.size > 0 && event.preventDefault(), { signal });
    listenForEditing(builder, signal);
    return () => listening.abort();
  }, [builder]);

  // Only other pages need this, so it waits until the character is on screen.
  const ready = renders > 0;
  useEffect(() => {
    if (ready) builder.refreshActive();
  }, [ready]);

  return { builder, ready };
}

/** The bar's link to the active character follows this attribute, which other pages set only as they open. */
function updateBarLink(): void {
  markCharacter(activeCharacter() ? 'filled' : 'none');
}

export function Builder({ atBuild }: { atBuild: () => CharacterData }): JSX.Element {
  const { builder, ready } = useBuilderState(usePageTables(atBuild));
  const { draft, problem } = builder;
  useLayoutEffect(updateBarLink);
  return (
    <div class="builder" data-open={draft && ''} data-ready={ready || undefined} data-pagefind-ignore>
      <div class="problem" role="alert">
        {problem && <p>{problem}</p>}
      </div>
      <DownloadCheck builder={builder} />
      {draft ? (
        <CharacterView key={draft.id} builder={builder} draft={draft} />
      ) : (
        <Home builder={builder} ready={ready} />
      )}
    </div>
  );
}
