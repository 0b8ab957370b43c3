// Starts the offline store for a reader who shows that they will be back. Every page carries this.
import { showsHandbook } from '#settings';
import { hasKey, LOCAL, readText, SESSION, writeIfPossible } from '../../lib/storage/best-effort.ts';
import { type KeyName, STORED_EVENT } from '../../lib/storage/keys.ts';
import { url } from '../../lib/url.ts';
import type { KeepRequest } from './inventory.ts';

/** The worker is started after this delay, so that its downloads do not compete with the page's. */
const DELAY_MS = 1000;

const loadOffer = (): Promise<typeof import('./offer-reload.ts')> => import('./offer-reload.ts');

const isSaved = (start: KeyName): boolean => hasKey(LOCAL, start);

/** The pages of the tools in which the reader has saved something. */
const toolsInUse = (): string[] =>
  [
    showsHandbook && isSaved('character:') && '/tools/character/',
    showsHandbook && isSaved('party') && '/tools/party/',
    isSaved('caster:') && '/supplement/casters/',
  ].flatMap((path) => (path ? location.origin + url(path) : []));

/** The other pages of this site that the reader is known to have opened. */
const earlierPages = (): string[] =>
  [readText(SESSION, 'first-page'), document.referrer.replace(/\?.*/, '')].filter(
    (page) => page.startsWith(location.origin + url('/')) && page !== location.origin + location.pathname,
  );

/** Someone who has opened one page and saved nothing gets no worker. */
async function startIfNeeded(workers: ServiceWorkerContainer): Promise<void> {
  const tools = toolsInUse();
  const pages = [...tools, ...earlierPages()];
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  // Someone at play needs the scripts that load on first use, such as those that roll and copy.
  const needsAllScripts = tools.length > 0 || isSaved('starter-cards');
  if (pages.length === 0 && !needsAllScripts && !isSaved('pins') && !isInstalled && !workers.controller) return;
  // With no connection this fails, and a worker that is already there carries on.
  workers.register(url('/sw.js')).catch(() => {});
  const { active } = await workers.ready;
  // This is loaded now so that it is stored, since the deploy that it reports may rename it.
  await loadOffer();
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const request: KeepRequest = { files: [location.href, ...pages, ...loaded], needsAllScripts };
  active?.postMessage(request);
}

/** The site also works in a browser that refuses the worker or blocks storage. */
export function listenForOfflineNeed(): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers || self !== top) return;
  if (import.meta.env.DEV) {
    // `npm start` uses the same port, and its worker would answer for the development server.
    workers.getRegistration().then((registration) => registration?.unregister());
    return;
  }
  workers.onmessage = async () => (await loadOffer()).offerReload();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const checkSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => startIfNeeded(workers).catch(() => {}), DELAY_MS);
  };
  checkSoon();
  addEventListener(STORED_EVENT, checkSoon);
  if (!readText(SESSION, 'first-page')) writeIfPossible(SESSION, 'first-page', location.origin + location.pathname);
}
