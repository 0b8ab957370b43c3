// A power that is paid for but has not yet reached its targets. The tab keeps it, so that a reload does not waste it.

import { useLayoutEffect } from 'preact/hooks';
import { readJson, SESSION, writeIfPossible } from '../../../lib/storage/index.ts';
import type { UsedPower } from '../../../rules/party/power-effects.ts';

const KEY = 'party-draft:paid';

export interface PaidPower {
  /** The ids of the caster and the power. */
  caster: string;
  power: string;
  /** The time of the log's last entry. If that is undone, so may the payment be. */
  time: number | undefined;
  /** The roll in words. */
  message: string;
  used: UsedPower;
}

export const readPaidPower = (): Partial<PaidPower> => Object(readJson(SESSION, KEY));

/** Keeps a paid power for as long as it is on the screen. */
export function useKeptPower(paid: PaidPower | undefined): void {
  const text = JSON.stringify(paid ?? null);
  useLayoutEffect(() => {
    writeIfPossible(SESSION, KEY, text);
    return () => void writeIfPossible(SESSION, KEY, 'null');
  }, [text]);
}
