// Every page carries this, so it shares no module with the rest of the feature.
import { storageKey } from '../../lib/storage/keys.ts';

export const loadPins = (): Promise<typeof import('./index.ts')> => import('./index.ts');

/** Notes a visit as it ends, and loads the pins' script only for a reader with pins or a home page with rows to fill. */
export function listenForPins(): void {
  for (const type of ['pageshow', 'storage', 'pagehide']) {
    addEventListener(type, () => {
      try {
        if (type !== 'pagehide') {
          if (document.querySelector('[data-own]:not([hidden])') || localStorage[storageKey('pins')]) loadPins();
        } else if (self === top && document.querySelector('.pin')) {
          // Only a page with something to pin counts, and not when the pins page has opened it in a frame.
          sessionStorage[storageKey(`recent${location.pathname}`)] = [Date.now(), document.title];
        }
      } catch {
        // With storage blocked or full, the visit is not noted.
      }
    });
  }
}
