import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Query } from '../../lib/query/fields.ts';
import { useMedia } from '../../ui/kit/use-media.ts';
import { readDraft, writeDraft } from './drafts.ts';
import type { PartyState } from './party-state.ts';

const TOOLS = ['Blow', 'Spell', 'Everyone', 'Add'] as const;
export type Tool = (typeof TOOLS)[number];
type Tab = Tool | 'Fight';

/** Opens a tool afresh, with these inputs. */
export type Start = (tool: 'Blow' | 'Spell', inputs: Query) => void;

interface Tools {
  /** What is on the screen. A link's opponents must be kept or discarded before any tool is of use. */
  view: 'link' | 'empty' | 'list' | 'tool' | 'both';
  tabs: { name: Tab; isCurrent: boolean }[];
  /** The tools that are open, with the current one last. They stay in the page, and keep what was typed. */
  opened: Tool[];
  /** Each tool's latest start. It has a new `count` each time. */
  starts: Partial<Record<Tool, { count: number; inputs: Query }>>;
  open(tab: Tab): void;
  start: Start;
  /** Clears a tool whose blow or spell is done, and goes back to the fight. */
  finish(tool: Tool): void;
}

/** Which of the tracker's tools are open, and which is in view. `root` is the tracker's element. */
export function useTools(state: PartyState, ready: boolean, root: RefObject<HTMLElement>): Tools {
  // `party.css` has the same width.
  const isWide = useMedia('(width >= 60rem)');
  const [opened, setOpened] = useState<Tool[]>(['Add']);
  const [showsList, setShowsList] = useState(false);
  const [starts, setStarts] = useState<Tools['starts']>({});
  const listScroll = useRef<number>();
  const tool = opened.at(-1);
  const isEmpty = state.allRows.length + state.awaited === 0;
  const usualView = isWide ? 'both' : showsList ? 'list' : 'tool';
  const view = state.hasLinked ? 'link' : isEmpty ? 'empty' : usualView;

  function open(tab: Tab): void {
    if (root.current?.dataset.view === 'list') listScroll.current = scrollY;
    if (tab !== 'Fight') setOpened((old) => [...old.filter((each) => each !== tab), tab]);
    setShowsList(tab === 'Fight');
  }
  function restart(each: Tool, inputs: Query): void {
    writeDraft(each.toLowerCase(), inputs);
    setStarts((old) => ({ ...old, [each]: { count: (old[each]?.count ?? 0) + 1, inputs } }));
  }
  /** The button that was pressed is about to go, so the keyboard carries on from here. */
  function moveFocus(selector: string): void {
    requestAnimationFrame(() => {
      if (document.activeElement?.closest('.tool')) return;
      root.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    });
  }
  const start: Start = (each, inputs) => {
    restart(each, inputs);
    open(each);
    moveFocus('.tool');
  };
  function finish(each: Tool): void {
    restart(each, {});
    if (!isWide) setOpened((old) => old.filter((other) => other !== each));
    open('Fight');
    moveFocus(isWide ? '.tool' : '[aria-current]');
  }

  // A reload comes back to what the tab showed, but a link opens on its opponents.
  useLayoutEffect(() => {
    const left = state.hasLinked ? {} : readDraft('view');
    const tools = left.tools?.split(' ').flatMap((name) => TOOLS.filter((each) => each === name)) ?? [];
    const usual = isWide && state.fighting.length + state.awaited > 1 ? 'Blow' : 'Add';
    setOpened(tools.length > 0 ? tools : [usual]);
    setShowsList(left.shows !== 'tool');
  }, [ready]);
  useLayoutEffect(() => {
    if (isEmpty) open('Add');
  }, [ready, isEmpty]);
  useLayoutEffect(() => {
    if (ready) writeDraft('view', { tools: opened.join(' '), shows: showsList ? 'list' : 'tool' });
  }, [showsList, opened]);

  // On a phone a tool opens at its top, and the list comes back where it was left.
  useLayoutEffect(() => {
    if (isWide || !ready || !root.current) return;
    const top = Math.min(scrollY, scrollY + root.current.getBoundingClientRect().top);
    scrollTo(0, showsList ? (listScroll.current ?? scrollY) : top);
  }, [showsList, tool]);

  // A blow or a spell starts from a combatant's Attack or Cast, so on a phone it has a tab only while it is unfinished.
  const onPhone = TOOLS.filter((each) => each === 'Everyone' || each === 'Add' || opened.includes(each));
  const names: readonly Tab[] = isWide ? TOOLS : ['Fight', ...onPhone];
  const tabs = names.map((name) => ({ name, isCurrent: name === (view === 'list' ? 'Fight' : tool) }));
  return { view, tabs, opened, starts, open, start, finish };
}
