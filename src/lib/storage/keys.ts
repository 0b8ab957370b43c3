// The keys of the browser's storage. Every page carries this, so it is apart from the reading and writing.
import { storagePrefix } from '#settings';

/** What is stored about a character. Each has a key of its own, so that saving one never rewrites another. */
export type CharacterKey =
  'character' | 'bin' | 'caster' | 'caster-bin' | 'history' | 'details' | 'exported' | 'settings';

/** Every key, without the prefix. Released versions have stored these, so none may be renamed. */
export type KeyName =
  | `${CharacterKey}:${string}`
  // The active character's snapshot. Whichever build wrote it, its `id` and `name` say who is active.
  | 'active:1'
  | 'was-active'
  | 'active-caster'
  | 'party'
  | 'pins'
  | 'damaged-pins'
  | 'rolls:1'
  | 'theme'
  | 'starter-cards'
  | 'keep-awake'
  | 'storage-notice'
  | `adopted${'' | ':party' | ':pins' | ':casters'}`
  | 'before-restore'
  // The rest are in `sessionStorage`.
  | `party-draft:${string}`
  | `unpaid:${string}`
  | `recent${string}`
  | 'first-page'
  | 'press'
  | 'unwritten';

/** Is dispatched on the window when this page has written to the storage. */
export const STORED_EVENT = 'stored';

export const storageKey = (name: KeyName): string => storagePrefix + name;
