// The reader's switch for the starter cards. A house with decks of its own has none.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hasHouseDecks } from '#settings';
import { readQuery } from '../../lib/query/reader.ts';
import { setQuery, without } from '../../lib/query/store.ts';
import { LOCAL, readText, writeIfPossible } from '../../lib/storage/best-effort.ts';
import { Field } from './Fields.tsx';

/** The query keys that hold a drawn card or its dice. */
export const DRAWN_KEYS = ['card-magic', 'card-damage', 'card-die', 'card-hit', 'card-helmet', 'card-phase'];

const CHOICE_EVENT = 'starter-cards';

/** What the reader chose on this page. It holds even where storage is blocked. */
let chosen: boolean | undefined;

const isStored = (): boolean => readText(LOCAL, 'starter-cards') === '1';

function choose(isOn: boolean): void {
  chosen = isOn;
  writeIfPossible(LOCAL, 'starter-cards', isOn ? '1' : '0');
  if (!isOn) setQuery(without(DRAWN_KEYS));
  dispatchEvent(new Event(CHOICE_EVENT));
}

/** Whether the starter cards are on. `isDrawn` says that a panel's inputs name a card, which turns them on for it. */
export function useStarterCards(isDrawn = false): boolean {
  const [, redraw] = useState<Event>();
  useLayoutEffect(() => {
    addEventListener(CHOICE_EVENT, redraw);
    return () => removeEventListener(CHOICE_EVENT, redraw);
  }, []);
  return !import.meta.env.SSR && (chosen ?? (isDrawn || isStored()));
}

export function StarterCardsSwitch(): JSX.Element | null {
  const isOn = useStarterCards();
  // Hydration leaves a checkbox as the build drew it, so the choice is shown only after that.
  const [isHydrated, setHydrated] = useState(false);
  useLayoutEffect(() => setHydrated(true), []);
  if (hasHouseDecks) return null;
  const read = readQuery({ starter: isOn && isHydrated ? '1' : '0' });
  read.flag('starter', { label: 'Use unofficial starter cards' });
  return <Field of={read.fields.get('starter')} onChange={(text) => choose(text === '1')} wide />;
}
