import { useLayoutEffect } from 'preact/hooks';
import type { Subject } from '../../rules/character/checks.ts';

/** Where the reader is in the builder. It is kept in the browser's history, so that Back and a reload return to it. */
export interface Place {
  /** The sheet's tab. */
  sheet?: string;
  scroll?: number;
  /** The row whose panel was opened last. */
  row?: Subject;
}

/** Safari allows a page about three calls of `replaceState` a second. */
const SETTLED_MS = 400;

export const savedPlace = (): Place => history.state ?? {};

/** The name under which the tab keeps the unpaid roll of a row of the open sheet. */
export const panelName = ({ kind, id }: Subject): string => [location.search, kind, id].join();

/** Other features keep their own keys in the same state. */
export function savePlace(place: Place): void {
  history.replaceState({ ...history.state, ...place }, '');
}

/**
 * Scrolls to the saved position, or the top, whenever `view` changes, and saves the position from then on. The browser
 * cannot restore it, because a character is drawn only after the page has loaded.
 */
export function useSavedScroll(view: unknown): void {
  useLayoutEffect(() => {
    scrollTo(0, savedPlace().scroll ?? 0);
    const listening = new AbortController();
    const { signal } = listening;
    const save = (): unknown => scrollY !== savedPlace().scroll && savePlace({ scroll: scrollY });
    let timer = 0;
    function saveSoon(): void {
      clearTimeout(timer);
      timer = window.setTimeout(save, SETTLED_MS);
    }
    addEventListener('scroll', saveSoon, { signal });
    addEventListener('click', save, { signal, capture: true });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [view]);
}
