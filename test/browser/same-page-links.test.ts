import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { DESKTOP, outputOf, visit } from './support/browser.ts';
import { BUILDER, withIlsa } from './support/character.ts';

const SHOP = '/guide/equipment/';
const followLinkTo = (page: Page, path: string) =>
  page.locator(`a[href="${path}"]:not(main *):visible`).first().click();

async function chooseHit(page: Page, query: string, href: string) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(query);
  await page.locator(`.hit[href="${href}"]`).first().click();
}

it('keeps the basket when a price is chosen from search, and goes to that price', async () => {
  const page = await visit(`${SHOP}?basket=saddle`);
  await outputOf(page, 'total').toBe('300');
  await chooseHit(page, 'torch', `${SHOP}#torch`);
  await page.waitForURL('**/equipment/?basket=saddle#torch');
  await page.locator('#torch:target').waitFor();
  await outputOf(page, 'total').toBe('300');
});

it('shows a chosen price that a filter was hiding', async () => {
  const page = await visit(`${SHOP}?basket=saddle&q=axe`);
  await page.locator('#torch[aria-hidden]').waitFor({ state: 'attached' });
  await chooseHit(page, 'torch', `${SHOP}#torch`);
  await page.locator('#torch:not([aria-hidden])').waitFor();
  await page.waitForURL('**/equipment/?basket=saddle#torch');
});

it('keeps a calculator’s inputs when its own page is chosen from search', async () => {
  const page = await visit('/guide/spells/fire/?skill=8');
  await chooseHit(page, 'fire', '/guide/spells/fire/');
  await page.waitForURL('**/fire/?skill=8#top');
  expect(await page.locator('dialog[open]').count()).toBe(0);
});

it('keeps the basket at the navigation’s link to the shop', async () => {
  const page = await visit(`${SHOP}?basket=saddle`, { viewport: DESKTOP });
  await followLinkTo(page, SHOP);
  await page.waitForURL('**/equipment/?basket=saddle#top');
});

it('still leaves a sheet by the navigation’s link to the builder', async () => {
  const page = await withIlsa({ viewport: DESKTOP });
  await followLinkTo(page, BUILDER);
  await page.locator('.pools').waitFor({ state: 'detached' });
  expect(page.url()).not.toContain('#top');
});
