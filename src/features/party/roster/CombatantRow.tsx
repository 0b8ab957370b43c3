import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatNumber, signed } from '../../../lib/text.ts';
import type { Effect } from '../../../rules/party/harm.ts';
import { clamp } from '../../../rules/rounding.ts';
import { AmountField } from '../../../ui/kit/AmountField.tsx';
import { Button } from '../../../ui/kit/Button.tsx';
import { conditionText } from '../../saved-characters/rest/wording.ts';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { POOL_NAMES } from '../../saved-characters/wording.ts';
import { affecting, changingPool } from '../changes.ts';
import { idOf, type PartyRow, type RowPool } from '../rows.ts';
import { absentText, chiefNumbers, statBlock, statusText } from '../wording.ts';
import { RowActions, type RowProps, RowStarts } from './RowActions.tsx';

const QUICK_AMOUNTS = [1, 2, 3, 5, 10];

interface PoolProps {
  row: PartyRow;
  pool: RowPool;
  isChosen: boolean;
  onClick: () => void;
}

function PoolButton({ row, pool: { id, now, most }, isChosen, onClick }: PoolProps): JSX.Element {
  const label = `${POOL_NAMES[id]} ${formatNumber(now)}/${most}, ${row.name}`;
  return (
    <button type="button" class="pool" data-pool={id} aria-label={label} aria-expanded={isChosen} onClick={onClick}>
      <small>{POOL_NAMES[id]}</small> <b class={now <= 0 ? 'over' : undefined}>{formatNumber(now)}</b>
      {now !== most && <small>/{most}</small>}
      <i style={{ width: `${clamp(now / (most || 1), 0, 1) * 100}%` }} />
    </button>
  );
}

/** The usual amounts take one tap, and any other is typed. */
function PoolChanger({ id, change }: { id: RowPool['id']; change: (by: number) => void }): JSX.Element {
  const name = POOL_NAMES[id];
  const quick = useRef<HTMLDivElement>(null);
  // Under a row at the foot of the screen, the amounts would open out of sight.
  useLayoutEffect(() => {
    quick.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div class="changer">
      <div ref={quick} class="quick">
        {[-1, 1].flatMap((sign) =>
          QUICK_AMOUNTS.map((amount) => (
            <Button
              key={sign * amount}
              label={signed(sign * amount)}
              aria-label={`${signed(sign * amount)} ${name}`}
              onClick={() => change(sign * amount)}
            />
          )),
        )}
      </div>
      <AmountField
        max={LIMITS.points}
        name="amount"
        label={`Or change ${name} by`}
        buttons={{ Lose: -1, Gain: 1 }}
        onApply={change}
      />
    </div>
  );
}

/** Whether a closed row shows a pool: what every blow takes from, what its powers are paid in, and lost willpower. */
function isChief(row: PartyRow, { id, now, most }: RowPool): boolean {
  const has = (kind: string): boolean => row.powers.some((power) => power.kind === kind);
  const isShown = {
    edp: true,
    bdp: true,
    wdp: now < most || has('talent'),
    power: has('spell'),
    ritual: has('invocation'),
    shield: false,
  };
  return isShown[id];
}

/** One combatant. It is drawn again only when its own numbers change, which keeps a long list quick. */
export function CombatantRow(props: RowProps): JSX.Element {
  const { state, row } = props;
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<RowPool['id']>();
  return useMemo(() => {
    const { name, status, harm } = row;
    const affect = (effect: Effect): boolean => state.act(() => affecting(state.rowOf(idOf(row)), effect));
    const poolButton = (pool: RowPool): JSX.Element => (
      <PoolButton
        key={pool.id}
        row={row}
        pool={pool}
        isChosen={pool.id === chosen}
        onClick={() => setChosen(pool.id === chosen ? undefined : pool.id)}
      />
    );
    const pools = row.pools.filter((pool) => isOpen || pool.id === chosen || isChief(row, pool));
    const changing = pools.find(({ id }) => id === chosen);
    return (
      <li class="combatant" data-status={status} data-open={isOpen || undefined}>
        <div class="head">
          <button type="button" class="name opener" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <b>{name}</b> {statusText(row) && <small class="over">{statusText(row)}</small>}
          </button>
          <div class="pools">{pools.map(poolButton)}</div>
        </div>
        <p class="numbers">
          {chiefNumbers(row).map(([label, value], at) => (
            <span key={at}>
              {label} <b>{value}</b>{' '}
            </span>
          ))}
        </p>
        {!isOpen && absentText(row) && <p class="numbers over screen-only">{absentText(row)}.</p>}
        {changing && (
          <PoolChanger
            key={chosen}
            id={changing.id}
            change={(by) => state.act(() => changingPool(state.rowOf(idOf(row)), changing.id, by))}
          />
        )}
        {harm.conditions.length > 0 && (
          <p class="marks">
            {harm.conditions.map((condition) => (
              <Button
                key={condition.name}
                label={`${conditionText(condition)} ×`}
                class="condition"
                aria-label={`Remove ${conditionText(condition)} from ${name}`}
                onClick={() => affect({ remove: [condition.name] })}
              />
            ))}
          </p>
        )}
        {isOpen && <RowStarts {...props} />}
        {/* A closed row has its stat block too, for printing. */}
        <div class="six-lines">
          {statBlock(row).map(([heading, text], at) => (
            <p key={at}>
              <b>{heading}:</b> {text}
            </p>
          ))}
        </div>
        {isOpen && <RowActions {...props} affect={affect} />}
      </li>
    );
  }, [row, isOpen, chosen, !props.start]);
}
