// The script that a house adds to the head of every page, so that saved things are in place before anything reads them.
import { adoptSaved } from '../../lib/storage/adopt.ts';

declare const STORAGE_PREFIX: string;

try {
  adoptSaved(localStorage, STORAGE_PREFIX);
} catch {
  // With storage blocked, there is nothing to copy.
}
