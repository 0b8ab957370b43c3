// A roll that is still to be paid for. The tab keeps it, so that a reload does not lose its cost.

import type { Query } from '../../../lib/query/fields.ts';
import { readJson, SESSION, writeIfPossible } from '../../../lib/storage/best-effort.ts';
import type { HeldRoll } from './use-roll.ts';

interface Unpaid {
  roll: HeldRoll;
  /** The panel's inputs with any cards drawn. Where the address holds the inputs, these are the cards alone. */
  inputs: Query;
}

/** `panel` is the name that the panel's reader gives as `keptAs`. */
export function readUnpaid(panel: string | undefined): Partial<Unpaid> {
  return Object(panel && readJson(SESSION, `unpaid:${panel}`));
}

export function writeUnpaid(panel: string, unpaid: Unpaid | null): void {
  writeIfPossible(SESSION, `unpaid:${panel}`, JSON.stringify(unpaid));
}

/** The inputs of the unpaid roll that a panel starts with. A panel that may not resume forgets that roll. */
export function resumedInputs(panel: string, mayResume: boolean): Query | undefined {
  if (!mayResume) writeUnpaid(panel, null);
  return readUnpaid(panel).inputs;
}
