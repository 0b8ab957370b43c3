// Keeps the files that a reader has visited, for a reader who has not stored the whole site.
import { visitedCaches, visitedUrls } from '../caches.ts';
import { storedCopy } from '../copy.ts';
import { type Inventory, isHashed, OFFLINE_PAGE, packsOf, storedAddress } from '../inventory.ts';
import { packedFile } from './packed.ts';
import { CACHE_NAME, isOwnFile, openPages, ROOT } from './scope.ts';

/** How many of the files that were stored last are fetched again after a deploy. */
const MOST_CARRIED_OVER = 200;

/** A script or stylesheet that a page names, or that a script imports before it can run. */
const NEEDED_BY_PAGE = /_astro\/([\w.-]+\.(?:js|css))/g;
const NEEDED_BY_SCRIPT = /(?:from|import)\s*"\.\/([\w.-]+\.js)"/g;

/** A file of tables has its build's fingerprint in its name, and is the same file in the next build without it. */
const withoutFingerprint = (url: string): string => url.replace(/\.[\da-f]+\.json$/, '.json');

export const isCacheable = (response: Response): boolean =>
  response.status === 200 && !response.redirected && isOwnFile(response.url);

/** The files without which a page or a script cannot start. */
async function filesNeededBy(url: string, response: Response): Promise<string[]> {
  const pattern = url.endsWith('/') ? NEEDED_BY_PAGE : url.endsWith('.js') && NEEDED_BY_SCRIPT;
  return pattern ? [...(await response.text()).matchAll(pattern)].map(([, name]) => `${ROOT}_astro/${name}`) : [];
}

async function cachedFile(cache: Cache, url: string): Promise<Response | undefined> {
  const cached = await cache.match(url);
  if (cached) return cached;
  const response = await fetch(url, { cache: isHashed(url.slice(ROOT.length)) ? 'default' : 'no-cache' });
  if (response.status >= 500) throw new Error(`The site answered ${response.status} for ${url}.`);
  if (!isCacheable(response)) return undefined;
  await cache.put(url, response.clone());
  return response;
}

/** Caches those of these files that are not yet stored, and all that they need in order to start. */
export async function cacheFiles(urls: string[], seen: Set<string> = new Set()): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  async function cacheOne(url: string): Promise<void> {
    if (seen.has(url) || !isOwnFile(url)) return;
    seen.add(url);
    const response = !(await packedFile(url)) && (await cachedFile(cache, url));
    if (response) await cacheFiles(await filesNeededBy(url, response), seen);
  }
  await Promise.all(urls.map(storedAddress).map(cacheOne));
}

/**
 * Caches this build's version of the files that were visited, of the open pages and of the offline page. If that
 * fails, the old worker stays in use.
 */
export async function updateVisitedFiles(inventory: Inventory): Promise<void> {
  if ((await storedCopy(ROOT))?.isWhole) return;
  const urls = packsOf(inventory).flatMap(({ files }) => files.map((path) => ROOT + path));
  const current = new Map(urls.map((url) => [withoutFingerprint(url), url]));
  const visited = [...(await visitedUrls(ROOT))]
    .flatMap((url) => current.get(withoutFingerprint(url)) ?? [])
    .slice(-MOST_CARRIED_OVER);
  await cacheFiles([...visited, ...(await openPages()).map(({ url }) => url), ROOT + OFFLINE_PAGE]);
}

export async function deleteOldCaches(): Promise<void> {
  for (const name of await visitedCaches(ROOT)) if (name !== CACHE_NAME) await caches.delete(name);
}
