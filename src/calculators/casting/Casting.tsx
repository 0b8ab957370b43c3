import type { JSX } from 'preact';
import type { QueryChanges } from '../../lib/query/store.ts';
import { Field, Fields } from '../../ui/kit/Fields.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import type { PanelReader } from '../../ui/kit/model.ts';
import { Output, Results, Target } from '../../ui/kit/Results.tsx';
import { Rolling } from '../../ui/kit/Rolling.tsx';
import { StarterCardsSwitch } from '../../ui/kit/StarterCards.tsx';
import { NOT_LOADED } from '../../ui/kit/use-later.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { useCards } from '../decks/use-cards.ts';
import { type CastingData, casting } from './model.ts';

const METHOD_KEYS = ['hands', 'incant', 'prepare', 'DEX', 'brew', 'aid'];
const COST_KEYS = ['channelling', 'primary', 'circle', 'card-times', 'card-plus'];
const SOURCE_KEYS = ['power-left', 'power-most', 'borrowed', 'card-endurance'];

export function CastingPanel({ read, data }: { read: PanelReader; data: CastingData }): JSX.Element {
  const cards = useCards(() => import('../decks/SpellDraws.tsx'), read);
  const outcome = (cards ? cards.casting : casting)(read, data);
  const output = (name: string): JSX.Element => <Output of={outcome} name={name} />;
  // A derived level comes from the spell's own inputs, unless the link sets it. Changing one clears the link's level.
  const isDerived = outcome.levelKind === 'derived';
  const showsLevel = !isDerived || read.fields.get('level')?.text !== undefined;
  // A mode that the link's level implied must not change as another level is typed.
  const mode = read.fields.get('mode');
  const keptMode: QueryChanges = mode?.kind === 'choice' && mode.default ? { mode: mode.value } : {};
  return (
    <Frame label={`Cast ${data.plan.name}`} read={read} outcome={outcome}>
      <Rolling
        read={read}
        outcome={outcome}
        note={
          <>
            Level {output('spell-level')}, effective {output('effective-level')}
          </>
        }
      >
        <Target of={outcome} />
      </Rolling>
      {cards && <cards.SpellDraws read={read} outcome={outcome} />}
      {cards === null && NOT_LOADED}
      <Results of={outcome} labels={outcome.labels} />
      <Fields of={read} keys={['aim', 'skill', 'MAG']}>
        <Field of={mode} wide />
        {outcome.ownKeys.map((key) => (
          <Field key={key} of={read.fields.get(key)} also={isDerived ? { level: null } : {}} />
        ))}
        {showsLevel && <Field of={read.fields.get('level')} also={keptMode} />}
        <Field of={read.fields.get('modifier')} />
        <Field of={read.fields.get('reach')} also={{ range: null }} />
        <Field of={read.fields.get('lasts')} also={{ duration: null }} />
      </Fields>
      <Fields of={read} keys={['range', 'duration', 'area']} folded="Multipliers" />
      <Fields of={read} keys={METHOD_KEYS} folded="Gestures and bonuses" />
      <Fields of={read} keys={COST_KEYS} folded="Rank and power cost">
        <p class="wide rank-needed">
          Needs {output('rank')} (Power Channelling {output('channelling')}).
        </p>
        <p class="wide rank-needed">
          Cards to draw: {output('cards')}.{' '}
          {outcome.outputs.power ? (
            <>Power points: {output('power')}.</>
          ) : (
            'Enter a card’s numbers to see the power cost.'
          )}
        </p>
        <StarterCardsSwitch />
      </Fields>
      <Fields of={read} keys={SOURCE_KEYS} folded="Source of power" />
    </Frame>
  );
}

export function Casting({ data }: { data: CastingData }): JSX.Element {
  return <CastingPanel read={useQuery({ calculator: 'casting', entry: data.plan.id })} data={data} />;
}

// A spell's page also has the cost of learning it. As one script, the two are smaller than apart.
export { EntryCost as SpellCost } from '../skill-cost/CostForm.tsx';
