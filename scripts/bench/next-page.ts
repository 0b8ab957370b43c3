import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { largestPaint, median, PHONE_SCREEN, waitForQuiet } from './browser.ts';

const VISITS = 5;
const NEXT = '/guide/spells/permanent/';
const LINK = `main a[href="${NEXT}"]`;
/** This delay stands for one round trip plus a page's bytes at 1.6 Mbit/s. */
const DELAY_MS = 230;
const PRESS_MS = 90;
/** How long a reader looks before tapping. */
const LOOK_MS = 500;

/** Delays answers in the server, so that prefetches and the service worker are slowed as much as the page. */
function delayAnswers(server: Server): void {
  const answer = server.listeners('request')[0] as (...exchange: unknown[]) => void;
  server.removeAllListeners('request').on('request', (...exchange) => setTimeout(answer, DELAY_MS, ...exchange));
}

async function tap(page: Page, selector: string): Promise<void> {
  const link = page.locator(selector).first();
  await link.scrollIntoViewIfNeeded();
  await sleep(LOOK_MS);
  const { x, y } = await link.evaluate((element) => element.getBoundingClientRect().toJSON());
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 10, y: y + 10 }] });
  await sleep(PRESS_MS);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function timePage(page: Page, selector: string): Promise<number> {
  await tap(page, selector);
  await page.waitForURL(`**${NEXT}`);
  await waitForQuiet(page);
  return page.evaluate(largestPaint);
}

async function timeSearchHit(page: Page): Promise<number> {
  await page.keyboard.press('Control+k');
  await page.keyboard.type('permanent');
  await page.waitForSelector('#search-hits[aria-busy=false]');
  return timePage(page, '[role=option]');
}

/** Runs in the page. */
function timeToPopover(): Promise<number> {
  return new Promise((done) => {
    addEventListener('pointerup', ({ timeStamp }) => {
      addEventListener('toggle', () => done(performance.now() - timeStamp), { capture: true });
    });
  });
}

async function timePreview(page: Page): Promise<number> {
  const [time] = await Promise.all([page.evaluate(timeToPopover), tap(page, LINK)]);
  return time;
}

const WAYS: Record<string, [from: string, time: (page: Page) => Promise<number>]> = {
  'a link in a list': ['/guide/spells/', (page) => timePage(page, LINK)],
  'the first search hit': ['/guide/spells/fire/', timeSearchHit],
  'a preview': ['/guide/spells/fire/', timePreview],
};

/** The time from a tap until a page not seen before, or its preview, shows. The service worker is installed. */
export async function benchNextPage(browser: Browser, baseURL: string, server: Server): Promise<void> {
  delayAnswers(server);
  const rows: Record<string, Record<string, number>> = {};
  for (const [way, [from, time]] of Object.entries(WAYS)) {
    const times: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await browser.newPage({ baseURL, viewport: PHONE_SCREEN, hasTouch: true });
      // The worker starts at a reader's second page.
      await page.goto('/tools/');
      await page.goto(from);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      times.push(await time(page));
      await page.close();
    }
    rows[way] = { 'shown ms': Math.round(median(times)) };
  }
  console.table(rows);
}
