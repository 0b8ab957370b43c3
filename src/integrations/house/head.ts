// The script that a house adds to the head of every page, so that saved things are in place before anything reads them.

import { storagePrefix } from '#settings';
import { adoptSaved } from '../../lib/storage/adopt.ts';

try {
  adoptSaved(localStorage, storagePrefix);
} catch {
  // With storage blocked, there is nothing to copy.
}
