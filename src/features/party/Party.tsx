import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Query } from '../../lib/query/fields.ts';
import { queryFrom } from '../../lib/query/from-values.ts';
import type { PartyTables } from '../../rules/party/opponents.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { lazy } from '../../ui/kit/lazy.tsx';
import { useMedia } from '../../ui/kit/use-media.ts';
import { usePageTables } from '../../ui/page-tables.ts';
import { AddPanel } from './add/AddPanel.tsx';
import { readDraft, writeDraft } from './drafts.ts';
import { BlowPanel } from './fight/BlowPanel.tsx';
import { PhasePanel } from './fight/PhasePanel.tsx';
import { LogBar } from './LogBar.tsx';
import { LinkOffer, Problem, Unreadable } from './notices.tsx';
import type { Start } from './parts.tsx';
import { KEEP_FIRST } from './party-state.ts';
import { Roster } from './roster/Roster.tsx';
import { useParty } from './use-party.ts';

const LOADING = { placeholder: <p class="empty">Loading…</p> };
const CastPanel = lazy(async () => (await import('./cast/CastPanel.tsx')).CastPanel, LOADING);
const EveryonePanel = lazy(async () => (await import('./everyone/EveryonePanel.tsx')).EveryonePanel, LOADING);

/** A tool's latest opening from the list. Each has a new `count`, which starts its panel afresh. */
interface Opening {
  count: number;
  inputs?: Query;
}

const TOOLS = ['Blow', 'Spell', 'Everyone', 'Add'] as const;
type Tool = (typeof TOOLS)[number];

/** From this width the list and a tool stand side by side. `party.css` has the same number. */
const WIDE = '(width >= 60rem)';

/** The gamemaster's page. A phone shows either the list of combatants or one tool, and a wide screen both. */
export function Party({ atBuild }: { atBuild: () => PartyTables }): JSX.Element {
  const { state, ready } = useParty(usePageTables(atBuild));
  const isWide = useMedia(WIDE);
  // The tools that have been opened, with the current one last. They stay in the page, and keep what was typed.
  const [opened, setOpened] = useState<Tool[]>(['Add']);
  const [showsList, setShowsList] = useState(false);
  const [blow, setBlow] = useState<Opening>({ count: 0 });
  const [cast, setCast] = useState<Opening>({ count: 0 });
  const root = useRef<HTMLDivElement>(null);
  const listScroll = useRef<number>();
  const tool = opened.at(-1);

  const choose = (next: Tool): void => setOpened((old) => [...old.filter((each) => each !== next), next]);
  function open(next: Tool): void {
    if (root.current?.dataset.shows === 'list') listScroll.current = scrollY;
    choose(next);
    setShowsList(false);
  }
  function openBlow(inputs: Query): void {
    setBlow(({ count }) => ({ count: count + 1, inputs }));
    open('Blow');
  }
  const freshCast = (inputs: Query = {}): void => setCast(({ count }) => ({ count: count + 1, inputs }));
  const start: Start = {
    blow: (attacker, attack) => openBlow(queryFrom({ attacker, attack })),
    cast(caster, power): void {
      freshCast({ caster, power });
      open('Spell');
    },
  };

  useLayoutEffect(() => {
    if (!ready || state.allRows.length === 0) return;
    // A reload comes back to what the tab showed, but a link opens on its opponents.
    const left = state.linked.length > 0 ? {} : readDraft('view');
    setOpened([
      TOOLS.find((each) => each === left.tool) ?? (state.fighting.length + state.awaited > 1 ? 'Blow' : 'Add'),
    ]);
    setShowsList(left.shows !== 'tool');
  }, [ready]);
  useLayoutEffect(() => {
    if (ready && tool) writeDraft('view', { tool, shows: showsList ? 'list' : 'tool' });
  }, [showsList, tool]);

  // On a phone a tool opens at its top, and the list comes back where it was left.
  useLayoutEffect(() => {
    if (isWide || !ready || !root.current) return;
    const top = Math.min(scrollY, scrollY + root.current.getBoundingClientRect().top);
    scrollTo(0, showsList ? (listScroll.current ?? scrollY) : top);
  }, [showsList, tool]);

  function showList(): void {
    setShowsList(true);
    if (!isWide) root.current?.querySelector<HTMLElement>('.list-tab')?.focus({ preventScroll: true });
  }

  const panels: Record<Tool, JSX.Element> = {
    Blow: <BlowPanel key={blow.count} state={state} first={blow.inputs} onDone={showList} />,
    Spell: (
      <CastPanel
        key={cast.count}
        state={state}
        first={cast.inputs}
        onDone={() => {
          freshCast();
          showList();
        }}
        onBlow={(inputs) => {
          freshCast();
          openBlow(inputs);
        }}
      />
    ),
    Everyone: <EveryonePanel state={state} />,
    Add: <AddPanel key={ready} state={state} ready={ready} />,
  };
  // `workspace.css` styles the class `builder`, which the character builder has too.
  return (
    <div
      ref={root}
      class="builder party"
      data-shows={showsList ? 'list' : 'tool'}
      data-ready={ready || undefined}
      data-pagefind-ignore
    >
      <Problem state={state} />
      <Unreadable state={state} />
      {state.problem !== KEEP_FIRST && <LinkOffer state={state} />}
      <div class="table">
        <nav class="tabs" aria-label="Tools">
          <Button label="Fight" class="list-tab" aria-current={showsList || undefined} onClick={showList} />
          {TOOLS.map((each) => (
            <Button
              key={each}
              label={each}
              aria-current={(each === tool && (isWide || !showsList)) || undefined}
              onClick={() => open(each)}
            />
          ))}
        </nav>
        <div class="fight">
          <PhasePanel state={state} start={start} isPrimary={!isWide && state.linked.length === 0} />
          <Roster state={state} start={start} />
        </div>
        <div class="tool">
          {TOOLS.filter((each) => opened.includes(each)).map((each) => (
            <div key={each} hidden={each !== tool}>
              {panels[each]}
            </div>
          ))}
        </div>
      </div>
      <LogBar state={state} />
    </div>
  );
}
