import { expect, test } from 'vitest';
import { hydrateIslands, waitForQuiet } from '../../scripts/bench/browser.ts';
import { DESKTOP, outputOf, PHONE, visit } from './support/browser.ts';

test.each([
  ['a link', '/guide/spells/fire/?skill=12', () => {}],
  [
    'a scroll towards it',
    '/guide/spells/fire/',
    (page) => page.locator('.calculator').first().scrollIntoViewIfNeeded(),
  ],
])('%s asks for all of a calculator’s scripts before any has arrived', async (_, path, start) => {
  const page = await visit('/about/');
  const arrival = Promise.withResolvers<void>();
  const asked = new Set<string>();
  await page.route('**/*.js', (route) => {
    asked.add(route.request().url());
    return arrival.promise.then(() => route.continue());
  });
  await page.goto(path, { waitUntil: 'commit' });
  await page.waitForSelector('dialog', { state: 'attached' });
  await start(page);
  await expect.poll(() => asked.size).toBeGreaterThan(4);
  await page.waitForTimeout(500);
  // No script that is asked for from now on arrives, so the calculators start only if they need none.
  await page.route('**/*.js', () => {});
  arrival.resolve();
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
  await outputOf(page, 'chance').toMatch(/%$/);
});

test('a linked calculator leaves no rule behind that holds the page back', async () => {
  const page = await visit('/guide/spells/fire/?skill=12');
  await hydrateIslands(page);
  // That rule is in the first sheet. The roll's styles follow it.
  await expect.poll(() => page.evaluate(() => document.adoptedStyleSheets[0].cssRules.length)).toBe(0);
});

test.each([
  ['/guide/spells/?sort=-name', '.list tbody tr', 'th a'],
  ['/guide/deities/', '.entries tbody tr', 'th > a'],
  ['/guide/equipment/', '.price-list tbody tr', 'th'],
])('%s draws the first rows as a filter is typed, and the rest when they are reached', async (path, row, name) => {
  const page = await visit(path);
  await hydrateIslands(page);
  const names = page.locator(`${row}:not([aria-hidden]) ${name}:first-of-type`);
  const drawn = () =>
    names.evaluateAll((all) => all.map((each) => each.checkVisibility({ contentVisibilityAuto: true })));
  await page.locator('main input[name=q]').fill('a');
  await expect.poll(async () => (await drawn()).at(-1)).toBe(false);
  expect((await drawn()).slice(0, 3)).toEqual([true, true, true]);

  await names.last().scrollIntoViewIfNeeded();
  await expect.poll(async () => (await drawn()).at(-1)).toBe(true);
});

test.each([
  ['/guide/weapons/', '.list tbody tr', DESKTOP],
  ['/guide/deities/', '.entries tbody tr', DESKTOP],
  ['/guide/equipment/', '.price-list tbody tr', DESKTOP],
  ['/guide/equipment/', '.price-list tbody tr', PHONE],
])('a row far down %s stays under a press that takes the focus from the filter', async (path, row, viewport) => {
  const page = await visit(path, { viewport });
  await hydrateIslands(page);
  for (const typed of ['battle', 'a']) await page.fill('main input[name=q]', typed);
  await page.waitForSelector('.list:not([data-waiting])');
  const far = page.locator(`${row}:not([aria-hidden])`).nth(-3);
  await far.hover();
  await waitForQuiet(page);
  await far.hover();
  const before = await far.boundingBox();
  await page.mouse.down();
  await waitForQuiet(page);
  expect(await far.boundingBox()).toEqual(before);
});

test.each(['/guide/spells/?q=wall', '/guide/weapons/'])(
  'the columns of %s stay where all its rows need them while a filter is typed on a wide screen',
  async (path) => {
    const edgesOf = (cells) =>
      cells.evaluateAll((all) => all.map((cell) => Math.round(cell.getBoundingClientRect().left)));
    const page = await visit(path.split('?')[0], { viewport: DESKTOP });
    const whole = await edgesOf(page.locator('.list thead th'));
    await page.goto(path);
    await hydrateIslands(page);
    const rows = page.locator('.list tbody tr:not([aria-hidden])');
    for (const typed of ['dam', 'a']) {
      await page.fill('main input[name=q]', typed);
      await page.waitForURL(`**?q=${typed}`);
      await page.waitForSelector('.list:not([data-waiting])');
      expect(await edgesOf(page.locator('.list thead th'))).toEqual(whole);
      expect(await edgesOf(rows.first().locator('th, td'))).toEqual(whole);
    }
    const last = rows.last().locator('th a');
    expect(await last.evaluate((link) => link.checkVisibility({ contentVisibilityAuto: true }))).toBe(false);
    await last.click();
    await page.waitForURL(/open=[\w-]+$/);
  },
);

test('a card far down a filtered list takes a tap while the filter still has the focus', async () => {
  const page = await visit('/guide/deities/?q=war', { hasTouch: true });
  await hydrateIslands(page);
  await page.fill('main input[name=q]', '');
  await page.getByRole('button', { name: 'Compare Solus' }).tap();
  await expect.poll(() => new URL(page.url()).searchParams.get('compare')).toBe('solus');
});
