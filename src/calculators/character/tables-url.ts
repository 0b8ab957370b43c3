import { fingerprint } from '#settings';
import { url } from '../../lib/url.ts';

/** The files of tables that a page fetches for a character. */
export const TABLE_FILES = ['rulebook', 'panels'] as const;

/** The fingerprint in the address keeps one build's code from ever meeting another's tables. */
export function tablesUrl(name: (typeof TABLE_FILES)[number]): string {
  return url(`/tools/character/${name}.${fingerprint}.json`);
}
