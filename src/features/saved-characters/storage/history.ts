import * as z from 'zod/mini';
import { STORE_LIMITS } from './format.ts';

/** At `offset` in the character's text, `after` replaced `before`. */
const stretchSchema = z.object({ offset: z.int(), before: z.string(), after: z.string() });

/** One change: a stretch of text, and then any `more`. `time` is in epoch milliseconds. */
const patchSchema = z.extend(stretchSchema, {
  time: z.number(),
  /** What the player did, where the difference alone would not say. */
  name: z.optional(z.string()),
  more: z.optional(z.array(stretchSchema)),
});

export const historySchema = z.object({
  /** The character's current text, to which the patches apply. */
  text: z.string(),
  /** In both lists, the next patch to apply is the last. */
  undo: z.array(patchSchema),
  redo: z.array(patchSchema),
});

type Stretch = z.infer<typeof stretchSchema>;
type Patch = z.infer<typeof patchSchema>;
export type History = z.infer<typeof historySchema>;
export type Direction = 'undo' | 'redo';

export const newHistory = (text: string): History => ({ text, undo: [], redo: [] });

/** A purchase changes a list and the receipts, which lie far apart. So the text is compared in parts, split here. */
const PART_STARTS = /(?=,"(?:rolls|outfit|receipts|allowed)":)/;

function stretchBetween(before: string, after: string, start: number): Stretch {
  const shorter = Math.min(before.length, after.length);
  let offset = 0;
  let tail = 0;
  while (offset < shorter && before[offset] === after[offset]) offset++;
  while (offset + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middle = (text: string): string => text.slice(offset, text.length - tail);
  return { offset: start + offset, before: middle(before), after: middle(after) };
}

function patchBetween(before: string, after: string, { time, name }: Pick<Patch, 'time' | 'name'>): Patch {
  const [old, fresh] = [before.split(PART_STARTS), after.split(PART_STARTS)];
  const stretches = fresh.flatMap((part, at) =>
    part === old[at] ? [] : stretchBetween(old[at] ?? '', part, fresh.slice(0, at).join('').length),
  );
  const [first = stretchBetween(before, after, 0), ...more] = old.length === fresh.length ? stretches : [];
  return { time, ...(name && { name }), ...first, ...(more.length > 0 && { more }) };
}

const stretchesOf = (patch: Patch): Stretch[] => [patch, ...(patch.more ?? [])];

/** Drops the oldest patches that are past the limits. The newest is kept whatever its size. */
function withinLimits(patches: Patch[]): Patch[] {
  let size = 0;
  const tooOld = patches.findLastIndex((patch) => {
    for (const { before, after } of stretchesOf(patch)) size += before.length + after.length;
    return size > STORE_LIMITS.historySize;
  });
  return patches.slice(Math.min(tooOld + 1, patches.length - 1)).slice(-STORE_LIMITS.historySteps);
}

/** Adds the change that leads to this text, if it is one. What was undone can then no longer be redone. */
export function withChange(history: History, text: string, name?: string): History {
  if (text === history.text) return history;
  const patch = patchBetween(history.text, text, { time: Date.now(), name });
  return { text, undo: withinLimits([...history.undo, patch]), redo: [] };
}

/** Undoes or redoes one change. If there is none, it returns the same history. */
export function undoneOrRedone(history: History, direction: Direction): History {
  const { text, undo, redo } = history;
  const next = history[direction].at(-1);
  if (!next) return history;
  const replaced = (whole: string, offset: number, old: string, fresh: string): string =>
    whole.slice(0, offset) + fresh + whole.slice(offset + old.length);
  const back = (whole: string, { offset, before, after }: Stretch): string => replaced(whole, offset, after, before);
  const on = (whole: string, { offset, before, after }: Stretch): string => replaced(whole, offset, before, after);
  return direction === 'undo'
    ? { text: stretchesOf(next).reduceRight(back, text), undo: undo.slice(0, -1), redo: [...redo, next] }
    : { text: stretchesOf(next).reduce(on, text), undo: [...undo, next], redo: redo.slice(0, -1) };
}

/**
 * The same changes, with the same times and names, between texts that have each been passed through `rewrite`. A history whose
 * current text needs no rewriting is returned as it is.
 */
export function rewritten(history: History, rewrite: (text: string) => string): History {
  const text = rewrite(history.text);
  function patchesTowards(direction: Direction): Patch[] {
    let rest = history;
    let near = text;
    const patches = history[direction].toReversed().map((old) => {
      rest = undoneOrRedone(rest, direction);
      const far = rewrite(rest.text);
      const patch = direction === 'undo' ? patchBetween(far, near, old) : patchBetween(near, far, old);
      near = far;
      return patch;
    });
    return patches.reverse();
  }
  return text === history.text ? history : { text, undo: patchesTowards('undo'), redo: patchesTowards('redo') };
}
