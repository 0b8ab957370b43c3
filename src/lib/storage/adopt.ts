import type { KeyName } from './keys.ts';

const PLAIN_PREFIX = 'guidepost:';

interface Group {
  /** The key that notes that the group has been dealt with. */
  done: KeyName;
  /** How its keys start. A site that has one of the first kind takes nothing of the group. */
  own: KeyName[];
  others?: KeyName[];
  /** These are left behind if there is no room for them. */
  optional?: KeyName[];
}

const GROUPS: Group[] = [
  {
    done: 'adopted',
    own: ['character:', 'bin:'],
    others: ['details:', 'exported:', 'settings:', 'active:1', 'was-active'],
    optional: ['history:'],
  },
  { done: 'adopted:casters', own: ['caster:', 'caster-bin:'], others: ['active-caster'] },
  { done: 'adopted:party', own: ['party'] },
  { done: 'adopted:pins', own: ['pins'] },
];

function adoptGroup(storage: Storage, prefix: string, { done, own, others = [], optional = [] }: Group): void {
  if (storage.getItem(prefix + done)) return;
  const under = (start: string, names: string[]): string[] =>
    Object.keys(storage).filter((key) => names.some((name) => key.startsWith(start + name)));
  const hasOwn = under(prefix, own).length > 0;
  if (!hasOwn && under(PLAIN_PREFIX, own).length === 0) return;

  /** If they do not all fit, none is copied. */
  function copy(names: string[]): boolean {
    const keys = hasOwn ? [] : under(PLAIN_PREFIX, names);
    const copyOf = (key: string): string => prefix + key.slice(PLAIN_PREFIX.length);
    try {
      storage.setItem(prefix + done, '1');
      for (const key of keys) storage.setItem(copyOf(key), storage.getItem(key) ?? '');
      return true;
    } catch {
      for (const key of keys) storage.removeItem(copyOf(key));
      return false;
    }
  }
  // If the group does not fit, the next page tries again.
  if (copy([...own, ...others])) copy(optional);
  else storage.removeItem(prefix + done);
}

/**
 * Gives a house's site a copy of the characters, casters, party and pins that a site without a house saved on the same host,
 * since it may have taken that site's place. Each is copied once, and only while the house has none of its own.
 */
export function adoptSaved(storage: Storage, prefix: string): void {
  for (const group of GROUPS) adoptGroup(storage, prefix, group);
}
