import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { violationsOn } from './support/axe.ts';
import { DESKTOP, visit } from './support/browser.ts';

const cameBy = (page: Page) => page.evaluate(() => performance.getEntriesByType('navigation')[0].deliveryType);

/** Grows with the path of each page that the browser has fetched ahead. */
async function fetchedAhead(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const paths = new Set<string>();
  devtools.on('Preload.prefetchStatusUpdated', ({ prefetchUrl, status }) => {
    if (status === 'Ready') paths.add(new URL(prefetchUrl).pathname);
  });
  await devtools.send('Preload.enable');
  return () => [...paths];
}

test('the page under the pointer is fetched, and no other, with nothing added to see or hear', async () => {
  const page = await visit('/guide/spells/', { viewport: DESKTOP });
  const fetched = await fetchedAhead(page);
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  const before = await height();
  await page.getByRole('link', { name: 'Animate Dead', exact: true }).hover();
  await expect.poll(fetched).toEqual(['/guide/spells/animate-dead/']);
  expect(await height()).toBe(before);
  expect(await violationsOn(page)).toEqual([]);
});

test('a page that was fetched as a finger pressed on its link is the one that opens', async () => {
  const page = await visit('/guide/spells/', { hasTouch: true });
  const fetched = await fetchedAhead(page);
  const link = page.getByRole('link', { name: 'Alteration', exact: true });
  await link.dispatchEvent('pointerdown');
  await expect.poll(fetched).toEqual(['/guide/spells/alteration/']);
  await link.tap();
  await page.waitForURL('**/alteration/');
  expect(await cameBy(page)).toBe('navigational-prefetch');
});

test('a finger on a link with a preview fetches the preview, and no page besides', async () => {
  const page = await visit('/guide/spells/fire/', { hasTouch: true });
  const asked: string[] = [];
  page.on('request', (request) => request.url().endsWith('/') && asked.push(new URL(request.url()).pathname));
  const link = page.getByRole('link', { name: 'Permanent' }).first();
  await link.dispatchEvent('pointerdown', { pointerType: 'touch' });
  await expect.poll(() => asked).toEqual(['/guide/spells/permanent/']);
  await link.tap();
  await page.locator('.preview .stat-block').waitFor();
  expect(await page.locator('script[type=speculationrules]').count()).toBe(0);
  expect(asked).toEqual(['/guide/spells/permanent/']);
});

test.each([
  ['a tap', (page: Page) => page.locator('[role=option]').first().tap()],
  ['Enter', (page: Page) => page.keyboard.press('Enter')],
])('the first search hit is fetched ahead, and that copy opens on %s as the dialog closes', async (_, choose) => {
  const page = await visit('/guide/spells/fire/', { hasTouch: true });
  const fetched = await fetchedAhead(page);
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Search both books' }).fill('haggling');
  await expect.poll(fetched).toHaveLength(1);
  await choose(page);
  await page.waitForURL(({ pathname }) => pathname === fetched()[0]);
  expect(await cameBy(page)).toBe('navigational-prefetch');
});

test('a search hit that the arrows rest on is fetched too', async () => {
  const page = await visit('/search/?q=heal', { viewport: DESKTOP });
  const fetched = await fetchedAhead(page);
  await page.waitForSelector('#search-hits[aria-busy=false]');
  await page.keyboard.press('ArrowDown');
  const second = await page
    .getByRole('option')
    .nth(1)
    .evaluate((row) => row.pathname);
  await expect.poll(fetched).toContain(second);
});

test('typing takes the prefetch rules out of the page, though the pointer stays on a link', async () => {
  const page = await visit('/tools/spell-level/');
  const rules = page.locator('script[type=speculationrules]');
  await page.getByRole('link', { name: 'Calculators' }).first().hover();
  await expect.poll(() => rules.count()).toBe(1);
  await page.fill('input[name=level]', '15');
  expect(await rules.count()).toBe(0);
});
