import { useLayoutEffect, useState } from 'preact/hooks';
import { NOT_LOADED_TEXT } from '../../lib/user-error.ts';

export const NOT_LOADED = (
  <p class="aside invalid" role="alert">
    {NOT_LOADED_TEXT}
  </p>
);

/**
 * Loads something once `request` is truthy, and tries again whenever it changes. The result is undefined until it
 * arrives, and null if it could not be loaded.
 */
export function useLater<Loaded extends object>(
  request: unknown,
  load: () => Promise<Loaded>,
): Loaded | null | undefined {
  const [loaded, setLoaded] = useState<Loaded | null>();
  useLayoutEffect(() => {
    if (request) load().then(setLoaded, () => setLoaded(null));
  }, [request]);
  return loaded;
}
