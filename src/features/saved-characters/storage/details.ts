// What is stored beside a character: its dates and its history.
import * as z from 'zod/mini';
import {
  dropOldestHistory,
  type HasStorage,
  idsIn,
  readItem,
  readJson,
  writeItem,
} from '../../../lib/storage/index.ts';
import type { KeyName } from '../../../lib/storage/keys.ts';
import { STORE_LIMITS } from './format.ts';
import { type History, historySchema } from './history.ts';

/** Times are in epoch milliseconds. A character saved by an early release has no details. */
const detailsSchema = z.partial(z.object({ changed: z.number(), deleted: z.number(), wasActive: z.boolean() }));
export type Details = z.infer<typeof detailsSchema>;

export function readDetails(store: HasStorage, id: string): Details {
  return detailsSchema.safeParse(readJson(store, `details:${id}`)).data ?? {};
}

export function readHistory(store: HasStorage, id: string): History | undefined {
  return historySchema.safeParse(readJson(store, `history:${id}`)).data;
}

/** Stores something that a character can do without. If it does not fit, its outdated value is removed. */
function writeIfRoom(store: HasStorage, name: KeyName, value: object): void {
  try {
    writeItem(store, name, JSON.stringify(value));
  } catch {
    writeItem(store, name, null);
  }
}

export function writeDetails(store: HasStorage, id: string, details: Details): void {
  writeIfRoom(store, `details:${id}`, details);
}

export function writeHistory(store: HasStorage, id: string, history: History): void {
  if (history.undo.length + history.redo.length > 0) writeIfRoom(store, `history:${id}`, history);
  else writeItem(store, `history:${id}`, null);
  const sizeOf = (each: string): number => readItem(store, `history:${each}`)?.length ?? 0;
  const total = (): number => idsIn(store, 'history:').reduce((size, each) => size + sizeOf(each), 0);
  while (total() > STORE_LIMITS.allHistories) dropOldestHistory(store);
}
