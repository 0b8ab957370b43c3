import { hasHouseDecks } from '#settings';
import type { Reader } from '../../lib/query/reader.ts';
import { DRAWN_KEYS, useStarterCards } from '../../ui/kit/StarterCards.tsx';
import { useLater } from '../../ui/kit/use-later.tsx';

export const namesCard = (read: Reader): boolean => DRAWN_KEYS.some(read.has);

/**
 * Loads the decks, with a panel's code for drawing from them, if a house has decks, the reader has switched the starter
 * cards on, or the inputs name a card. The result is false otherwise, undefined until they arrive, and null if they
 * could not be loaded.
 */
export function useCards<Cards extends object>(
  importCode: () => Promise<{ loadCards(): Promise<Cards> }>,
  read?: Reader,
): Cards | false | null | undefined {
  const isWanted = useStarterCards(read && namesCard(read)) || hasHouseDecks;
  const cards = useLater(isWanted, async () => (await importCode()).loadCards());
  return isWanted && cards;
}
