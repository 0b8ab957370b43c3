import { counted } from '../../lib/text.ts';
import { url } from '../../lib/url.ts';
import { packsCacheOf, urlsIn, visitedUrls } from './caches.ts';
import { channelOf, missingPacks, packsKeptBy, removeCopy, storeCopy, storedCopy } from './copy.ts';
import { fetchInventory, type Inventory, OFFLINE_PAGE, packsOf, storedAddress, WORKER_FILE } from './inventory.ts';

const ROOT = location.origin + url('/');

function sizeText(inventory: Inventory): string {
  const megabytes = (key: 'size' | 'download'): string =>
    `${(packsOf(inventory).reduce((sum, pack) => sum + pack[key], 0) / 1e6).toFixed(1)} MB`;
  return `The whole site is about ${megabytes('download')} to download, and takes ${megabytes('size')} on this device.`;
}

function messageOf(error: unknown): string {
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return 'This device has too little room.';
  return error instanceof Error ? error.message : String(error);
}

/** Resolves once the site's newest worker is there to serve what is stored. */
async function workerActivated(): Promise<void> {
  const failure = new Error('The browser could not set the site up for offline use.');
  const registration = await navigator.serviceWorker.register(ROOT + WORKER_FILE).catch(() => Promise.reject(failure));
  // The active worker may be too old to read this build's packs.
  if (registration.active) await registration.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state !== 'activated') {
    if (!worker || worker.state === 'redundant') throw failure;
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
}

/** What is stored, in a sentence. `latest` is the site's inventory, if it could be fetched. */
async function whatIsStored(latest?: Inventory): Promise<{ text: string; whole?: Inventory; isRemovable: boolean }> {
  const copy = await storedCopy(ROOT);
  if (copy?.isWhole && (await navigator.serviceWorker.getRegistration(ROOT))?.active) {
    if ((await missingPacks(ROOT, copy)).length > 0) {
      return { text: 'Part of the stored site is missing. Store it again to mend it.', isRemovable: true };
    }
    const isOld = latest && latest.version !== copy.version;
    const text = isOld
      ? 'An older version of the site is stored, and works offline.'
      : 'The whole site is stored, and works offline.';
    return { text, whole: copy, isRemovable: true };
  }
  const pages = [...(await visitedUrls(ROOT))].filter((each) => each.endsWith('/') && each !== ROOT + OFFLINE_PAGE);
  // The record is one of the cache's entries. Any beyond it and its packs are from a try that failed.
  const hasLeftovers = (await urlsIn(packsCacheOf(ROOT))).size > (copy ? packsKeptBy(copy).length + 1 : 0);
  return {
    text: `${pages.length > 0 ? counted(pages.length, 'page is', 'pages are') : 'No pages are'} stored.`,
    isRemovable: pages.length > 0 || hasLeftovers || Boolean(copy?.isWhole),
  };
}

/** Runs the controls of the offline page. */
export async function runPanel(panel: HTMLElement): Promise<void> {
  const part = <Found extends HTMLElement>(selector: string): Found => panel.querySelector(selector) as Found;
  const [status, size, alert] = [part('[role=status]'), part('.size'), part('[role=alert]')];
  const [store, remove] = [part<HTMLButtonElement>('.store'), part<HTMLButtonElement>('.remove')];
  const progress = part<HTMLProgressElement>('progress');
  let latest: Inventory | undefined;
  let isBusy = false;

  /** Shows what is stored. The status and the message of a failure are written together, so that they agree. */
  async function show(failure?: (isWhole: boolean) => string): Promise<void> {
    const { text, whole, isRemovable } = await whatIsStored(latest);
    if (isBusy) return;
    const sized = latest ?? whole;
    if (sized) size.textContent = sizeText(sized);
    status.textContent = text;
    if (failure || whole) alert.textContent = failure?.(Boolean(whole)) ?? '';
    if (!failure) progress.value = Number(Boolean(whole));
    store.textContent = whole ? 'Check the stored site' : 'Store the whole site';
    store.disabled = false;
    remove.disabled = !isRemovable;
  }

  async function storeAll(): Promise<void> {
    status.textContent = 'Storing the site. Keep this page open.';
    latest = await fetchInventory(ROOT);
    size.textContent = sizeText(latest);
    const onProgress = (fraction: number): void => {
      progress.value = fraction;
    };
    await storeCopy(ROOT, latest, { isAskedFor: true, onProgress });
    await workerActivated();
    // Asks the browser not to clear the copy when room is short.
    navigator.storage?.persist?.();
  }

  async function attempt(
    work: () => Promise<void>,
    failure: (cause: string, isWhole: boolean) => string,
  ): Promise<void> {
    isBusy = store.disabled = remove.disabled = true;
    alert.textContent = '';
    const cause = await work().catch(messageOf);
    isBusy = false;
    await show(cause === undefined ? undefined : (isWhole) => failure(cause, isWhole));
  }

  part('.not-stored').hidden = storedAddress(location.href) === ROOT + OFFLINE_PAGE;
  if (!navigator.serviceWorker) {
    status.textContent =
      'This browser cannot store the site here. It needs an https address, and may refuse in a private window.';
    return;
  }
  store.onclick = () =>
    attempt(storeAll, (cause, isWhole) =>
      isWhole
        ? `It could not be brought up to date, and is kept as it was. ${cause}`
        : `Storing did not finish. ${cause} Try again: nothing that arrived is lost.`,
    );
  remove.onclick = () =>
    attempt(
      () => removeCopy(ROOT),
      (cause) => `Removing did not finish. ${cause}`,
    );
  // Another tab or the worker has changed the copy.
  new BroadcastChannel(channelOf(ROOT)).onmessage = () => show();
  await show();
  // With no connection there is no newer version to know of, and storing says why it fails.
  latest = await fetchInventory(ROOT).catch(() => latest);
  if (!alert.textContent) await show();
}
