import { expect, test } from 'vitest';
import { visit } from './support/browser.ts';

test('help is reached from the contents, and its links lead to other help pages', async () => {
  const page = await visit('/guide/spells/fire/', { viewport: { width: 1440, height: 900 } });
  await page.locator('#site-contents').getByRole('link', { name: 'Help', exact: true }).click();
  await page.locator('main').getByRole('link', { name: 'Pins', exact: true }).click();
  await page.getByRole('link', { name: 'whoever is active' }).click();
  await page.waitForURL('**/help/sharing/#copying-numbers');
  expect(await page.locator('h1').allTextContents()).toEqual(['Chat, paper and offline']);
  expect(await page.locator(':target').textContent()).toBe('Copying numbers');
});

test('search finds a help page by a word of its text', async () => {
  const page = await visit('/search/?q=obsidian+vault');
  await page.locator('main a[href*="/help/house-pages/"]').first().click();
  await page.getByRole('heading', { name: "Your group's pages" }).waitFor();
});
