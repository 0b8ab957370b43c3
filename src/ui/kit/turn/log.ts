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
}

/** The rolls that could not be stored. They last as long as the page. */
let unsaved: LoggedRoll[] | undefined;

/** The recent rolls of every tab, oldest first. Anything in storage that is not a roll is left out. */
export function readLog(): LoggedRoll[] {
  const rolls = unsaved ?? readJson(LOCAL, 'rolls:1');
  const since = Date.now() - KEPT_HOURS * HOUR_MS;
  return Array.isArray(rolls) ? rolls.filter((roll) => typeof roll?.text === 'string' && roll.time > since) : [];
}

export const isLogSaved = (): boolean => unsaved === undefined;

/** Adds a roll, or replaces the one of the same time. A roll with no text is taken out. */
export function logRoll(roll: LoggedRoll): void {
  const rolls = [...readLog().filter(({ time }) => time !== roll.time), ...(roll.text ? [roll] : [])]
    .sort((first, second) => first.time - second.time)
    .slice(-MOST_ROLLS);
  unsaved = writeIfPossible(LOCAL, 'rolls:1', JSON.stringify(rolls)) ? undefined : rolls;
}
