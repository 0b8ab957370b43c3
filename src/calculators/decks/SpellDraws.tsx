import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Reader } from '../../lib/query/reader.ts';
import { Fields } from '../../ui/kit/Fields.tsx';
import { Results } from '../../ui/kit/Results.tsx';
import { DrawButton } from '../../ui/kit/turn/DrawButton.tsx';
import type { CastingOutcome, casting } from '../casting/model.ts';
import { SHORT_LABEL } from './inputs.ts';
import { loadDecks } from './load.ts';
import { castingWithCards } from './spell-cards.ts';

const KEYS = ['card-magic', 'card-damage', 'card-die'];
const LABELS = {
  power: 'Power points',
  endurance: 'Endurance points',
  'edp-lost': 'Endurance lost',
  'severity-effect': 'Effect of severity',
};

/** Under a spell's roll, the cards can be drawn without rolling, or entered from a deck on the table. */
function SpellDraws({ read, outcome }: { read: Reader; outcome: CastingOutcome }): JSX.Element | null {
  const { cards } = outcome;
  const note = cards?.draws.flatMap((draw) => draw.note ?? []).join(' ');
  const hasCard = KEYS.some((key) => read.peek(key));
  const hasFault = KEYS.some((key) => read.fields.get(key)?.message);
  const fold = useRef<HTMLDetailsElement>(null);
  // It opens for a card, unless a roll already gives that card and its cost. Only the reader closes it.
  useLayoutEffect(() => {
    const isInRoll = fold.current?.closest('.calculator')?.querySelector('.rolled');
    if (fold.current && (hasFault || (hasCard && !isInRoll))) fold.current.open = true;
  }, [hasCard, hasFault]);
  if (!cards) return null;
  return (
    <details ref={fold}>
      <summary>Draw cards ({SHORT_LABEL})</summary>
      <div class="turn-actions">
        {cards.draws.map(({ label, changes }) => (
          <DrawButton key={label} label={label} changes={changes} change={cards.change} />
        ))}
      </div>
      <div aria-live="polite">
        {note && <p class="aside">{note}</p>}
        {note && <Results of={outcome} labels={LABELS} />}
      </div>
      <Fields of={read} keys={KEYS} />
    </details>
  );
}

/** What the decks give a spell's panel: its model, and the controls for drawing. */
export async function loadCards(): Promise<{ casting: typeof casting; SpellDraws: typeof SpellDraws }> {
  const decks = await loadDecks();
  return { casting: (read, data) => castingWithCards(read, data, decks), SpellDraws };
}
