import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { hydrateIslands } from '../../scripts/bench/browser.ts';
import { outputOf, visit } from './support/browser.ts';

/** Taps on one spot, 150 ms apart by their own clock however slow the machine is. */
async function doubleTap(control: Locator, count = 2) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  for (const timestamp of Array.from({ length: count }, (_, tap) => start + 0.15 * tap)) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
}

test('a double tap presses a once-only button once, and a stepper twice', async () => {
  const page = await visit('/tools/armour/?wear=chest:quilt&dv=7', { hasTouch: true });
  await outputOf(page, 'encumbrance').toBe('7');
  await doubleTap(page.getByRole('button', { name: 'Add Chainmail' }));
  await outputOf(page, 'encumbrance').toBe('29');
  await doubleTap(page.locator('[name=dv] + button'));
  await expect.poll(() => page.inputValue('[name=dv]')).toBe('9');
  await outputOf(page, 'encumbrance').toBe('29');
});

test('five quick taps on + buy five torches, while the list’s own script is still on its way', async () => {
  const page = await visit('/guide/equipment/', { hasTouch: true });
  await hydrateIslands(page);
  await page.route('**/list.*.js', () => {});
  await doubleTap(page.getByRole('button', { name: 'Add Torch' }), 5);
  await expect.poll(() => new URL(page.url()).searchParams.get('basket')).toBe('torch:5');
});

test('every quick tap on a pool’s Lose and on Undo counts, and Enter applies the amount', async () => {
  const page = await visit('/tools/character/?random=warrior&seed=1', { hasTouch: true });
  await page.getByRole('button', { name: 'Keep', exact: true }).click();
  const pool = page.locator('.pools .gauges button').first();
  const points = async () => Number((await pool.innerText()).match(/\d+/)[0]);
  const start = await points();
  await pool.click();
  await page.fill('[name=amount]', '2');
  await page.keyboard.press('Enter');
  await expect.poll(points).toBe(start - 2);
  await doubleTap(page.getByRole('button', { name: 'Lose' }), 3);
  await expect.poll(points).toBe(start - 8);
  await page.fill('[name=amount]', '+1');
  await page.keyboard.press('Enter');
  await expect.poll(points).toBe(start - 7);
  await doubleTap(page.locator('.history').getByRole('button', { name: 'Undo', exact: true }), 5);
  await expect.poll(points).toBe(start);
});

test('Enter goes through a blow’s boxes, rolls nothing, and applies it only after the last', async () => {
  const page = await visit('/tools/party/?add=warrior:2&seed=1', { viewport: { width: 1280, height: 800 } });
  await page.getByRole('button', { name: 'Keep', exact: true }).click();
  await page.getByRole('button', { name: 'Blow', exact: true }).click();
  const focused = () => expect.poll(() => page.evaluate(() => document.activeElement.getAttribute('name')));
  const enter = async (name: string, text: string) => {
    await page.fill(`.blow [name=${name}]`, text);
    await page.keyboard.press('Enter');
  };
  await page.selectOption('.blow [name=defence]', '0');
  await page.locator('.blow summary', { hasText: 'Modifiers' }).click();
  await page.fill('.blow [name=extra-dv]', '50');
  await enter('attack-roll', '1 + 2');
  await focused().toBe('defence-roll');
  expect(await page.inputValue('[name=defence-roll]')).toBe('');
  await enter('defence-roll', '6 + 6');
  await focused().toBe('location');
  await page.selectOption('[name=location]', 'chest');
  await enter('edp', '3');
  await focused().toBe('bdp');
  await enter('bdp', '2');
  await page
    .getByText(/hit\. Endurance \d+ to \d+.*body \d+ to \d+/i)
    .first()
    .waitFor();
  expect(await page.inputValue('[name=attack-roll]')).toBe('');
});

test('Ctrl+K opens search on a Cyrillic layout', async () => {
  const page = await visit('/about/');
  await page.dispatchEvent('body', 'keydown', { key: 'л', code: 'KeyK', ctrlKey: true });
  await page.locator('dialog[open] [role=combobox]').waitFor();
});

test('a double click removes one line of the basket, and not the one that takes its place', async () => {
  const page = await visit('/guide/equipment/?basket=rope:50,cloak:1,torch:2', {
    viewport: { width: 1280, height: 800 },
  });
  const removes = page.getByRole('button', { name: /^Remove / });
  await expect.poll(() => removes.count()).toBe(3);
  await removes.first().dblclick();
  await expect.poll(() => removes.count()).toBe(2);
});

test('a tapped card leaves the bar clear, and a tap beside it only closes it', async () => {
  const page = await visit('/guide/spells/dispel-magic/', { hasTouch: true });
  const card = page.getByRole('dialog', { name: 'Preview' });
  const crumb = await page.locator('.crumbs a').first().boundingBox();
  await page.locator('.marker').first().tap();
  const { y, height } = await card.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await page.locator('.bar').boundingBox()).y);
  await page.touchscreen.tap(crumb.x + 5, crumb.y + crumb.height / 2);
  await card.waitFor({ state: 'hidden' });
  await page.locator('.marker').first().tap();
  await card.getByRole('button', { name: 'Close' }).tap();
  await card.waitFor({ state: 'hidden' });
  expect(new URL(page.url()).pathname).toBe('/guide/spells/dispel-magic/');
});

test('a tap beside the open menu, or Escape, only closes it', async () => {
  const page = await visit('/guide/spells/fire/', { hasTouch: true });
  const crumb = await page.locator('.crumbs a').first().boundingBox();
  for (const close of [() => page.touchscreen.tap(crumb.x + 5, crumb.y + 10), () => page.keyboard.press('Escape')]) {
    await page.locator('.menu summary').click();
    await page.locator('main[inert]').waitFor();
    await close();
    await page.locator('.contents').waitFor({ state: 'hidden' });
  }
  expect(new URL(page.url()).pathname).toBe('/guide/spells/fire/');
});

test('folded inputs open for printing and close after it', async () => {
  const page = await visit('/guide/spells/fire/');
  const closed = () => page.locator('.calculator > details:not([open])').count();
  const before = await closed();
  expect(before).toBeGreaterThan(0);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await closed()).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  expect(await closed()).toBe(before);
});
