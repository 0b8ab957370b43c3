// Every page carries this, so it shares no module with the rest of the feature.
import { LOCAL, readText, SESSION, writeIfPossible } from '../../lib/storage/best-effort.ts';

export const loadPins = (): Promise<typeof import('./index.ts')> => import('./index.ts');

/** Notes a visit as it ends, and loads the pins' script only for a reader with pins or a home page with rows to fill. */
export function listenForPins(): void {
  const loadIfNeeded = (): unknown =>
    (document.querySelector('[data-own]:not([hidden])') || readText(LOCAL, 'pins')) && loadPins();
  addEventListener('pageshow', loadIfNeeded);
  addEventListener('storage', loadIfNeeded);
  addEventListener('pagehide', () => {
    // Only a page with something to pin counts, and not when the pins page has opened it in a frame.
    if (self === top && document.querySelector('.pin'))
      writeIfPossible(SESSION, `recent${location.pathname}`, `${Date.now()},${document.title}`);
  });
}
