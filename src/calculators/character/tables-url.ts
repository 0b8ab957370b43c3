import { fingerprint } from '#settings';
import { fetchJson, url } from '../../lib/url.ts';

/** The files of tables that a page fetches for a character. */
export const TABLE_FILES = ['rulebook', 'panels'] as const;

/** The fingerprint in the address keeps one build's code from ever meeting another's tables. */
export function tablesUrl(name: (typeof TABLE_FILES)[number]): string {
  return url(`/tools/character/${name}.${fingerprint}.json`);
}

/** Makes a function that fetches a file of tables once, or again after a failure. */
export function tablesLoader<Tables>(address: string): () => Promise<Tables> {
  let request: Promise<Tables> | undefined;
  return () =>
    (request ??= fetchJson<Tables>(address).catch((error) => {
      request = undefined;
      throw error;
    }));
}
