import type { JSX } from 'preact';
import { StarterCardsSwitch } from '../../ui/kit/StarterCards.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { CardsPending } from './CardsPending.tsx';
import { useCards } from './use-cards.ts';

/** Offers the starter cards, and draws phases once they are on. */
export function StarterPhases(): JSX.Element {
  const panel = useCards(() => import('./PhaseDraw.tsx'), useQuery({ calculator: 'phase' }));
  return (
    <>
      <div class="calculator" data-pagefind-ignore>
        <StarterCardsSwitch />
      </div>
      {panel === false ? null : (panel ?? <CardsPending cards={panel} />)}
    </>
  );
}
