import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { shopData } from '../../src/calculators/shop/definition.build.ts';
import { shop } from '../../src/calculators/shop/model.ts';
import { readQuery } from '../../src/lib/query/reader.ts';
import { DESKTOP, outputOf, PHONE, visit } from './support/browser.ts';
import { tick } from './support/lists.ts';

const LIST = '/guide/equipment/';
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const shownRows = (page: Page) =>
  page.locator('.price-list tbody tr:visible').evaluateAll((rows) => rows.map(({ id }) => id));

it('lists every price without JavaScript, and sends each only once', async () => {
  const page = await visit(LIST, { javaScriptEnabled: false });
  expect(await shownRows(page)).toEqual(shopData.items.map(({ id }) => id));
  expect(await page.locator('#lodging-single').textContent()).toContain('from 45 per day');
  expect(await page.locator('#horse-war .marker').getAttribute('href')).toContain('warhorse-price');
  expect(await page.locator('astro-island').getAttribute('props')).not.toContain('canopic-jar');
});

it.each(['waterskin', 'waterskin-2-pints'])('lands on #%s and highlights it', async (id) => {
  const page = await visit(`${LIST}#${id}`);
  const row = page.locator('#waterskin-2-pints');
  const shade = (selector: string) => page.locator(selector).evaluate((tr) => getComputedStyle(tr).backgroundColor);
  const box = await row.boundingBox();
  expect(box?.y).toBeGreaterThan(0);
  expect(box?.y).toBeLessThan(PHONE.height / 2);
  expect(await shade('#waterskin-2-pints')).not.toBe(await shade('#torch'));
});

it('reads from its table the same prices that the core has', async () => {
  const query = `basket=${shopData.items.map(({ id }) => id).join()}`;
  const expected = shop(readQuery(query), shopData);
  const page = await visit(`${LIST}?${query}`);
  await outputOf(page, 'total').toBe(expected.outputs.total);
  const working = await page.locator('.calculator-foot li').allTextContents();
  expect(working.map((line) => line.replace(/ Rule( Ruling)*$/, ''))).toEqual(expected.steps.map(({ text }) => text));
});

it('filters by words and category, and keeps both in the URL', async () => {
  const page = await visit(LIST);
  await page.getByLabel('Filter', { exact: true }).fill('axe hand');
  await expect.poll(() => shownRows(page)).toEqual(['axe-hand']);
  await page.getByLabel('Filter', { exact: true }).fill('axe');
  await tick(page, 'Category', 'tools');
  await page.reload();
  await expect.poll(() => shownRows(page)).toEqual(['axe']);
  await page.getByLabel('Filter', { exact: true }).fill('unicorn');
  await page.getByText('Nothing fits these filters.').waitFor();
});

it('fills a basket on a phone with the total in view', async () => {
  const page = await visit(LIST);
  await press(page, 'Add Saddle');
  await press(page, 'Add Saddle');
  await outputOf(page, 'total').toBe('600');
  expect(await page.locator('#saddle .add').getAttribute('data-count')).toBe('2');
  const box = await page.locator('output[name="total"]').boundingBox();
  expect(box?.y).toBeGreaterThan(PHONE.height / 2);
  expect(box?.y).toBeLessThan(PHONE.height);

  await press(page, 'Basket (1)');
  await page.getByText('Packs and budget').click();
  await press(page, 'Add pack');
  await page.getByLabel('Budget (cp)', { exact: true }).fill('900');
  await page.reload();
  await outputOf(page, 'coins').toBe('4 gp 13 sp 4 cp');
  await outputOf(page, 'left').toBe('−34');
});

it('gives a total in coins only when that differs from its copper', async () => {
  const page = await visit(`${LIST}?basket=rope,torch&budget=50`);
  const answer = () => page.locator('.answer').innerText();
  await expect.poll(answer).toMatch(/^2 cp\s+48 cp left$/);
  await press(page, 'Add Saddle');
  await expect.poll(answer).toMatch(/ [gs]p 2 cp/);
});

it('keeps taps made before its script arrives, beside the link’s basket', async () => {
  const page = await visit(LIST);
  const held = Promise.withResolvers<void>();
  await page.route('**/Shop.*.js', async (route) => {
    await held.promise;
    await route.continue();
  });
  await page.goto(`${LIST}?basket=saddle`, { waitUntil: 'domcontentloaded' });
  await press(page, 'Add Cape');
  await press(page, 'Add Hat');
  held.resolve();
  await outputOf(page, 'total').toBe('337');
});

it('prices a silvered weapon, and pins it and a row in words', async () => {
  const page = await visit(`${LIST}?basket=sword-long,torch:5`, { viewport: DESKTOP });
  await page.getByRole('button', { name: /Sword, Long \d+ cp$/ }).click();
  await page.getByLabel('Coating').selectOption('silver');
  await page.getByLabel('Metal', { exact: true }).selectOption('1');
  await page.reload();
  await page.locator('.line-head', { hasText: '2900 cp' }).waitFor();
  await press(page, 'Pin');
  await page.locator('form .pin[aria-pressed=true]').waitFor();
  await page.locator('#saddle .pin').click();
  await page.locator('#saddle .pin[aria-pressed=true]').waitFor();
  expect(await page.locator('#saddle .add').getAttribute('data-count')).toBeNull();
  await page.goto('/pins/');
  await page.getByText('Price in copper pieces: 300.').waitFor();
  expect(await page.locator('.pin-detail').last().textContent()).toMatch(
    /^Sword, Long \(silvered, \+1 DV\); Torch × 5/,
  );
});

it('settles an open price, refuses a bad quantity, and undoes an emptying', async () => {
  const page = await visit(`${LIST}?basket=holy-water:2`, { viewport: DESKTOP });
  await outputOf(page, 'total').toBe('at least 60');
  await page.getByLabel('Agreed cp each', { exact: true }).fill('45');
  await outputOf(page, 'total').toBe('90');
  await page.getByLabel('Quantity', { exact: true }).fill('lots');
  await page.getByText('Enter a whole number from 1 to 9999. Using 2 for now.').waitFor();
  await press(page, 'Empty the basket');
  await outputOf(page, 'total').toBe('0');
  await press(page, 'Undo');
  await outputOf(page, 'total').toBe('90');
});

it('buys the basket for the active character as one named step, and takes it back', async () => {
  const page = await visit('/tools/character/?example=corvin');
  await page.getByRole('button', { name: /^Keep/ }).click();
  await page.waitForFunction(() => localStorage['guidepost:active:1']);
  await page.goto(`${LIST}?basket=torch:2,soap`);
  const steps = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.includes(':history:'))
        .flatMap(([, text]) => JSON.parse(text).undo.map(({ name }) => name)),
    );
  await outputOf(page, 'left').toMatch(/^\d+$/);
  const [total, left] = await page.locator('output:is([name=total], [name=left])').allTextContents();
  await press(page, 'Basket (2)');
  await press(page, 'Buy for Corvin');
  await page.getByText(`Corvin bought Torch × 2; Soap for ${total} cp.`).waitFor();
  await outputOf(page, 'total').toBe('0');
  await outputOf(page, 'left').toBe(left);
  expect((await page.locator('.basket-panel').innerText()).match(/cp left/g)).toHaveLength(1);
  expect(await steps()).toEqual([`Bought Torch × 2; Soap for ${total} cp`]);
  await press(page, 'Undo the purchase');
  await outputOf(page, 'total').toBe(total);
  await outputOf(page, 'left').toBe(left);
});
