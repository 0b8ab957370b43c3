import { capitalised, signed } from '../../../lib/text.ts';
import type { Landing } from '../../../rules/cards/deck.ts';
import { type Card, type DeckId, type Decks, HEIGHTS, PHASE_KINDS } from '../../../rules/cards/deck.ts';
import { slotName } from '../../../rules/cards/hit-location.ts';
import { formatEndurance } from '../../../rules/cards/magic.ts';
import { formatActors } from '../../../rules/cards/phase.ts';

type Cells = Record<string, string | undefined>;

/** Keeps a sum on one line. */
const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

const landingText = (landing: Landing | undefined): string | undefined =>
  landing && `${capitalised(slotName(landing.slot))}\u00a0${signed(landing.modifier)}`;

const CELLS: { [Id in DeckId]: (card: Decks[Id][number]) => Cells } = {
  magic: ({ power, endurance }) => ({
    Power: unbroken(power.written),
    'Endurance per 10 levels': endurance && unbroken(formatEndurance(endurance)),
  }),
  phase: (card) => Object.fromEntries(PHASE_KINDS.map((kind) => [capitalised(kind), formatActors(card[kind])])),
  'hit-location': (card) =>
    Object.fromEntries((['random', ...HEIGHTS] as const).map((at) => [capitalised(at), landingText(card[at])])),
  damage: ({ edp, bdp, effects }) => ({
    Endurance: unbroken(edp.written),
    Body: unbroken(bdp.written),
    'Effect, by body damage': effects.map(({ from, effect }) => `${from}+ ${effect}`).join(', '),
  }),
};

/** A deck's cards as a table, without the columns that no card uses. A card's text goes under its row. */
export function tableOf<Id extends DeckId>(
  decks: Decks,
  id: Id,
): { columns: string[]; rows: (Card & { cells: Cells })[] } {
  const cards: Decks[Id][number][] = decks[id];
  const rows = cards.map((card) => ({ ...card, cells: CELLS[id](card) }));
  const columns = Object.keys(rows[0]?.cells ?? {}).filter((column) => rows.some(({ cells }) => cells[column]));
  return { columns, rows };
}
