import { LOCAL, readJson, writeIfPossible } from '../../../lib/storage/index.ts';

export const MOST_ROLLS = 100;
export const KEPT_HOURS = 24;
/** A panel sends this when it has logged a roll. */
export const LOG_EVENT = 'roll-logged';
const HOUR_MS = 3_600_000;

export interface LoggedRoll {
  /** When it was rolled, in epoch milliseconds. This also identifies it. */
  time: number;
  text: string;
  /** Every tab sees this, so one that holds a copy of the roll cannot pay for it again. */
  isPaid?: boolean;
}

/** The rolls that could not be stored. They last as long as the page. */
let unsaved: LoggedRoll[] | undefined;

export const isRecent = (time: number): boolean => time > Date.now() - KEPT_HOURS * HOUR_MS;

/** The recent rolls of every tab, oldest first. Anything in storage that is not a roll is left out. */
export function readLog(): LoggedRoll[] {
  const rolls = unsaved ?? readJson(LOCAL, 'rolls:1');
  return Array.isArray(rolls) ? rolls.filter((roll) => typeof roll?.text === 'string' && isRecent(roll.time)) : [];
}

export const isLogSaved = (): boolean => unsaved === undefined;

const loggedAt = (time: number): LoggedRoll | undefined => readLog().find((roll) => roll.time === time);

export const wasPaid = (time: number): boolean => loggedAt(time)?.isPaid === true;

/** Adds a roll, or updates the one of the same time. A roll with no text is taken out. */
export function logRoll(changes: Partial<LoggedRoll> & { time: number }): void {
  const roll = { text: '', ...loggedAt(changes.time), ...changes };
  const rolls = [...readLog().filter(({ time }) => time !== roll.time), ...(roll.text ? [roll] : [])]
    .sort((first, second) => first.time - second.time)
    .slice(-MOST_ROLLS);
  unsaved = writeIfPossible(LOCAL, 'rolls:1', JSON.stringify(rolls)) ? undefined : rolls;
}
