import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatNumber, signed } from '../../../lib/text.ts';
import type { PoolId } from '../../../rules/party/combatant.ts';
import { DAMAGE_POOLS, type Effect } from '../../../rules/party/harm.ts';
import { clamp } from '../../../rules/rounding.ts';
import { AmountField } from '../../../ui/kit/AmountField.tsx';
import { Button } from '../../../ui/kit/Button.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { POOL_NAMES } from '../../saved-characters/wording.ts';
import { affecting } from '../changes.ts';
import { idOf, type Row } from '../rows.ts';
import { absentText, chiefNumbers, statBlock, statusText } from '../wording.ts';
import { RowActions, type RowProps } from './RowActions.tsx';

const QUICK_AMOUNTS = [1, 2, 3, 5, 10];

interface PoolProps {
  row: Row;
  id: PoolId;
  isChosen: boolean;
  onClick: () => void;
}

function PoolButton({ row, id, isChosen, onClick }: PoolProps): JSX.Element {
  const pool = row.combatant.pools[id];
  if (!pool) return <span class="pool" />;
  const { now, most } = pool;
  const label = `${POOL_NAMES[id]} ${formatNumber(now)}/${most}, ${row.name}`;
  return (
    <button type="button" class="pool" data-pool={id} aria-label={label} aria-expanded={isChosen} onClick={onClick}>
      <small>{POOL_NAMES[id]}</small> <b class={now <= 0 ? 'over' : undefined}>{formatNumber(now)}</b>
      <small>/{most}</small>
      <i style={{ width: `${clamp(now / (most || 1), 0, 1) * 100}%` }} />
    </button>
  );
}

/** The usual amounts take one tap, and any other is typed. */
function PoolChanger({ id, change }: { id: PoolId; change: (by: number) => void }): JSX.Element {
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

/** One combatant. It is drawn again only when its own numbers change, which keeps a long list quick. */
export function CombatantRow(props: RowProps): JSX.Element {
  const { state, row } = props;
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<PoolId>();
  return useMemo(() => {
    const { name, status, combatant } = row;
    const affect = (effect: Effect): boolean => state.act(() => affecting(state.rowOf(idOf(row)), effect));
    const poolButton = (id: PoolId): JSX.Element => (
      <PoolButton
        key={id}
        row={row}
        id={id}
        isChosen={id === chosen}
        onClick={() => setChosen(id === chosen ? undefined : id)}
      />
    );
    const otherPools = (['power', 'shield'] as const).filter((id) => isOpen && id in combatant.pools);
    const isChanging = chosen && [...DAMAGE_POOLS, ...otherPools].includes(chosen);
    return (
      <li class="combatant" data-status={status} data-open={isOpen || undefined}>
        <div class="head">
          <button type="button" class="name" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <b>{name}</b> {statusText(row) && <small class="over">{statusText(row)}</small>}
          </button>
          {DAMAGE_POOLS.map(poolButton)}
        </div>
        <p class="numbers">
          {chiefNumbers(row).map(([label, value], at) => (
            <span key={at}>
              {label} <b>{value}</b>{' '}
            </span>
          ))}
        </p>
        {!isOpen && absentText(row) && <p class="numbers over screen-only">{absentText(row)}.</p>}
        {otherPools.length > 0 && <p class="marks other-pools">{otherPools.map(poolButton)}</p>}
        {isChanging && <PoolChanger key={chosen} id={chosen} change={(by) => affect({ lose: { [chosen]: -by } })} />}
        {combatant.conditions.length > 0 && (
          <p class="marks">
            {combatant.conditions.map((text) => (
              <Button
                key={text}
                label={`${text} ×`}
                class="condition"
                aria-label={`Remove ${text} from ${name}`}
                onClick={() => affect({ remove: [text] })}
              />
            ))}
          </p>
        )}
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
  }, [row, isOpen, chosen]);
}
