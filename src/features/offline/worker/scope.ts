import { cacheNameOf } from '../caches.ts';
import type { KeepRequest } from '../inventory.ts';

export interface Client {
  id: string;
  url: string;
  postMessage(message: string): void;
}

/** The parts of a service worker's scope that we use. TypeScript cannot load its types beside the DOM's. */
interface WorkerScope {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    get(id: string): Promise<Client | undefined>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: 'message', listener: (event: ExtendableEvent & { data: KeepRequest }) => void): void;
}

export interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
  resultingClientId?: string;
}

/** Filled in by the build. It makes each build's worker a new one, which is how a browser learns of a deploy. */
declare const BUILD_VERSION: string;
/** Filled in by the build: the names of the files and folders at the site's root. */
declare const TOP_NAMES: string[];

export const worker = self as unknown as WorkerScope;
export const VERSION: string = BUILD_VERSION;
export const ROOT: string = worker.registration.scope;
export const CACHE_NAME: string = cacheNameOf(ROOT, VERSION);

/** A worker hears every request under its root, also those for another site that lies in a folder of it. */
export function isOwnFile(url: string): boolean {
  const [name = ''] = url.slice(ROOT.length).split(/[/?#]/);
  return url.startsWith(ROOT) && TOP_NAMES.includes(name);
}

/** The site's open tabs, whichever worker controls them. */
export async function openPages(): Promise<Client[]> {
  return (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(ROOT));
}
