// The stored copy of the site: its packs, and a record of which are in use. Writing that record is the one step that
// replaces an old copy with a new one. The offline page and the worker both change the copy, one at a time.
import { packsCacheOf, urlsIn, visitedCaches } from './caches.ts';
import { downloadPacks } from './download.ts';
import { FORMAT, INVENTORY_FILE, type Inventory, OFFLINE_PAGE, type Pack, packPath, packsOf } from './inventory.ts';
import { hashOf } from './pack.ts';

export interface Copy extends Inventory {
  /** Whether the reader asked for the whole site. If not, only the core pack is stored. */
  isWhole: boolean;
  /** The build before's core pack, whose scripts a tab that is still open may ask for. */
  previous?: Pack;
}

export interface StoreOptions {
  /** Stores the whole site, and checks the packs that are there. Otherwise as much is stored as was before. */
  isAskedFor?: boolean;
  /** Is given the fraction of the copy that is there. */
  onProgress?: (fraction: number) => void;
  /** Runs once every pack has arrived, while the old copy is still in use. */
  onArrived?: () => Promise<void>;
}

/** Each change to the copy is announced on the channel of this name. */
export const channelOf = (root: string): string => packsCacheOf(root);

export const packsIn = (copy: Copy): Pack[] => (copy.isWhole ? packsOf(copy) : [copy.core]);

export const packsKeptBy = (copy: Copy): Pack[] => [...packsIn(copy), ...(copy.previous ? [copy.previous] : [])];

export async function storedCopy(root: string): Promise<Copy | undefined> {
  const response = await caches.match(root + INVENTORY_FILE, { cacheName: packsCacheOf(root) });
  const copy: Copy | undefined = await response?.json().catch(() => undefined);
  return copy?.format === FORMAT ? copy : undefined;
}

export async function missingPacks(root: string, copy: Copy): Promise<Pack[]> {
  const stored = await urlsIn(packsCacheOf(root));
  return packsIn(copy).filter((pack) => !stored.has(root + packPath(pack)));
}

/** A stored pack's content. One that has been damaged is deleted, so that the next update fetches it again. */
export async function readPack(root: string, pack: Pack): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const [url, cacheName] = [root + packPath(pack), packsCacheOf(root)];
  const response = await caches.match(url, { cacheName });
  if (!response) return undefined;
  const content = new Uint8Array(await response.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if ((await hashOf(content)) === pack.hash) return content;
  await (await caches.open(cacheName)).delete(url);
  return undefined;
}

async function deletePacksBut(root: string, kept: Pack[]): Promise<void> {
  const cache = await caches.open(packsCacheOf(root));
  const urls = new Set([INVENTORY_FILE, ...kept.map(packPath)].map((path) => root + path));
  for (const request of await cache.keys()) if (!urls.has(request.url)) await cache.delete(request);
}

async function putInUse(root: string, copy: Copy): Promise<void> {
  await (await caches.open(packsCacheOf(root))).put(root + INVENTORY_FILE, new Response(JSON.stringify(copy)));
  const channel = new BroadcastChannel(channelOf(root));
  channel.postMessage('');
  channel.close();
}

const downloadOf = (packs: Pack[]): number => packs.reduce((sum, { download }) => sum + download, 0);

/** Brings the copy up to an inventory, and downloads only the packs that it lacks. A failure leaves it as it was. */
export async function storeCopy(root: string, inventory: Inventory, options: StoreOptions = {}): Promise<void> {
  await navigator.locks.request(packsCacheOf(root), async () => {
    const old = await storedCopy(root);
    const isWhole = Boolean(options.isAskedFor || old?.isWhole);
    const previous = old?.core.hash === inventory.core.hash ? old.previous : old?.core;
    const copy: Copy = { ...inventory, isWhole, previous };
    if (options.isAskedFor) for (const pack of packsOf(copy)) await readPack(root, pack);
    const missing = await missingPacks(root, copy);
    if (missing.length === 0 && old?.version === copy.version && old.isWhole === isWhole) return;
    // What a failed try left of some other build would take room for nothing.
    await deletePacksBut(root, [...packsOf(copy), ...(old ? packsKeptBy(old) : [])]);
    const total = downloadOf(packsIn(copy));
    let left = downloadOf(missing);
    await downloadPacks(root, missing, await caches.open(packsCacheOf(root)), (count) => {
      left -= count;
      options.onProgress?.(1 - left / total);
    });
    await options.onArrived?.();
    await putInUse(root, copy);
    await deletePacksBut(root, packsKeptBy(copy));
  });
}

/** Removes all that is stored but the scripts and the offline page, which can then still say why a page is missing. */
export async function removeCopy(root: string): Promise<void> {
  await navigator.locks.request(packsCacheOf(root), async () => {
    const copy = await storedCopy(root);
    // Deleting comes first, because a full device may have no room for the record until then.
    for (const name of await visitedCaches(root)) {
      const cache = await caches.open(name);
      for (const { url } of await cache.keys()) {
        if (url !== root + OFFLINE_PAGE && !url.startsWith(`${root}_astro/`)) await cache.delete(url);
      }
    }
    await deletePacksBut(root, copy ? [copy.core] : []);
    if (copy) await putInUse(root, { ...copy, isWhole: false, previous: undefined });
  });
}
