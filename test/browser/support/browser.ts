import type { Browser, BrowserContext, BrowserContextOptions, Page, Request } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../../../scripts/bench/browser.ts';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

export interface VisitOptions extends BrowserContextOptions {
  /** Errors that the test brings about on purpose. */
  expected?: RegExp;
  /** Runs in each page before its own scripts. */
  before?: () => void;
}

/** The scripts that each profile has asked for and not yet received. */
const awaitedScripts = new WeakMap<BrowserContext, Set<Request>>();

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Opens a path in a fresh phone-sized profile. The test fails if the page logs an error or asks another origin for anything. */
export async function visit(path: string, { expected, before, ...options }: VisitOptions = {}): Promise<Page> {
  const baseURL = options.baseURL ?? inject('origin');
  const context = await browser.newContext({ viewport: PHONE, serviceWorkers: 'block', ...options, baseURL });
  const complaints: string[] = [];
  context.on('weberror', (error) => complaints.push(String(error.error())));
  context.on('console', (message) => {
    const isOwnStatus = message.location().url === new URL(path, baseURL).href && /status of 404/.test(message.text());
    if (message.type() === 'error' && !isOwnStatus) complaints.push(message.text());
  });
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(baseURL).origin) complaints.push(`asked for ${request.url()}`);
  });
  const awaited = new Set<Request>();
  awaitedScripts.set(context, awaited);
  context.on('request', (request) => request.resourceType() === 'script' && awaited.add(request));
  context.on('requestfinished', (request) => awaited.delete(request));
  context.on('requestfailed', (request) => awaited.delete(request));
  onTestFinished(async () => {
    await context.close();
    expect(complaints.filter((complaint) => !expected?.test(complaint))).toEqual([]);
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Waits for a calculator's output: `await outputOf(page, 'points').toBe('23')`. */
export function outputOf(page: Page, name: string) {
  // Until its script has run, a linked calculator holds the server's answer, hidden. That may match by chance.
  const output = page.locator(`output[name="${name}"]:not([data-stale] astro-island[ssr] *)`);
  return expect.poll(() => output.first().textContent());
}

/** Waits until the parts that load on demand are drawn, so that a check of the whole page does not measure a placeholder. */
export async function scriptsArrived(page: Page) {
  const awaited = awaitedScripts.get(page.context());
  // A script that has arrived is drawn in the next frame, and may then ask for another.
  for (let quietFrames = 0; quietFrames < 3; quietFrames = awaited.size === 0 ? quietFrames + 1 : 0)
    await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Holds the first paint until the page is parsed. A busy machine would paint half a table, whose columns then move. */
export function paintWhole() {
  new MutationObserver((_, observer) => {
    if (!document.head) return;
    observer.disconnect();
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'expect', href: '#end-of-page', blocking: 'render' }),
    );
  }).observe(document, { childList: true, subtree: true });
}
