import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Locator, Page } from 'playwright-core';
import { largestPaint, median, PHONE_SCREEN, settle } from './phone.ts';

const VISITS = 5;
const NEXT = '/guide/spells/permanent/';
/** A round trip, and a page's bytes at 1.6 Mbit/s. */
const DELAY_MS = 230;
const PRESS_MS = 90;

/** Each leads from the list of spells to a link to the next page. */
const WAYS: Record<string, (page: Page) => Promise<Locator>> = {
  'a link': async (page) => page.locator(`main a[href="${NEXT}"]`),
  'the first search hit': async (page) => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('permanent');
    await page.waitForSelector('#search-hits[aria-busy=false]');
    return page.locator('[role=option]').first();
  },
};

/** The browser's own throttling reaches neither a prefetch nor the service worker. */
function delayAnswers(server: Server): void {
  const answer = server.listeners('request')[0] as (...exchange: unknown[]) => void;
  server.removeAllListeners('request').on('request', (...exchange) => setTimeout(answer, DELAY_MS, ...exchange));
}

async function timeTap(page: Page, link: Locator): Promise<number> {
  await link.scrollIntoViewIfNeeded();
  const { x, y } = await link.evaluate((element) => element.getBoundingClientRect().toJSON());
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 10, y: y + 10 }] });
  await sleep(PRESS_MS);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.waitForURL(`**${NEXT}`);
  await settle(page);
  return page.evaluate(largestPaint);
}

/** The time from a tap to the largest paint of a page not seen before, with the service worker installed. */
export async function benchNextPage(browser: Browser, baseURL: string, server: Server): Promise<void> {
  delayAnswers(server);
  const rows: Record<string, Record<string, number>> = {};
  for (const [way, findLink] of Object.entries(WAYS)) {
    const times: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await browser.newPage({ baseURL, viewport: PHONE_SCREEN, hasTouch: true });
      await page.goto('/guide/spells/');
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      times.push(await timeTap(page, await findLink(page)));
      await page.close();
    }
    rows[way] = { 'next page ms': Math.round(median(times)) };
  }
  console.table(rows);
}
