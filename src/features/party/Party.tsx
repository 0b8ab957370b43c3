import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { loadPowerPanels } from '../../calculators/character/panels.ts';
import type { PartyTables } from '../../rules/party/opponents.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { lazy } from '../../ui/kit/lazy.tsx';
import { usePageTables } from '../../ui/page-tables.ts';
import { AddPanel } from './add/AddPanel.tsx';
import { PhasePanel } from './fight/PhasePanel.tsx';
import { LogBar } from './LogBar.tsx';
import { Keeping, Notices } from './notices.tsx';
import { Roster } from './roster/Roster.tsx';
import { useParty } from './use-party.ts';
import { type Tool, useTools } from './use-tools.ts';

const LOADING = { placeholder: <p class="empty">Loading…</p> };
const BlowPanel = lazy(async () => (await import('./fight/BlowPanel.tsx')).BlowPanel, LOADING);
const CastPanel = lazy(async () => (await import('./cast/CastPanel.tsx')).CastPanel, LOADING);
const EveryonePanel = lazy(async () => (await import('./everyone/EveryonePanel.tsx')).EveryonePanel, LOADING);

/** The gamemaster's page. A phone shows either the list of combatants or one tool, and a wide screen both. */
export function Party({ atBuild }: { atBuild: () => PartyTables }): JSX.Element {
  const { state, ready } = useParty(usePageTables(atBuild));
  const root = useRef<HTMLDivElement>(null);
  const { view, tabs, opened, starts, open, start, finish } = useTools(state, ready, root);
  const tool = opened.at(-1);

  // Once there is someone to play with, the first blow or spell should neither wait for the network nor need it.
  const isInPlay = view !== 'link' && view !== 'empty';
  useEffect(() => {
    if (isInPlay)
      Promise.allSettled([BlowPanel.preload(), CastPanel.preload(), EveryonePanel.preload(), loadPowerPanels()]);
  }, [isInPlay]);

  const panels: Record<Tool, JSX.Element> = {
    Blow: <BlowPanel state={state} first={starts.Blow?.inputs} onDone={() => finish('Blow')} />,
    Spell: <CastPanel state={state} first={starts.Spell?.inputs} start={start} onDone={() => finish('Spell')} />,
    Everyone: <EveryonePanel state={state} />,
    Add: <AddPanel state={state} ready={ready} />,
  };
  // `workspace.css` styles the class `builder`, which the character builder has too.
  return (
    <div ref={root} class="builder party" data-view={view} data-ready={ready || undefined} data-pagefind-ignore>
      <Notices state={state} />
      <div class="table">
        <nav class="tabs" aria-label="Tools">
          {tabs.map(({ name, isCurrent }) => (
            <Button key={name} label={name} aria-current={isCurrent || undefined} onClick={() => open(name)} />
          ))}
        </nav>
        <div class="fight">
          {view !== 'link' && <PhasePanel state={state} start={start} isPrimary={view === 'list'} />}
          <Roster state={state} start={start} />
        </div>
        <div class="tool" tabIndex={-1}>
          {opened.toSorted().map((each) => (
            <div key={each + starts[each]?.count} hidden={each !== tool}>
              {panels[each]}
            </div>
          ))}
        </div>
        <Keeping state={state} />
      </div>
      <LogBar state={state} />
    </div>
  );
}
