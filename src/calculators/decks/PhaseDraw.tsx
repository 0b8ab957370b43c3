import type { JSX } from 'preact';
import type { QueryChanges } from '../../lib/query/store.ts';
import { draw, type PhaseCard } from '../../rules/cards/deck.ts';
import { whoActs } from '../../rules/cards/phase.ts';
import type { Random } from '../../rules/dice/roll.ts';
import { Fields } from '../../ui/kit/Fields.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Answer, Output, Results } from '../../ui/kit/Results.tsx';
import { DrawButton } from '../../ui/kit/turn/DrawButton.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { CARDS_LABEL, labelled, readCards, WHOSE } from './inputs.ts';
import { loadDecks } from './load.ts';

const LABELS = { skill: 'Skill action', movement: 'Movement action', random: 'Random action' };
const LAST_PHASE = 9999;

/** Draws the phases of a fight one by one, and counts them. */
export function PhaseDraw({ deck }: { deck: PhaseCard[] }): JSX.Element {
  const read = useQuery({ calculator: 'phase' });
  const [card] = readCards(read, 'card-phase', 'Phase card', deck);
  const phase = read.whole('phase', { label: 'Phase', min: 1, max: LAST_PHASE, default: 1 });
  const { value: actors, steps = [] } = card ? whoActs(card) : {};
  const outcome = {
    outputs: { ...actors, phase: `${phase}` },
    summary: card ? `Phase ${phase}. ${CARDS_LABEL}: ${steps[0]?.text} ${card.text}`.trim() : 'No phase is drawn yet.',
    steps: labelled(steps),
    warnings: [],
  };
  const changes = (random: Random): QueryChanges => ({
    'card-phase': draw(deck, 1, random)[0]?.number ?? null,
    phase: card ? (phase % LAST_PHASE) + 1 : phase,
  });
  const note = [`${CARDS_LABEL}: ${card ? `card ${card.number}` : `${WHOSE} phase deck`}.`, card?.text].join(' ');
  return (
    <Frame label="Phase deck" read={read} outcome={outcome}>
      <Answer note={note}>
        Phase <Output of={outcome} name="phase" />
        {card?.name && `: ${card.name}`}
      </Answer>
      <div class="turn-actions">
        <DrawButton label={card ? 'Draw the next phase' : 'Draw a phase'} changes={changes} isPrimary />
      </div>
      <div aria-live="polite">
        <Results of={outcome} labels={LABELS} />
      </div>
      <Fields of={read} />
    </Frame>
  );
}

export async function loadCards(): Promise<JSX.Element> {
  return <PhaseDraw deck={(await loadDecks()).phase} />;
}
