import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';

/** Renames each named folder from `stage` into `parent`, all or none. What they replace is left in `stage`. */
export function swapIn(parent: string, names: string[], stage: string): void {
  const moves = names.flatMap((name) => {
    const target = join(parent, name);
    const arrival = { from: join(stage, name), to: target };
    return existsSync(target) ? [{ from: target, to: join(stage, `${name}.old`) }, arrival] : [arrival];
  });
  let done = 0;
  try {
    for (const { from, to } of moves) {
      renameSync(from, to);
      done++;
    }
  } catch (error) {
    for (const { from, to } of moves.slice(0, done).reverse()) renameSync(to, from);
    throw error;
  }
}
