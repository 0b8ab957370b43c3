// A casting that has been rolled but has not yet reached its targets. The tab keeps it, so that a reload does not waste it.

import { useLayoutEffect } from 'preact/hooks';
import type { Query } from '../../../lib/query/fields.ts';
import { readJson, SESSION, writeIfPossible } from '../../../lib/storage/index.ts';
import type { UsedPower } from '../../../rules/party/power-effects.ts';
import type { HeldRoll } from '../../../ui/kit/turn/use-roll.ts';

/** What is kept at each stage, beside the ids of the caster and the power. */
interface Stages {
  /** The roll, and the panel's inputs with any cards drawn. */
  unpaid: { roll: HeldRoll; inputs: Query };
  /** The roll in words, and the time of the log's last entry. If that is undone, so may the payment be. */
  paid: { message: string; used: UsedPower; time: number | undefined };
}

type Kept<Stage extends keyof Stages> = Stages[Stage] & { caster: string; power: string };

export const readUnfinished = <Stage extends keyof Stages>(stage: Stage): Partial<Kept<Stage>> =>
  Object(readJson(SESSION, `party-draft:${stage}`));

/** Keeps a casting for as long as it is on the screen. */
export function useUnfinished<Stage extends keyof Stages>(stage: Stage, kept: Kept<Stage> | undefined): void {
  const text = JSON.stringify(kept ?? null);
  useLayoutEffect(() => {
    writeIfPossible(SESSION, `party-draft:${stage}`, text);
    return () => void writeIfPossible(SESSION, `party-draft:${stage}`, 'null');
  }, [text]);
}
