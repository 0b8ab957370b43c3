import { type Browser, chromium, type Page, type Request, type ViewportSize } from 'playwright-core';
import which from 'which';

export const CHROMIUM_ARGS: string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export const chromiumPath = (): string => process.env.CHROMIUM ?? which.sync('chromium');

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_ARGS });
}

const QUIET_MS = 500;
export const PHONE_SCREEN: ViewportSize = { width: 412, height: 823 };

/** A first visit on a slow phone: 1.6 Mbit/s, a 150 ms round trip and a CPU slowed four times. */
export async function slowPhone(
  browser: Browser,
  baseURL: string,
  viewport: ViewportSize = PHONE_SCREEN,
): Promise<Page> {
  const page = await browser.newPage({ baseURL, viewport, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 93_750,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

/** Waits until the page has fetched nothing for a while. The browser's own idle state comes only once. */
export async function waitForQuiet(page: Page): Promise<void> {
  const pending = new Set<Request>();
  const started = (request: Request): unknown => pending.add(request);
  const ended = (request: Request): unknown => pending.delete(request);
  page.on('request', started).on('requestfinished', ended).on('requestfailed', ended);
  const fetched = (): Promise<number> => page.evaluate(() => performance.getEntriesByType('resource').length);
  let before: number;
  do {
    before = await fetched();
    await page.waitForTimeout(QUIET_MS);
  } while (pending.size > 0 || before !== (await fetched()));
  page.off('request', started).off('requestfinished', ended).off('requestfailed', ended);
}

/** Points at a calculator, as a reader would, and waits until every island has hydrated. */
export async function hydrateIslands(page: Page): Promise<void> {
  await page.mouse.move(1, 1);
  await page.evaluate(() =>
    document.querySelector('astro-island')?.dispatchEvent(new Event('pointermove', { bubbles: true })),
  );
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
  await page.waitForLoadState('networkidle');
  await waitForQuiet(page);
}

/** Runs in the page. */
export function largestPaint(): Promise<number> {
  return new Promise((done) => {
    new PerformanceObserver((list) => done(list.getEntries().at(-1)?.startTime ?? Number.NaN)).observe({
      type: 'largest-contentful-paint',
      buffered: true,
    });
  });
}

/** The gzipped kilobytes that a page has fetched so far. */
export function pageWeight(page: Page): Promise<{ total: number; script: number }> {
  return page.evaluate(() => {
    const fetched = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    const kB = (entries: PerformanceResourceTiming[]): number =>
      Math.round(entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 100) / 10;
    return { total: kB(fetched), script: kB(fetched.filter(({ name }) => name.endsWith('.js'))) };
  });
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Runs in the page, so that every visit rolls the same dice. */
export function seedChance(): void {
  let seed = 1;
  Math.random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
}

/** Keeps a caster who knows Fireball and has 7 mana, and ends on her page. */
export async function keepYsolde(page: Page): Promise<void> {
  await page.goto('/tools/spell-learning/?elemental=5&INT=3&plan=fireball:2');
  await page.getByText('Keep as a caster').click();
  for (const [name, value] of Object.entries({ name: 'Ysolde', control: '3', maximum: '7' }))
    await page.fill(`input[name=${name}]`, value);
  await page.getByRole('button', { name: 'Keep this caster' }).click();
  await page.getByRole('heading', { name: 'Ysolde' }).waitFor();
}
