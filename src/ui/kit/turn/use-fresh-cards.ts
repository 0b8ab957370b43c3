import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Reader } from '../../../lib/query/reader.ts';
import { setQuery, without } from '../../../lib/query/store.ts';
import type { OwnState, RollableOutcome } from '../model.ts';

const TYPED_KEYS = ['card-times', 'card-plus'];

/**
 * A card serves one casting. When the reader makes a new roll, at `time`, this puts back the cards that were drawn, and
 * clears the numbers of a typed card if the last roll was paid for by them.
 */
export function useFreshCards(
  read: Reader,
  { attempt, cards }: RollableOutcome,
  time: number | undefined,
  isSuccess = false,
): void {
  const last = useRef({ time, usedTyped: false });
  useLayoutEffect(() => {
    if (time === undefined) return;
    const isNew = time !== last.current.time;
    const isStale = isNew && last.current.usedTyped;
    const keys = [...(isNew ? (cards?.keys ?? []) : []), ...(isStale ? TYPED_KEYS : [])];
    // A panel on a character's sheet keeps its own inputs.
    const change = (read.fields.get('card-times') as OwnState | undefined)?.change ?? setQuery;
    if (keys.length > 0) change(without(keys));
    const usesTyped = isSuccess && attempt.funding?.power !== undefined;
    last.current = { time, usedTyped: !isStale && (usesTyped || (!isNew && last.current.usedTyped)) };
  });
}
