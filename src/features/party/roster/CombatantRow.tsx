import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../../ui/kit/Button.tsx';
import { conditionText } from '../../saved-characters/wording.ts';
import { affecting } from '../changes.ts';
import { idOf, type PartyRow, type RowPool } from '../rows.ts';
import { absentText, chiefNumbers, statBlock, statusText } from '../wording.ts';
import { PoolFigure, Pools } from './Pools.tsx';
import { RowActions, type RowProps, RowStarts } from './RowActions.tsx';

/** Whether a closed row shows a pool: what every blow takes from, what its powers are paid in, and lost willpower. */
function isChief(row: PartyRow, { id, now, most }: RowPool): boolean {
  const has = (kind: string): boolean => row.powers.some((power) => power.kind === kind);
  const isShown = { wdp: now < most || has('talent'), power: has('spell'), ritual: has('invocation'), shield: false };
  return id === 'edp' || id === 'bdp' || isShown[id];
}

/** One combatant. It is drawn again only when its own numbers change, which keeps a long list quick. */
export function CombatantRow(props: RowProps): JSX.Element {
  const { state, row } = props;
  const [open, setOpen] = useState<{ pool: string | undefined }>();
  /** A tap on a pool's figure opens the row at that pool. */
  function toggle({ target }: MouseEvent): void {
    setOpen(open ? undefined : { pool: (target as Element).closest<HTMLElement>('[data-pool]')?.dataset.pool });
  }
  return useMemo(
    () => (
      <li class="combatant" data-status={row.status} data-open={open ? true : undefined}>
        <button type="button" class="opener" aria-expanded={Boolean(open)} onClick={toggle}>
          <span class="name">
            <b>{row.name}</b> <small class="over">{statusText(row)}</small>{' '}
          </span>
          {row.pools
            .filter((pool) => !open && isChief(row, pool))
            .map((pool) => (
              <PoolFigure key={pool.id} {...pool} />
            ))}
        </button>
        {open && <Pools state={state} row={row} first={open.pool} />}
        <p class="numbers">
          {chiefNumbers(row).map(([label, value], at) => (
            <span key={at}>
              {label} <b>{value}</b>{' '}
            </span>
          ))}
          {absentText(row) && <span class="over">{absentText(row)}.</span>}
        </p>
        {row.harm.conditions.map((condition) => (
          <Button
            key={condition.name}
            label={`${conditionText(condition)} ×`}
            class="condition"
            aria-label={`Remove ${conditionText(condition)} from ${row.name}`}
            onClick={() => state.act(() => affecting(state.rowOf(idOf(row)), { remove: [condition.name] }))}
          />
        ))}
        {open && <RowStarts {...props} />}
        {/* A closed row has its stat block too, for printing. */}
        <div class="six-lines">
          {statBlock(row).map(([heading, text], at) => (
            <p key={at}>
              <b>{heading}:</b> {text}
            </p>
          ))}
        </div>
        {open && <RowActions {...props} />}
      </li>
    ),
    [row, open, !props.start],
  );
}
