// Draws chat cards on a thread of its own. On the main thread, each would wait its turn behind the pages.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parentPort } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Card } from '../features/sharing/card/card.build.ts';
import { paint } from '../features/sharing/card/painter.build.ts';

/** The drawing itself is done in Node's pool of threads, which also reads and writes every file. */
const POOL_THREADS = 4;

// One core, and one thread of the pool, are left for the pages.
const limit = pLimit(Math.max(1, Math.min(availableParallelism(), POOL_THREADS) - 1));

parentPort?.on('message', async ([card, path]: [Card, string]) => {
  writeFileSync(path, await limit(paint, card));
  parentPort?.postMessage(path);
});
