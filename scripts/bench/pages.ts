import type { Browser } from 'playwright-core';
import { hydrateIslands, largestPaint, median, pageWeight, slowPhone, waitForQuiet } from './browser.ts';

const VISITS = 3;

/** Measures each template's weight before and after its calculators load, and the time of its largest paint. */
export async function benchPages(browser: Browser, origin: string, paths: string[]): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const path of paths) {
    const paints: number[] = [];
    for (let visit = 1; visit <= VISITS; visit++) {
      const page = await slowPhone(browser, origin);
      await page.goto(path);
      await page.waitForLoadState('networkidle');
      await waitForQuiet(page);
      paints.push(await page.evaluate(largestPaint));
      if (visit === VISITS) {
        const arrival = await pageWeight(page);
        await hydrateIslands(page);
        const used = await pageWeight(page);
        rows[path] = {
          kB: arrival.total,
          'script kB': arrival.script,
          'kB in use': used.total,
          'script kB in use': used.script,
          'paint ms': Math.round(median(paints)),
        };
      }
      await page.close();
    }
  }
  console.table(rows);
}

const LINK_VISITS = 5;

const LINKS = [
  '/tools/skill-cost/?skill=bow&to=8',
  '/guide/spells/fire/?skill=12',
  '/guide/rules/magic/?MAG=9',
  '/tools/armour/?wear=chest:plate',
  '/tools/character/?example=argrass',
];

/** Runs in the page. */
function timeOfAnswer(): Promise<number> {
  return new Promise((done) => {
    setInterval(() => document.querySelector('astro-island:not([ssr], [data-stale])') && done(performance.now()), 10);
  });
}

/** The time from opening a pasted link until its first calculator has drawn. */
export async function benchLinks(browser: Browser, origin: string): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const link of LINKS) {
    const times: number[] = [];
    for (let visit = 0; visit < LINK_VISITS; visit++) {
      const page = await slowPhone(browser, origin);
      await page.goto(link, { waitUntil: 'commit' });
      times.push(await page.evaluate(timeOfAnswer));
      await page.close();
    }
    rows[link] = { 'answer ms': Math.round(median(times)) };
  }
  console.table(rows);
}
