import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { formatNumber } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { isReligious, type Pool, poolsOf, withPoolChange } from '../../../rules/character/play.ts';
import { AmountField } from '../../../ui/kit/AmountField.tsx';
import { Output } from '../../../ui/kit/Results.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { POOL_NAMES } from '../../saved-characters/wording.ts';
import type { EditProps } from '../parts/controls.tsx';
import { ConditionForm, Conditions } from './Conditions.tsx';

/** The totals that change in play, such as Endurance and money, and the conditions. Tap a total to change it. */
export function Trackers({ sheet, edit }: EditProps): JSX.Element {
  const [chosen, setChosen] = useState<Pool['id'] | 'condition'>();
  const conditionButton = useRef<HTMLButtonElement>(null);
  const outcome = outcomeOf(sheet);
  const pools = poolsOf(sheet).filter(({ id, now }) => id !== 'ritual' || now || isReligious(sheet));
  const isDamage = ({ id }: Pool): boolean => id in outcome.outputs;
  const power = pools.find(({ id }) => id === 'power')?.now ?? 0;
  const toggling = (id: typeof chosen): JSX.IntrinsicElements['button'] => ({
    'aria-pressed': id === chosen,
    onClick: () => setChosen(id === chosen ? undefined : id),
  });

  function poolButton(pool: Pool): JSX.Element {
    const { id, now, most } = pool;
    const isOut = now !== undefined && (now < 0 || (now === 0 && isDamage(pool)));
    const share = most ? Math.max(0, (now ?? 0) / most) : 0;
    return (
      <button key={id} type="button" data-pool={id} disabled={now === undefined} {...toggling(id)}>
        <span>{POOL_NAMES[id]}</span>{' '}
        <b class={isOut ? 'over' : undefined}>{now === undefined ? '–' : formatNumber(now)}</b>{' '}
        {isDamage(pool) ? (
          <>
            <small>
              of <Output of={outcome} name={id} /> {id.toUpperCase()}
            </small>
            <i style={{ width: `${share * 100}%` }} />
          </>
        ) : (
          most !== undefined && <small>of {most}</small>
        )}
      </button>
    );
  }

  function closeConditionForm(): void {
    setChosen(undefined);
    conditionButton.current?.focus();
  }

  return (
    <section class="calculator plain trackers" aria-label="Damage, points and money">
      <div class="pools" aria-live="polite">
        <div class="damage">{pools.filter(isDamage).map(poolButton)}</div>
        <div class="others">
          {pools.filter((pool) => !isDamage(pool)).map(poolButton)}
          <button type="button" ref={conditionButton} class="add-condition" {...toggling('condition')}>
            Add a condition
          </button>
          <Conditions sheet={sheet} edit={edit} />
        </div>
      </div>
      {chosen === 'condition' && <ConditionForm sheet={sheet} edit={edit} onDone={closeConditionForm} />}
      {chosen && chosen !== 'condition' && (
        <AmountField
          max={LIMITS.points}
          key={chosen}
          name="amount"
          label={`Change ${POOL_NAMES[chosen]} by`}
          buttons={{ Lose: -1, Gain: 1 }}
          onApply={(by) => edit((_, latest) => withPoolChange(latest, chosen, by))}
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
