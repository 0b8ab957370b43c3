import { movedPages } from '#settings';

/** The path with its page replaced by the page's new address, if it has one. Its query and anchor stay. */
export function afterMoves(path: string, moves: Record<string, string>): string {
  return path.replace(/^[^?#]*/, (page) => moves[page] ?? page);
}

/** Turns a site path (`/guide/spells/fire/`) into a URL under the base path. Every link goes through here. */
export function url(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + (movedPages ? afterMoves(path, movedPages) : path);
}

/** Returns the full URL, for use away from the site. A build without `--site` can give only the path. */
export function absoluteUrl(path: string): string {
  return import.meta.env.SITE ? new URL(url(path), import.meta.env.SITE).href : url(path);
}

export async function fetchJson<Value>(address: string): Promise<Value> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered with status ${response.status}.`);
  return response.json();
}
