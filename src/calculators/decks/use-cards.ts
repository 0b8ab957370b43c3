import { hasHouseDecks } from '#settings';
import { useLater } from '../../ui/kit/use-later.tsx';

/**
 * Loads the decks, with a panel's code for drawing from them. The result is false where no cards are in use, undefined
 * until they arrive, and null if they could not be loaded.
 */
export function useCards<Cards extends object>(
  importCode: () => Promise<{ loadCards(): Promise<Cards> }>,
): Cards | false | null | undefined {
  const isWanted: boolean = hasHouseDecks;
  const cards = useLater(isWanted, async () => (await importCode()).loadCards());
  return isWanted && cards;
}
