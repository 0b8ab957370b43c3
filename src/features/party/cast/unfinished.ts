// A casting that has been paid for but has not yet reached its targets. The tab keeps it, so that a reload does not waste it.

import { useLayoutEffect } from 'preact/hooks';
import { readJson, SESSION, writeIfPossible } from '../../../lib/storage/index.ts';
import type { UsedPower } from '../../../rules/party/power-effects.ts';

interface Unfinished {
  /** The ids of the caster and the power. */
  caster: string;
  power: string;
  /** The roll in words. */
  message: string;
  used: UsedPower;
  /** The time of the log's last entry. If that is undone, so may the payment be. */
  time: number | undefined;
}

export const readUnfinished = (): Partial<Unfinished> => Object(readJson(SESSION, 'party-draft:paid'));

/** Keeps a casting for as long as it is on the screen. */
export function useUnfinished(casting: Unfinished | undefined): void {
  const text = JSON.stringify(casting ?? null);
  useLayoutEffect(() => {
    writeIfPossible(SESSION, 'party-draft:paid', text);
    return () => void writeIfPossible(SESSION, 'party-draft:paid', 'null');
  }, [text]);
}
