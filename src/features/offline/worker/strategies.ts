import type { RouteHandlerCallbackOptions, WorkboxPlugin } from 'workbox-core';
import { CacheFirst, NetworkFirst, StaleWhileRevalidate } from 'workbox-strategies';
import { storedAddress } from '../inventory.ts';
import { isCacheable } from './caching.ts';
import { CACHE_NAME, type ExtendableEvent, worker } from './scope.ts';

/** How long to wait for the network before using the cache, and for how long after such a timeout not to wait at all. */
const NETWORK_TIMEOUT_MS = 300;
const CACHE_FIRST_PERIOD_MS = 60_000;
let slowUntil = 0;

const cacheRules: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => storedAddress(request.url),
  cacheWillUpdate: async ({ response }) => (isCacheable(response) ? response : null),
  cachedResponseWillBeUsed: async ({ request, cachedResponse }) => cachedResponse ?? caches.match(request),
};

const freshness: WorkboxPlugin = {
  // Hosts let a browser keep a page for minutes without asking.
  requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
  async fetchDidSucceed({ response, request }): Promise<Response> {
    const stored = response.status >= 500 && (await caches.match(storedAddress(request.url)));
    return stored || response;
  },
  async cachedResponseWillBeUsed({ cachedResponse, state }): Promise<Response | undefined> {
    if (state) state.shown = cachedResponse?.clone();
    return cachedResponse;
  },
  async cacheDidUpdate({ request, newResponse, event, state }): Promise<void> {
    if (!request.url.endsWith('/')) return;
    const { resultingClientId } = event as ExtendableEvent;
    const shown: Response | undefined = state?.shown;
    if (!shown || !resultingClientId || (await shown.text()) === (await newResponse.text())) return;
    (await worker.clients.get(resultingClientId))?.postMessage('changed');
  },
};

const options = { cacheName: CACHE_NAME, plugins: [cacheRules, freshness] };
const networkFirst = new NetworkFirst({ ...options, networkTimeoutSeconds: NETWORK_TIMEOUT_MS / 1000 });
const staleWhileRevalidate = new StaleWhileRevalidate(options);

export const cacheFirst = new CacheFirst({ cacheName: CACHE_NAME, plugins: [cacheRules] });

/** Answers from the network if it is quick, and otherwise from the cache. A page that proves to be outdated is told. */
export async function networkIfQuick(handlerOptions: RouteHandlerCallbackOptions): Promise<Response> {
  if (Date.now() < slowUntil) return staleWhileRevalidate.handle(handlerOptions);
  const timer = setTimeout(() => {
    slowUntil = Date.now() + CACHE_FIRST_PERIOD_MS;
  }, NETWORK_TIMEOUT_MS);
  return networkFirst.handle(handlerOptions).finally(() => clearTimeout(timer));
}

/** Answers from the network if it is quick, and otherwise with a file of the stored copy, which it never alters. */
export function networkOr(packed: Response, request: Request): Promise<Response> {
  async function fetched(): Promise<Response> {
    const response = await fetch(new Request(request, { cache: 'no-cache' }));
    // An answer that breaks off must not replace a whole one.
    if (response.status === 200) await response.clone().arrayBuffer();
    return response.status >= 400 ? packed : response;
  }
  const timeout = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, packed));
  return Promise.race([fetched().catch(() => packed), timeout]);
}
