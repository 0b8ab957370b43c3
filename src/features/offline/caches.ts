// A site has one cache for its packs, and one for each build's visited files.

/** A cache's name includes the root, because other sites may share the origin, as on GitHub Pages. */
export function cacheNameOf(root: string, version: string): string {
  return `guidepost ${root} ${version}`;
}

export const packsCacheOf = (root: string): string => cacheNameOf(root, 'packs');

/** The names of this site's caches of visited files, oldest first. */
export async function visitedCaches(root: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cacheNameOf(root, '')) && name !== packsCacheOf(root));
}

export async function urlsIn(...names: string[]): Promise<Set<string>> {
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return new Set(requests.flat().map(({ url }) => url));
}

export async function visitedUrls(root: string): Promise<Set<string>> {
  return urlsIn(...(await visitedCaches(root)));
}
