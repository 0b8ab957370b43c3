import type { Browser } from 'playwright-core';
import { median, slowPhone } from './phone.ts';

const VISITS = 5;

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
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await slowPhone(browser, origin);
      await page.goto(link, { waitUntil: 'commit' });
      times.push(await page.evaluate(timeOfAnswer));
      await page.close();
    }
    rows[link] = { 'answer ms': Math.round(median(times)) };
  }
  console.table(rows);
}
