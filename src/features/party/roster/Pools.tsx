import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber, signed } from '../../../lib/text.ts';
import { clamp } from '../../../rules/rounding.ts';
import { AmountField } from '../../../ui/kit/AmountField.tsx';
import { Button } from '../../../ui/kit/Button.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { POOL_NAMES } from '../../saved-characters/wording.ts';
import { changingPool } from '../changes.ts';
import type { StateProps } from '../parts.tsx';
import { idOf, type PartyRow, type RowPool } from '../rows.ts';

/** The usual losses take one tap, and any other change is typed. */
const QUICK_LOSSES = [-1, -2, -3, -5, -10];

export function PoolFigure({ id, now, most }: RowPool): JSX.Element {
  return (
    <span class="pool" data-pool={id}>
      <small>{POOL_NAMES[id]}</small> <b class={now <= 0 ? 'over' : undefined}>{formatNumber(now)}</b>
      {now !== most && <small>/{most}</small>} <i style={{ width: `${clamp(now / (most || 1), 0, 1) * 100}%` }} />
    </span>
  );
}

/** An opened row's pools, and the ways to change the chosen one. */
export function Pools({ state, row, first }: StateProps & { row: PartyRow; first: string | undefined }): JSX.Element {
  const [chosen, setChosen] = useState(first);
  const quick = useRef<HTMLDivElement>(null);
  const id = row.pools.find((pool) => pool.id === chosen)?.id;
  const change = (by: number): unknown => id && state.act(() => changingPool(state.rowOf(idOf(row)), id, by));
  // Under a row at the foot of the screen, the amounts would open out of sight.
  useLayoutEffect(() => void quick.current?.scrollIntoView({ block: 'nearest' }), [id]);
  return (
    <>
      <div class="button-row">
        {row.pools.map((pool) => (
          <button
            key={pool.id}
            type="button"
            aria-expanded={pool.id === id}
            onClick={() => setChosen(pool.id === id ? undefined : pool.id)}
          >
            <PoolFigure {...pool} />
          </button>
        ))}
      </div>
      {id && (
        <div key={id}>
          <div ref={quick} class="button-row">
            {QUICK_LOSSES.map((by) => (
              <Button
                key={by}
                label={signed(by)}
                aria-label={`${signed(by)} ${POOL_NAMES[id]}`}
                onClick={() => change(by)}
              />
            ))}
          </div>
          <AmountField
            max={LIMITS.points}
            name="amount"
            label={`Or change ${POOL_NAMES[id]} by`}
            buttons={{ Lose: -1, Gain: 1 }}
            onApply={change}
          />
        </div>
      )}
    </>
  );
}
