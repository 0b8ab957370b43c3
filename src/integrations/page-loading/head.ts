// The script that runs inline in the head of every page, before anything is drawn.
import { showsHandbook } from '#settings';
import { listenForSearchOpening } from '../../features/search/opener.ts';
import { LOCAL, readText } from '../../lib/storage/best-effort.ts';
import { ignoreSecondTaps } from '../../site/script/double-tap.ts';
import {
  announceLoading,
  answersMayDiffer,
  isLinked,
  markCaster,
  markCharacter,
  markLinked,
  markStale,
} from '../../ui/loading-state.ts';
import { preloadCalculators } from './early-start.ts';
import { watchForLateScripts } from './late-scripts.ts';

// An island draws once more after it has hydrated, to show the link's inputs, so the announcement waits for that.
for (const type of ['astro:hydrate', 'DOMContentLoaded'])
  addEventListener(type, () => setTimeout(announceLoading), true);
watchForLateScripts();
document.documentElement.dataset.theme = readText(LOCAL, 'theme');
if (showsHandbook && readText(LOCAL, 'active:1')) markCharacter('awaited');
if (/\/(supplement|mana|spell-learning)\//.test(location.pathname) && readText(LOCAL, 'active-caster')) markCaster();
if (isLinked()) markLinked();
if (answersMayDiffer()) {
  markStale();
  preloadCalculators();
}
// The second half of a double tap on a link can reach this page before any script file has.
ignoreSecondTaps();
listenForSearchOpening();
