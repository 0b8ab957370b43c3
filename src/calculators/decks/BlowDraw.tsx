import type { JSX } from 'preact';
import type { Reader } from '../../lib/query/reader.ts';
import { Fields } from '../../ui/kit/Fields.tsx';
import { Results } from '../../ui/kit/Results.tsx';
import { DrawButton } from '../../ui/kit/turn/DrawButton.tsx';
import type { readHit } from '../armour/hit.ts';
import { type HitWithCards, hitWithCards } from './blow-cards.ts';
import { SHORT_LABEL } from './inputs.ts';
import { loadDecks } from './load.ts';

const LABELS = {
  'edp-lost': 'Endurance lost',
  'bdp-lost': 'Body points lost',
  'severity-effect': 'Effect of severity',
};

/** Follows the fields of a blow with Draw, the points lost, and the cards' numbers. */
function BlowDraw({ read, hit }: { read: Reader; hit: HitWithCards }): JSX.Element | null {
  if (!hit.changes) return null;
  return (
    <>
      <div class="turn-actions">
        <DrawButton label={`Draw for this blow (${SHORT_LABEL})`} changes={hit.changes} isPrimary />
      </div>
      <Results of={hit} labels={LABELS} />
      <Fields of={read} keys={['aim', 'card-hit', 'card-die', 'card-helmet', 'card-damage']} />
    </>
  );
}

/** What the decks give the armour stacker: its reader of a blow, and the controls for drawing. */
export async function loadCards(): Promise<{ readHit: typeof readHit; BlowDraw: typeof BlowDraw }> {
  const decks = await loadDecks();
  return { readHit: (read, data, covers) => hitWithCards(read, data, covers, decks), BlowDraw };
}
