import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { hydrateIslands } from '../../scripts/bench/browser.ts';
import { TEMPLATES } from '../../scripts/bench/templates.ts';
import { violationsOn } from './support/axe.ts';
import { DESKTOP, paintWhole, visit } from './support/browser.ts';
import { withIlsa } from './support/character.ts';
import { smallControls } from './support/controls.ts';

/** The layout shift from the start of loading until every island is awake. */
async function shiftOf(page: Page) {
  await hydrateIslands(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((total, { value }) => total + value, 0);
  });
}

describe.each(TEMPLATES)('%s', (path) => {
  it('fits a 320 px phone in the dark, holds still, and has large controls and no violations', async () => {
    const page = await visit(path, { viewport: { width: 320, height: 640 }, colorScheme: 'dark', before: paintWhole });
    expect.soft(await shiftOf(page)).toBeLessThan(0.001);
    await page.locator('main details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect.soft((await page.evaluate(smallControls)).slice(0, 3)).toEqual([]);
    expect.soft(await violationsOn(page)).toEqual([]);
  });

  it('has no violations on a desktop in the light', async () => {
    const page = await visit(path, { viewport: DESKTOP, colorScheme: 'light', before: paintWhole });
    expect.soft(await shiftOf(page)).toBeLessThan(0.001);
    expect(await violationsOn(page)).toEqual([]);
  });
});

describe('a calculator that differs from the server’s drawing', () => {
  // Chromium counts text that moves in the very frame that it first shows, which nobody can see.
  const UNSEEN = 0.01;

  async function shiftWithLateScripts(page: Page, path: string) {
    // Stops the clock on the wait's time limit, so that a slow machine cannot fail this.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Animation.enable');
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await page.route('**/_astro/*.js', async (route) => {
      await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
      await route.continue();
    });
    await page.goto(path, { waitUntil: 'networkidle' });
    return shiftOf(page);
  }

  it.each([
    '/guide/spells/fire/?skill=2&level=40&mode=kishon&hands=0',
    '/tools/skill-cost/?skill=fire&from=2&to=x',
    '/tools/weapon/?weapon=bow-long&silver=1',
    '/tools/armour/?wear=chest:chainmail&hit=chest&dv=9',
    '/tools/character/?example=argrass',
  ])('holds still at %s', async (path) => {
    expect(await shiftWithLateScripts(await visit('/about/', { viewport: DESKTOP }), path)).toBeLessThan(UNSEEN);
  });

  it('hides the server’s answer from the moment that it is parsed', async () => {
    const page = await visit('/about/', { viewport: DESKTOP });
    await page.addInitScript(() => {
      new MutationObserver(() => {
        const output = document.querySelector('astro-island output');
        if (output) window.firstSeen ??= getComputedStyle(output).visibility;
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto('/tools/weapon/?weapon=bow-long&silver=1');
    expect(await page.evaluate(() => window.firstSeen)).toBe('hidden');
    await page.locator('astro-island output').first().waitFor({ state: 'visible' });
  });

  it('holds still as the active character fills it in', async () => {
    const page = await withIlsa();
    await page.getByLabel('Fill in the calculators').check();
    expect(await shiftWithLateScripts(page, '/tools/weapon/')).toBeLessThan(UNSEEN);
  });
});
