import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { waitForQuiet } from '../../scripts/bench/browser.ts';
import characterFile from '../features/character/version-1.json';
import fixture from '../features/pins/version-1.json';
import { violationsOn } from './support/axe.ts';
import { outputOf, paintWhole, visit } from './support/browser.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const textsOf = (page: Page, selector: string) => expect.poll(() => page.locator(selector).allTextContents());
const storedPaths = (page: Page) =>
  expect.poll(() =>
    page.evaluate(() => JSON.parse(localStorage['guidepost:pins'] ?? '{}').pins?.map(({ path }) => path)),
  );
const scriptsOf = (page: Page) =>
  page.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => /\/pins\..*\.js$/.test(name)).length,
  );

async function withPins(path: string, pins: object[]): Promise<Page> {
  const page = await visit('/about/', {
    expected: /status of 404/,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.evaluate((text) => localStorage.setItem('guidepost:pins', text), JSON.stringify({ version: 1, pins }));
  await page.goto(path);
  return page;
}

test('an entry, a section and a calculation are pinned, and unpinning is undone', async () => {
  const page = await visit('/guide/spells/fire/');
  await page.keyboard.press('/');
  await page.locator('.search-filters').waitFor();
  await waitForQuiet(page);
  expect(await scriptsOf(page)).toBe(0);
  await page.keyboard.press('Escape');
  await press(page, 'Pin this entry');
  await storedPaths(page).toHaveLength(1);
  expect(await scriptsOf(page)).toBeGreaterThan(0);
  await page.goto('/guide/rules/magic/');
  await page.locator('.section:has(#negative-power) > .pin').click();
  await storedPaths(page).toHaveLength(2);
  await page.goto('/tools/negative-power/?maximum=725&feet=30');
  await outputOf(page, 'dv').toBe('13');
  await press(page, 'Pin');
  await expect.poll(() => page.evaluate(() => JSON.parse(localStorage['guidepost:pins']))).toEqual(fixture);

  const isPressed = () => expect.poll(() => page.locator('.pin').getAttribute('aria-pressed'));
  await page.locator('input[name=feet]').fill('35');
  await isPressed().toBe('false');
  await page.locator('input[name=feet]').fill('30');
  await isPressed().toBe('true');
  await page.locator('.pin').press('Enter');
  await storedPaths(page).toHaveLength(2);
  await press(page, 'Undo');
  await storedPaths(page).toEqual(fixture.pins.map(({ path }) => path));
});

test('the home page and search list pins, characters and recent pages, and nothing shifts', async () => {
  const page = await withPins('/guide/spells/forget/', fixture.pins);
  const character = { ...characterFile.character, name: 'Ísolde <b>' };
  const file = JSON.stringify({ ...characterFile, character });
  await page.evaluate((text) => localStorage.setItem('guidepost:character:abc', text), file);
  await page.setViewportSize({ width: 360, height: 1600 });
  await page.addInitScript(paintWhole);
  await page.goto('/');
  const titles = [...fixture.pins.map(({ title }) => title), character.name, 'Forget'];
  await textsOf(page, '[data-own] li span').toEqual(titles);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
  expect(await violationsOn(page)).toEqual([]);

  await page.keyboard.press('/');
  await textsOf(page, '.hit [data-title]').toEqual(titles);
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.type('isolde');
  await expect.poll(() => page.locator('.hit').first().getAttribute('href')).toBe('/tools/character/?character=abc');
});

test('the pins page works answers out again, keeps a pin that has gone, prints, shares and backs up', async () => {
  const overLimit = { ...fixture.pins[0], path: '/tools/negative-power/?feet=far' };
  const gone = { path: '/guide/spells/no-such-spell/', title: '<i>Lost</i>', detail: '' };
  const pins = [...fixture.pins, overLimit, gone];
  const page = await withPins('/pins/', pins);
  const lines = [/damage value 13 at 30 feet\.$/, /below zero/, /\w/, /Warning: Feet away/, /no longer on the site/];
  await textsOf(page, '.pin-line').toEqual(lines.map((line) => expect.stringMatching(line)));
  await textsOf(page, '.pins li > h2').toContain(gone.title);
  expect(await violationsOn(page)).toEqual([]);
  await press(page, 'Unpin Fire');
  await storedPaths(page).toHaveLength(4);
  await page.getByRole('button', { name: 'Undo unpinning Fire' }).press('Enter');
  await storedPaths(page).toEqual(pins.map(({ path }) => path));

  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.pins :is(.stat-block, table):visible').count()).toBeGreaterThan(1);
  await page.emulateMedia({ media: 'screen' });

  await press(page, 'Copy link');
  await textsOf(page, '.pins [role=status]').toEqual(['Copied a link to these pins.']);
  const friend = await visit(await page.evaluate(() => navigator.clipboard.readText()), { expected: /status of 404/ });
  await textsOf(friend, '.pin-line').toEqual(lines.map((line) => expect.stringMatching(line)));
  expect(await friend.evaluate(() => [localStorage.length, /recent/.test(`${Object.keys(sessionStorage)}`)])).toEqual([
    0,
    false,
  ]);
  await press(friend, 'Keep these pins');
  await storedPaths(friend).toEqual(pins.map(({ path, calculator }) => (calculator ? `${path}&shared=1` : path)));

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Back up')]);
  await page.evaluate(() => localStorage.clear());
  await page.goto('/backup/');
  await waitForQuiet(page);
  const buffer = readFileSync(await download.path());
  await page.getByLabel('Restore a backup').setInputFiles({ name: 'pins.json', mimeType: 'application/json', buffer });
  await page.getByText('Restored 5 pins.').waitFor();
  await storedPaths(page).toEqual(pins.map(({ path }) => path));
});

test('a link that is too long for Discord says so, and blocked storage is reported', async () => {
  const page = await withPins('/pins/', [{ ...fixture.pins[0], path: `/tools/mana/?x=${'1'.repeat(2000)}` }]);
  await press(page, 'Copy link');
  await textsOf(page, '.pins [role=status]').toEqual([expect.stringMatching(/Discord takes 2,000/)]);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await page.goto('/guide/races/half-elf/');
  await press(page, 'Pin this entry');
  await page.getByText('Your pins have not changed. The browser blocks storage').waitFor();
  await page.goto('/pins/');
  await page.getByText('Your pins cannot be read. The browser blocks storage').waitFor();
});
