import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { type VisitOptions, visit } from './browser.ts';

export const BUILDER = '/tools/character/';
export const ILSA = readFileSync(new URL('../../features/character/version-2.json', import.meta.url), 'utf8');

export const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
/** Follows a link in the builder. On a phone, the links to the steps are folded. */
export async function goTo(page: Page, name: string | RegExp) {
  const link = page.locator('.builder').getByRole('link', { name, exact: true, includeHidden: true });
  const fold = page.locator('.step-list:not([open])', { has: page.getByRole('link', { name, includeHidden: true }) });
  await link.first().waitFor({ state: 'attached' });
  if (await fold.count()) await fold.locator('summary').click();
  await link.filter({ visible: true }).click();
}
export const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

export async function savedCharacters(page: Page) {
  const entries = Object.entries(await stored(page)).filter(([key]) => key.startsWith('guidepost:character:'));
  return entries.map(([, text]) => JSON.parse(text).character);
}

export async function openBuilder(query = '', options: VisitOptions = {}) {
  // The dot keeps the path under a base URL that has a path of its own.
  const page = await visit(`.${BUILDER}${query}`, options);
  await page.locator('.builder[data-ready]').waitFor();
  return page;
}

export function importText(page: Page, text: string) {
  return page
    .getByLabel('Import a file')
    .setInputFiles({ name: 'ilsa.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** The builder, on the sheet of the saved character that uses every field. */
export async function withIlsa(options: BrowserContextOptions = {}, text = ILSA) {
  const page = await openBuilder('', options);
  await importText(page, text);
  await page.locator('.pools').waitFor();
  return page;
}
