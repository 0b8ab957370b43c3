import type { JSX } from 'preact';
import type { QueryChanges } from '../../lib/query/store.ts';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import type { PanelReader } from '../../ui/kit/model.ts';
import { Phrase } from '../../ui/kit/Results.tsx';
import { Rolling } from '../../ui/kit/Rolling.tsx';
import { StarterCardsSwitch } from '../../ui/kit/StarterCards.tsx';
import { NOT_LOADED } from '../../ui/kit/use-later.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { useCards } from '../decks/use-cards.ts';
import { type CastingData, casting } from './model.ts';

const MORE_KEYS = [
  ['modifier', 'range', 'duration', 'area', 'aim', 'reach', 'lasts'],
  ['hands', 'DEX', 'prepare', 'brew', 'incant', 'aid'],
  ['channelling', 'borrowed', 'power-left', 'power-most', 'card-times', 'card-plus'],
  ['primary', 'circle', 'card-endurance'],
];

export function CastingPanel({ read, data }: { read: PanelReader; data: CastingData }): JSX.Element {
  const cards = useCards(() => import('../decks/SpellDraws.tsx'), read);
  const outcome = (cards ? cards.casting : casting)(read, data);
  const { outputs, ownKeys } = outcome;
  // A derived level comes from the spell's own inputs, unless the link sets it. Changing one clears the link's level.
  const isDerived = outcome.levelKind === 'derived';
  const showsLevel = !isDerived || read.fields.get('level')?.text !== undefined;
  // A mode that the link's level implied must not change as another level is typed.
  const mode = read.fields.get('mode');
  const keptMode: QueryChanges = mode?.kind === 'choice' && mode.default ? { mode: mode.value } : {};
  const also: Record<string, QueryChanges> = {
    ...Object.fromEntries(isDerived ? ownKeys.map((key) => [key, { level: null }]) : []),
    level: keptMode,
    reach: { range: null },
    lasts: { duration: null },
  };
  // A drawn card shows its own cost.
  const isDrawn = outcome.cards?.draws.some(({ note }) => note);
  const note = (
    <>
      <Phrase of={outcome} text="Level {spell-level}" />
      <Phrase
        of={outcome}
        text=", effective {effective-level}"
        hidden={outputs['effective-level'] === outputs['spell-level']}
      />
    </>
  );
  return (
    <Frame label={`Cast ${data.plan.name}`} read={read} outcome={outcome}>
      <Rolling
        read={read}
        outcome={outcome}
        note={note}
        labels={{ ...outcome.labels, ...(!isDrawn && { power: 'Power points' }) }}
      />
      <Inputs
        of={read}
        keys={['mode', ...ownKeys, ...(showsLevel ? ['level'] : []), 'skill', 'MAG']}
        more={MORE_KEYS}
        also={also}
      >
        <p class="aside">
          <Phrase of={outcome} text="Needs {rank} (Power Channelling {channelling}). Cards to draw: {cards}." />
          {!outputs.power && ' Enter a card’s numbers to see the power cost.'}
        </p>
        <StarterCardsSwitch />
      </Inputs>
      {cards && <cards.SpellDraws read={read} outcome={outcome} />}
      {cards === null && NOT_LOADED}
    </Frame>
  );
}

export function Casting({ data }: { data: CastingData }): JSX.Element {
  return <CastingPanel read={useQuery({ calculator: 'casting', entry: data.plan.id })} data={data} />;
}

// A spell's page also has the cost of learning it. As one script, the two are smaller than apart.
export { EntryCost as SpellCost } from '../skill-cost/CostForm.tsx';
