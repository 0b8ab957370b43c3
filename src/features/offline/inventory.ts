export const INVENTORY_FILE = 'inventory.json';
export const WORKER_FILE = 'sw.js';
export const OFFLINE_PAGE = 'offline/';
/** The version of the inventory and its packs. */
export const FORMAT = 2;

/** One download, which holds many of the site's files. `pack.ts` describes its content. */
export interface Pack {
  /** The hash of its content before compression. */
  hash: string;
  /** In bytes: as stored, and as downloaded. */
  size: number;
  download: number;
  /** The address of each file, from the site's root. */
  files: string[];
}

/** Every file of one build of the site, by the pack that holds it. */
export interface Inventory {
  format: number;
  version: string;
  /** The scripts and the offline page, which are stored for a reader with a character, a caster or a party. */
  core: Pack;
  /** The parts that pages repeat, which the other packs name. */
  shared: Pack;
  rest: Pack[];
}

/** What a page asks the worker to store. */
export interface KeepRequest {
  /** Absolute addresses. */
  files: string[];
  needsAllScripts: boolean;
}

const INVENTORY_TIMEOUT_MS = 20_000;

/** The network or the host is down, which says nothing of whether the site has changed. */
export class Unreachable extends Error {
  override message = 'The site could not be reached.';
}

export const packsOf = ({ core, shared, rest }: Inventory): Pack[] => [core, shared, ...rest];

/** Every host serves this extension, and serves it untouched. */
export const packPath = ({ hash }: Pick<Pack, 'hash'>): string => `${OFFLINE_PAGE}${hash}.bin`;

export const isPackPath = (path: string): boolean => /^offline\/[\da-f]{16}\.bin$/.test(path);

/** Fetches the current build's inventory. Throughout this folder, `root` is the absolute URL of the home page. */
export async function fetchInventory(root: string): Promise<Inventory> {
  const signal = AbortSignal.timeout(INVENTORY_TIMEOUT_MS);
  const response = await fetch(root + INVENTORY_FILE, { cache: 'no-cache', signal }).catch(() => undefined);
  const text = await response?.text().catch(() => undefined);
  if (!response || text === undefined || response.status >= 500) throw new Unreachable();
  if (!response.ok) throw new Error(`The site answered ${response.status} for its list of files.`);
  try {
    const inventory: Inventory = JSON.parse(text);
    if (inventory.format === FORMAT) return inventory;
  } catch {
    // Text that is not JSON gets the same message as another format.
  }
  throw new Error('This page cannot read the site’s list of files. Reload it.');
}

/** The key under which a file is cached: its address without the query, and with a trailing slash if it is a page. */
export function storedAddress(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, '/').replace(/\/[^/.]+$/, '$&/');
}

/** Whether a file's name holds a hash of its content, so that a stored copy can never be out of date. */
export function isHashed(path: string): boolean {
  return /^_astro\/|\.pf_\w+$|[.-][\da-f]{8,}\.json$/.test(path);
}
