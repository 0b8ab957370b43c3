// The one script of every page. It only listens; each feature is fetched when it is first used.
import { casterActions } from '../../calculators/mana/caster-actions.ts';
import { followActiveCharacter } from '../../features/character/active/follow.ts';
import { listenForOfflineNeed } from '../../features/offline/register.ts';
import { listenForPins, loadPins } from '../../features/pins/triggers.ts';
import { listenForPreviews } from '../../features/previews/preview-triggers.ts';
import { listenForSearch } from '../../features/search/triggers.ts';
import { listenForShares } from '../../features/sharing/share.ts';
import { listenToMenu, openLinkedFold } from './folds.ts';
import { listenForNextPage } from './prefetch.ts';
import { keepInputsOnSamePage } from './same-page-links.ts';
import { switchTheme } from './theme.ts';

listenToMenu();
listenForNextPage();
listenForPreviews();
listenForSearch();
listenForShares();
listenForPins();
listenForOfflineNeed();
openLinkedFold();
addEventListener('hashchange', openLinkedFold);
addEventListener('click', keepInputsOnSamePage);
followActiveCharacter();
casterActions.load = () => import('../../features/caster/store.ts');

addEventListener('click', async (event) => {
  const target = event.target as HTMLButtonElement;
  if (target.closest('.theme-switch')) switchTheme();
  // A calculator that has not started yet replays the click once it has.
  if (target.closest('.pin:not([ssr] *)')) (await loadPins()).togglePin(target);
  const dice = target.closest<HTMLButtonElement>('button.dice');
  if (dice) (await import('../../ui/prose/roll-dice.ts')).rollFrom(dice);
});
