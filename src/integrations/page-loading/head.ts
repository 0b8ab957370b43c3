// The script that runs inline in the head of every page, before anything is drawn.

import { listenForSearchOpening } from '../../features/search/opener.ts';
import { storageKey } from '../../lib/storage/keys.ts';
import { ignoreSecondTaps } from '../../site/script/double-tap.ts';
import { answersMayDiffer, isLinked, preloadCalculators } from './early-start.ts';

try {
  const { dataset } = document.documentElement;
  dataset.theme = localStorage.getItem(storageKey('theme')) ?? '';
  if (localStorage.getItem(storageKey('active:1'))) dataset.character = '';
} catch {
  // With storage blocked, there is no chosen theme and no active character.
}
// A list hides its rows, and the builder its first screen, until its script has read the link.
if (isLinked()) document.documentElement.dataset.linked = '';
if (answersMayDiffer()) preloadCalculators();
// The second half of a double tap on a link can reach this page before any script file has.
ignoreSecondTaps();
listenForSearchOpening();
