import type { Reader } from '../../lib/query/reader.ts';
import type { QueryChanges } from '../../lib/query/store.ts';
import type { Loss } from '../../rules/cards/damage.ts';
import type { Landing, PhaseCard } from '../../rules/cards/deck.ts';
import type { Random } from '../../rules/dice/roll.ts';
import type { Worked } from '../../rules/working.ts';

/** What a card says, with its `text` for the log. Until a card's number is given, there is only a way to draw one. */
export type Dealt<Value> = (Worked<Value> & { text: string }) | { draw: (random: Random) => QueryChanges };

/** How the party page uses each of a house's decks. One that the house lacks is left out. */
export interface Dealers {
  phase?: {
    draw(random: Random): number | undefined;
    find(number: number): { card: PhaseCard; text: string } | undefined;
  };
  location?: (read: Reader) => Dealt<Landing>;
  damage?: (read: Reader, effectiveDv: number) => Dealt<Loss>;
}
