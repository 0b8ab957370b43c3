// The query of a link that is sent to someone else.
import type { Query } from './fields.ts';
import type { Reader } from './reader.ts';

/** A link with this key holds all of its sender's numbers, so the reader's character fills in none. */
export const SHARED: Query = { shared: '1' };

/** Matches the keys that say how able someone is: attributes, skill levels and saves. */
export const ABILITY_KEY = /^([A-Z]{3}|(throw-)?skill|piety|control|sst)$/;

/** The inputs that give this answer to a reader with no character. Those that do no more than a default are left out. */
export function shortQueryOf({ fields, notedKeys }: Reader): Query {
  const needed = [...fields].filter(
    ([key, { isDefault, actsAsDefault, message }]) => notedKeys.has(key) || message || !(isDefault || actsAsDefault),
  );
  return Object.fromEntries(needed.flatMap(([, { key, text }]) => (text === undefined ? [] : [[key, text]])));
}
