import type { RouteHandlerCallbackOptions, RouteMatchCallbackOptions } from 'workbox-core';
import { createPartialResponse } from 'workbox-range-requests';
import { registerRoute } from 'workbox-routing';
import {
  fetchInventory,
  INVENTORY_FILE,
  isHashed,
  isPackPath,
  type KeepRequest,
  OFFLINE_PAGE,
  storedAddress,
} from '../inventory.ts';
import { cacheFiles, deleteOldCaches, updateVisitedFiles } from './caching.ts';
import { copyInUse, packedFile } from './packed.ts';
import { type ExtendableEvent, ROOT, VERSION, worker } from './scope.ts';
import { cacheFirst, networkIfQuick, networkOr } from './strategies.ts';
import { checkForUpdate, freshTabs, isOutdated, updateCopy } from './updates.ts';

/** Brings all that is stored up to this worker's build. If that fails, the old worker and its files stay in use. */
async function install(): Promise<void> {
  const inventory = await fetchInventory(ROOT);
  if (inventory.version !== VERSION) throw new Error('The site is part-way through a deploy.');
  await updateVisitedFiles(inventory);
  if (await copyInUse()) await updateCopy(inventory);
  await worker.skipWaiting();
}

/** Stores what a page asks for. A failure loses nothing, and the next page asks again. */
async function keep({ files, needsAllScripts }: KeepRequest): Promise<void> {
  const copy = await copyInUse();
  if (copy?.isWhole) return;
  // Of the other files that a page has loaded, only those that can never be out of date are kept.
  await cacheFiles(files.filter((url) => storedAddress(url).endsWith('/') || isHashed(url.slice(ROOT.length))));
  if (needsAllScripts && !copy) await updateCopy(await fetchInventory(ROOT));
}

/** Safari plays a sound or a film only if it is given the range that it asked for. */
async function respondWithRange(request: Request, packed: Response | undefined): Promise<Response> {
  // The request is passed on as it came, because a copy of it would lose its Range header.
  if (!packed) return fetch(request);
  const fromPack = (): Promise<Response> => createPartialResponse(request, packed);
  return (await isOutdated()) ? fetch(request).catch(fromPack) : fromPack();
}

/** Whether the worker handles a request. The inventory and the packs must come from the network. */
function isHandled({ url }: RouteMatchCallbackOptions): boolean {
  const path = url.href.slice(ROOT.length);
  return url.href.startsWith(ROOT) && path !== INVENTORY_FILE && !isPackPath(path);
}

async function respondWithFile(handlerOptions: RouteHandlerCallbackOptions): Promise<Response> {
  const { url, request } = handlerOptions;
  const address = storedAddress(url.href);
  const packed = await packedFile(address);
  if (request.headers.has('range')) return respondWithRange(request, packed);
  if (isHashed(address.slice(ROOT.length))) return packed ?? cacheFirst.handle(handlerOptions);
  if (!packed) return networkIfQuick(handlerOptions);
  return (await isOutdated()) ? networkOr(packed, request) : packed;
}

async function offlinePage(): Promise<Response | undefined> {
  return (await packedFile(ROOT + OFFLINE_PAGE)) ?? caches.match(ROOT + OFFLINE_PAGE);
}

async function respondWithPage(handlerOptions: RouteHandlerCallbackOptions): Promise<Response> {
  const { url, request, event } = handlerOptions;
  const { resultingClientId: tab = '' } = event as ExtendableEvent;
  const address = storedAddress(url.href);
  const packed = await packedFile(address);
  if (address !== url.origin + url.pathname && (packed ?? (await caches.match(address)))) {
    return Response.redirect(address + url.search);
  }
  const isOld = await isOutdated();
  event.waitUntil(checkForUpdate(tab));
  if (packed && !isOld) return packed;
  const response = packed
    ? await networkOr(packed, request)
    : await networkIfQuick(handlerOptions).catch(() => offlinePage());
  if (response !== packed) freshTabs.add(tab);
  return response ?? Response.error();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim().then(deleteOldCaches)));
worker.addEventListener('message', (event) => event.waitUntil(keep(event.data).catch(() => {})));
registerRoute(isHandled, (options) =>
  (options.request.mode === 'navigate' ? respondWithPage : respondWithFile)(options),
);
