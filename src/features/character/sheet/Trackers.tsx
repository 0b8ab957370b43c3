import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { formatNumber } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { FAR_SOURCES, withSourceFar } from '../../../rules/character/aftermath.ts';
import { PIETY } from '../../../rules/character/magic-and-piety.ts';
import { type Pool, poolsOf, withPoolChange } from '../../../rules/character/play.ts';
import { hasUseForRest } from '../../../rules/character/rest.ts';
import { stateOf } from '../../../rules/character/state.ts';
import { PRAYER } from '../../../rules/religion/piety.ts';
import { AmountField } from '../../../ui/kit/AmountField.tsx';
import { Button } from '../../../ui/kit/Button.tsx';
import { lazy } from '../../../ui/kit/lazy.tsx';
import { Output } from '../../../ui/kit/Results.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { POOL_NAMES } from '../../saved-characters/wording.ts';
import { Owed } from '../day/Owed.tsx';
import type { EditProps } from '../parts/controls.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { ConditionForm, Conditions } from './Conditions.tsx';

const Rest = lazy(async () => (await import('../day/Rest.tsx')).Rest);
const Pray = lazy(async () => (await import('../day/Pray.tsx')).Pray);

/** Takes an amount from one of the totals, or adds to it. */
export function PoolField({ id, edit }: Pick<EditProps, 'edit'> & { id: Pool['id'] }): JSX.Element {
  return (
    <AmountField
      max={LIMITS.points}
      name="amount"
      label={`Change ${POOL_NAMES[id]} by`}
      buttons={{ Lose: -1, Gain: 1 }}
      onApply={(by) => edit((_, latest) => withPoolChange(latest, id, by))}
    />
  );
}

/** The totals that change in play, such as Endurance and power, and the conditions. Tap a total to change it. */
export function Trackers({ sheet, edit }: EditProps): JSX.Element {
  const [chosen, setChosen] = useState<Pool['id'] | 'condition' | 'rest' | 'pray'>();
  const conditionButton = useRef<HTMLButtonElement>(null);
  const outcome = outcomeOf(sheet);
  const isCleric = sheet.skills.line(PIETY).level > 0;
  const canPray = sheet.skills.line(PRAYER.skill).level > 0;
  const pools = poolsOf(sheet).filter(({ id, now }) => id !== 'ritual' || now || isCleric || canPray);
  const changing = pools.find(({ id }) => id === chosen)?.id;
  const isDamage = ({ id }: Pool): boolean => id in outcome.outputs;
  const power = pools.find(({ id }) => id === 'power')?.now ?? 0;
  const { source, play } = sheet.character;
  const canRest = hasUseForRest(play) && !stateOf(sheet).includes('dead');
  const far = source && FAR_SOURCES[source];
  const toggling = (id: typeof chosen): JSX.IntrinsicElements['button'] => ({
    'aria-pressed': id === chosen,
    onClick: () => setChosen(id === chosen ? undefined : id),
  });

  function gauge(pool: Pool): JSX.Element | false {
    const { id, now = 0, most } = pool;
    const isOut = now < 0 || (now === 0 && isDamage(pool));
    return (
      most !== undefined && (
        <button key={id} type="button" data-pool={id} {...toggling(id)}>
          <span>{POOL_NAMES[id]}</span> <b class={isOut ? 'over' : undefined}>{formatNumber(now)}</b>{' '}
          <small>
            of {isDamage(pool) ? <Output of={outcome} name={id} /> : most}
            {isDamage(pool) && ` ${id.toUpperCase()}`}
          </small>
          <i style={{ '--share': `${Math.max(0, now / (most || 1)) * 100}%` }} />
        </button>
      )
    );
  }

  function closeConditionForm(): void {
    setChosen(undefined);
    conditionButton.current?.focus();
  }

  return (
    <section class="calculator plain trackers" aria-label="Damage and points">
      <div class="pools" aria-live="polite">
        <div class="gauges">{pools.map(gauge)}</div>
        <div class="others">
          {(canRest || chosen === 'rest') && <Button label="Rest" class="quiet" {...toggling('rest')} />}
          {canPray && <Button label="Pray" class="quiet" {...toggling('pray')} />}
          <button type="button" ref={conditionButton} class="quiet" {...toggling('condition')}>
            Add a condition
          </button>
          <Conditions sheet={sheet} edit={edit} />
        </div>
      </div>
      <Owed sheet={sheet} edit={edit} />
      {chosen === 'rest' && <Rest sheet={sheet} edit={edit} />}
      {chosen === 'pray' && <Pray sheet={sheet} edit={edit} />}
      {chosen === 'condition' && <ConditionForm sheet={sheet} edit={edit} onDone={closeConditionForm} />}
      {changing && <PoolField key={changing} id={changing} edit={edit} />}
      {far && (changing === 'power' || play.source?.isFar) && (
        <Checkbox
          name="far"
          label={`Far from my ${source}`}
          hint={far}
          value={play.source?.isFar ?? false}
          onChange={(isFar) => edit((character) => withSourceFar(character, isFar))}
        />
      )}
      {power < 0 && (
        <p class="aside">
          <a href={url(`/tools/negative-power/?deficit=${-power}`)}>Negative power</a>
        </p>
      )}
    </section>
  );
}
