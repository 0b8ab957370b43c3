import type { Browser } from 'playwright-core';
import { largestPaint, median, settle, slowPhone, wake, weightOf } from './phone.ts';
import { TEMPLATES } from './templates.ts';

const VISITS = 3;

/** Each template's weight on arrival and with its calculators awake, and its largest paint. */
export async function benchPages(browser: Browser, origin: string): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const path of TEMPLATES) {
    const paints: number[] = [];
    for (let visit = 1; visit <= VISITS; visit++) {
      const page = await slowPhone(browser, origin);
      await page.goto(path);
      await page.waitForLoadState('networkidle');
      await settle(page);
      paints.push(await page.evaluate(largestPaint));
      if (visit === VISITS) {
        const arrival = await weightOf(page);
        await wake(page);
        const used = await weightOf(page);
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
