import { counted } from '../../lib/text.ts';
import type { Guide } from '../../schema/index.ts';
import type { Dice } from '../../schema/table.ts';
import { formatDice } from '../dice/dice.ts';
import { rowFor } from '../lookup.ts';
import { step, type Worked, worked } from '../working.ts';

export const TRANSFER_RULE = '/guide/rules/magic/#transferring-power';
export const TRANSFER_GROUP = { points: 35, seconds: 30 };

export interface Transfer {
  /** The receiver's save on 2d6 at each casting. */
  save: number;
  /** The willpower damage that the lender takes. */
  wdp: Dice;
  /** The points lent, rounded up to whole groups. */
  lent: number;
  seconds: number;
  /** The most that may be lent. For more than this, the table's last row is used. */
  limit: number;
}

export function powerTransfer(rows: Guide['power-transfer'], extra: number): Worked<Transfer> {
  const limit = rows.at(-1)?.power.ranges.at(-1)?.max ?? extra;
  const row = rowFor(rows, 'power', Math.min(extra, limit));
  if (!row) throw new Error(`The power transfer table has no row for ${extra}.`);
  const { points, seconds } = TRANSFER_GROUP;
  const groups = Math.ceil(extra / points);
  const value = { save: row.save, wdp: row.wdp, lent: groups * points, seconds: groups * seconds, limit };
  const saving = `By the table, a source with ${counted(extra, 'extra point')} keeps working on a roll of ${row.save} or less.`;
  const timing = `Power is lent ${points} points at a time, in ${seconds} seconds each, so ${value.lent} points take ${value.seconds} seconds.`;
  const loss = `The lender loses ${formatDice(row.wdp)} willpower points (WDP), rolled once.`;
  const rule = TRANSFER_RULE;
  return worked(value, step(rule, saving), step(rule, timing), step(rule, loss, 'transfer-willpower', 'transfer-dice'));
}
