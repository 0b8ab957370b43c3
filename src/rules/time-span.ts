import { counted } from '../lib/text.ts';
import type { TimeUnit } from './powers/follow-up.ts';

/** The handbook's turn is one minute, made of 60 phases of one second. */
export const PHASES_IN_TURN = 60;
const HOUR = 60 * PHASES_IN_TURN;
const DAY = 24 * HOUR;
/** The books give no calendar, so a month is taken as 30 days. */
export const PHASES_IN: Record<TimeUnit, number> = { turn: PHASES_IN_TURN, hour: HOUR, day: DAY, month: 30 * DAY };

export type TimeUnits = TimeUnit | `${TimeUnit}s`;

const phasesOf = (unit: TimeUnits): number => PHASES_IN[unit.replace(/s$/, '') as TimeUnit];

/** An amount of time in another unit, such as days in hours. */
export const convertTime = (amount: number, from: TimeUnits, to: TimeUnits): number =>
  (amount * phasesOf(from)) / phasesOf(to);

/** Some phases as clock time, such as "1 hour 6 minutes". */
export function formatClock(phases: number): string {
  const { day, hour, turn } = PHASES_IN;
  const parts = {
    day: phases / day,
    hour: (phases % day) / hour,
    minute: (phases % hour) / turn,
    second: phases % turn,
  };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count >= 1 ? counted(Math.floor(count), unit) : []))
    .join(' ');
}
