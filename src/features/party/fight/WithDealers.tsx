import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CardsPending } from '../../../calculators/decks/CardsPending.tsx';
import { useCards } from '../../../calculators/decks/use-cards.ts';
import type { Dealers } from '../../../calculators/party/dealers.ts';

/** Draws its content once the decks that are in use have arrived. If they are switched on later, it stays meanwhile. */
export function WithDealers({ children }: { children: (dealers: Dealers) => JSX.Element }): JSX.Element {
  const cards = useCards(() => import('../../../calculators/decks/party-cards.ts'));
  const [beganWithout] = useState(cards === false);
  return (
    <>
      {cards === undefined && !beganWithout ? <CardsPending cards={cards} /> : children(cards || {})}
      {cards === null && <CardsPending cards={cards} />}
    </>
  );
}
