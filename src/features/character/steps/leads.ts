import { useEffect, useState } from 'preact/hooks';
import { tablesLoader } from '../../../calculators/character/tables-url.ts';
import { url } from '../../../lib/url.ts';

/** Lead sentences, by kind and id, such as `races/elf`. */
export type Leads = Record<string, string>;

export const loadLeads: () => Promise<Leads> = tablesLoader(url('/tools/character/leads.json'));
let loaded: Leads | undefined;

/**
 * Fetches the leads once they are `needed`. Gives undefined until they arrive, and null if they did not, in which case
 * it tries again when the network returns.
 */
export function useLeads(needed = true): Leads | null | undefined {
  const [failed, setFailed] = useState<boolean>();
  useEffect(() => {
    if (!needed) return undefined;
    async function load(): Promise<void> {
      loaded = await loadLeads().catch(() => undefined);
      setFailed(!loaded);
    }
    load();
    addEventListener('online', load);
    return () => removeEventListener('online', load);
  }, [needed]);
  return loaded ?? (failed ? null : undefined);
}
