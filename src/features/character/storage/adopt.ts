import type { CharacterKey } from '../../../lib/storage/keys.ts';

const PLAIN_PREFIX = 'guidepost:';
const ESSENTIAL: CharacterKey[] = ['character', 'bin', 'details', 'exported', 'settings'];

/**
 * Gives a house's site a copy of the characters that a site without a house saved on the same host, since it may have
 * taken that site's place. It does so once, and only while it has no characters of its own. The originals stay.
 */
export function adoptCharacters(storage: Storage, prefix: string): void {
  const doneKey = `${prefix}adopted`;
  if (storage.getItem(doneKey)) return;
  const keys = Object.keys(storage);
  const under = (start: string, kinds: string[]): string[] =>
    keys.filter((key) => kinds.some((kind) => key.startsWith(`${start}${kind}:`)));
  const hasOwn = under(prefix, ['character', 'bin']).length > 0;
  const originals = hasOwn ? [] : under(PLAIN_PREFIX, ESSENTIAL);
  if (!hasOwn && originals.length === 0) return;

  /** If they do not all fit, none is copied. */
  function copy(wanted: string[]): boolean {
    const copyOf = (key: string): string => prefix + key.slice(PLAIN_PREFIX.length);
    try {
      storage.setItem(doneKey, '1');
      for (const key of wanted) storage.setItem(copyOf(key), storage.getItem(key) ?? '');
      return true;
    } catch {
      for (const key of wanted) storage.removeItem(copyOf(key));
      return false;
    }
  }
  // A character can do without its history. If the characters themselves do not fit, the next page tries again.
  if (!copy(originals)) storage.removeItem(doneKey);
  else if (!hasOwn) copy(under(PLAIN_PREFIX, ['history']));
}
