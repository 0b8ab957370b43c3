// The page's loading state: whether what was drawn at build time still holds, and which parts await their scripts.
// It is kept in attributes, where the styles, the inline scripts and the script files all see the same.

/** Is dispatched on the window after every change to the state. */
export const LOADING_EVENT = 'loadingchange';

/** Astro takes `ssr` off an island once it has hydrated. */
export const UNSTARTED_ISLAND = 'astro-island[ssr]';
export const WAITING_LIST = '.list[data-waiting]';

const flags = (): DOMStringMap => document.documentElement.dataset;

export function announceLoading(): void {
  dispatchEvent(new Event(LOADING_EVENT));
}

/** Whether the address holds more than a place: a query, or a fragment such as `#share=…`. */
export const isLinked = (): boolean => location.search !== '' || location.hash.includes('=');

export const hasCharacter = (): boolean => 'character' in flags();

/** Resolves once the active character's numbers are ready for the calculators, or at once if there is none. */
export function characterSettled(): Promise<void> {
  return new Promise((resolve) => {
    const resolveIfSettled = (): unknown => flags().character === 'awaited' || resolve();
    addEventListener(LOADING_EVENT, resolveIfSettled);
    resolveIfSettled();
  });
}

/** Whether the page is the supplement's, and a caster was active as it opened. */
export const hasCaster = (): boolean => 'caster' in flags();

/** Whether the link, an active character or a caster may change the answers that were drawn at build time. */
export const answersMayDiffer = (): boolean => isLinked() || hasCharacter() || hasCaster();

/** Whether the inputs may differ from those drawn, so that the styles hide each answer whose script has not run. */
export const isStale = (): boolean => 'stale' in flags();

/** Whether any part of the page has yet to be parsed, or to get its script. */
export const isWaiting = (): boolean =>
  document.readyState === 'loading' || document.querySelector(`${UNSTARTED_ISLAND},${WAITING_LIST}`) !== null;

/** Sets `data-linked`, by which a list hides its rows and the builder its first screen until the link is read. */
export function markLinked(): void {
  flags().linked = '';
}

export function markCaster(): void {
  flags().caster = '';
}

export function markStale(): void {
  flags().stale = '';
  announceLoading();
}

/** Says whether a character is active and, if so, whether the calculators have been given its numbers. */
export function markCharacter(state: 'none' | 'awaited' | 'filled'): void {
  if (state === 'none') delete flags().character;
  else flags().character = state;
  announceLoading();
}

export function markListWaiting(list: Element, isListWaiting: boolean): void {
  // A list says this at every keystroke, and the event makes the browser work out the page's styles again.
  if (list.matches(WAITING_LIST) === isListWaiting) return;
  list.toggleAttribute('data-waiting', isListWaiting);
  announceLoading();
}
