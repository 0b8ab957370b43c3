import type { JSX } from 'preact';
import { CardsPending } from '../../../calculators/decks/CardsPending.tsx';
import { useCards } from '../../../calculators/decks/use-cards.ts';
import type { Dealers } from '../../../calculators/party/dealers.ts';

/** Draws its content once the decks that are in use have arrived. */
export function WithDealers({ children }: { children: (dealers: Dealers) => JSX.Element }): JSX.Element {
  const cards = useCards(() => import('../../../calculators/decks/party-cards.ts'));
  return cards || cards === false ? children(cards || {}) : <CardsPending cards={cards} />;
}
