import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { violationsOn } from './support/axe.ts';
import { DESKTOP, PHONE, scriptsArrived, visit } from './support/browser.ts';

const START = '/guide/spells/fire/';
const box = (page: Page) => page.locator('.search [role=combobox]');
const titles = (page: Page) => page.locator('[role=option] [data-title]').allTextContents();
const firstTitle = (page: Page) => expect.poll(async () => (await titles(page))[0], { timeout: 60_000 });
const settled = (page: Page) => page.waitForSelector('#search-hits[aria-busy=false]', { state: 'attached' });

async function searchFor(query: string, options = {}, path = START) {
  const page = await visit(path, options);
  await page.keyboard.press('Control+k');
  await page.keyboard.type(query);
  await settled(page);
  return page;
}

/** Holds back the matching requests until the returned function is called. */
async function holdBack(page: Page, pattern: RegExp) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}

describe('the search dialog', () => {
  it('finds Tharda’s Bane and opens it, by keyboard alone', async () => {
    const page = await searchFor('thardas bane', { viewport: DESKTOP });
    expect(await page.locator('[role=option]').first().innerText()).toMatch(
      /Tharda's Bane.*Black spell · Guide.*range/s,
    );
    await page.keyboard.press('Enter');
    await page.waitForURL('**/guide/spells/thardas-bane/');
    expect(await page.innerText('h1')).toBe("Tharda's Bane");
  });

  it('fetches nothing until it is wanted, and loses no key typed meanwhile', async () => {
    const page = await visit(START);
    await page.waitForLoadState('networkidle');
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(fetched.filter((name) => /search|pagefind/.test(name))).toEqual([]);
    const release = await holdBack(page, /\.js(?:on)?$/);
    await page.keyboard.press('/');
    await page.keyboard.type('telekenesis');
    release();
    await firstTitle(page).toBe('Telekinesis');
    expect(await box(page).inputValue()).toBe('telekenesis');
  });

  it('answers from the names alone, and moves nothing as the rest arrives', async () => {
    const page = await visit(START, { hasTouch: true });
    const release = await holdBack(page, /details-|topics-/);
    await page.tap('.search-open');
    await page.keyboard.type('sonic');
    await firstTitle(page).toBe('Sonic Disruption');
    const first = page.locator('[role=option]').first();
    const before = await first.boundingBox();
    release();
    await page.getByRole('group', { name: 'Also in the text' }).waitFor();
    expect(await first.innerText()).toMatch(/Sonic Disruption.*Any level/s);
    expect(await first.boundingBox()).toEqual(before);
    expect((await titles(page)).filter((title) => title === 'Sonic Disruption')).toHaveLength(1);
  });

  it('moves with the arrows, and closes on a hit in the same page', async () => {
    const page = await searchFor('power b', {}, '/guide/rules/magic/');
    const selected = async () => page.locator(`#${await box(page).getAttribute('aria-activedescendant')}`);
    await page.keyboard.press('ArrowDown');
    expect(await (await selected()).getAttribute('href')).not.toContain('#power-boosting');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await page.waitForURL('**/magic/#power-boosting');
    expect(await page.locator('dialog[open]').count()).toBe(0);
  });

  it('closes on Escape or Close, gives the focus back, and leaves / to other fields', async () => {
    const page = await visit('/guide/spells/');
    const filter = page.locator('main input').first();
    await filter.pressSequentially('a/');
    await page.keyboard.press('Control+k');
    await page.keyboard.press('Escape');
    await page.keyboard.type('b');
    expect(await filter.inputValue()).toBe('a/b');
    await page.click('.search-open');
    await page.getByRole('button', { name: 'Close' }).click();
    expect(await page.locator('dialog[open]').count()).toBe(0);
  });

  it('filters by book and kind without taking the focus', async () => {
    const page = await searchFor('heal');
    await page.getByRole('checkbox', { name: 'Supplement' }).click();
    expect(await page.locator('[role=option]').first().getAttribute('href')).toBe('/supplement/spells/heal/');
    expect(await box(page).evaluate((input) => input === document.activeElement)).toBe(true);
    await page.getByRole('checkbox', { name: 'Weapons' }).click();
    await page.getByText('Nothing matches “heal” with these filters.').waitFor();
  });

  it('says when nothing matches, shows the query as text, and refuses an overlong one', async () => {
    const page = await searchFor('<img> zqxjv');
    await page.getByText('Nothing in either book matches “<img> zqxjv”.').waitFor();
    expect(await titles(page)).toEqual([]);
    await box(page).fill('fire '.repeat(60));
    await page.getByText('Search takes up to 200.').waitFor();
  });

  it('falls back on the search page when its index has gone, as after a deploy', async () => {
    const page = await visit(START);
    await page.route(/names-/, (route) => route.fulfill({ body: 'gone' }));
    await page.keyboard.press('Control+k');
    await page.keyboard.type('haggling');
    await page.getByText('Search did not load.').waitFor();
    await page.unrouteAll();
    await page.keyboard.press('Enter');
    await page.waitForURL('**/search/?q=haggling');
    await firstTitle(page).toBe('Haggling');
  });

  it.each([
    ['dark', { ...PHONE, height: 400 }],
    ['light', DESKTOP],
  ])('has no violations in the %s, with hits or none', async (colorScheme, viewport) => {
    const page = await searchFor('fire', { colorScheme, viewport });
    await page.getByRole('checkbox', { name: 'Guide' }).click();
    await settled(page);
    expect(await violationsOn(page)).toEqual([]);
    await box(page).fill('zqxjv');
    await settled(page);
    expect(await violationsOn(page)).toEqual([]);
  });
});

describe('the search page', () => {
  it('takes its query and filters from the address, and keeps them there', async () => {
    const page = await visit('/search/?q=ward&book=supplement');
    await firstTitle(page).toBe('Ward');
    expect(await page.locator('[role=option]').first().getAttribute('href')).toBe('/supplement/spells/ward/');
    await box(page).fill('out of mana');
    await page.waitForURL('**/search/?q=out+of+mana&book=supplement');
  });

  it('lists every hit that the dialog counted, each once, and the keys reach the last', async () => {
    const page = await searchFor('s');
    const all = page.locator('.hit.all');
    const total = Number((await all.innerText()).match(/\d+/)[0]);
    expect(total).toBeGreaterThan(150);
    await all.click();
    await page.waitForURL(/\/search\/\?q=s$/);
    await page.getByRole('status').getByText('results').waitFor();
    await settled(page);
    const links = await page.locator('#search-hits > a').evaluateAll((rows) => rows.map((row) => row.href));
    expect([links.length, new Set(links).size]).toEqual([total, total]);
    await box(page).press('ArrowUp');
    const last = page.locator('[role=option]').last();
    expect(await last.getAttribute('aria-selected')).toBe('true');
    await expect.poll(async () => (await last.boundingBox()).y).toBeLessThan(page.viewportSize().height);
  });

  it('lists every name when the rest of the index is lost', async () => {
    const page = await visit('/');
    await page.route(/topics-/, (route) => route.fulfill({ body: 'gone' }));
    await page.goto(new URL('/search/?q=s', page.url()).href);
    await expect.poll(async () => (await titles(page)).length).toBeGreaterThan(100);
  });

  it('offers the lists without JavaScript', async () => {
    const page = await visit('/search/?q=fire', { javaScriptEnabled: false });
    expect(await page.innerText('main')).toContain('Search needs JavaScript');
    expect(await page.locator('main a[href="/guide/spells/"]').isVisible()).toBe(true);
  });

  it('is described for a browser’s address bar', async () => {
    const page = await visit('/');
    const response = await page.request.get(await page.getAttribute('link[rel=search]', 'href'));
    expect(await response.text()).toContain('/search/?q={searchTerms}');
  });
});

it.each([
  ['a section', 'unconsciousness', 'You fall unconscious when'],
  ['a subheading', 'rod', 'A rod gives'],
  ['a price', 'mule', 'Mule'],
  ['a term', 'phase', 'One second of game time'],
])('a hit on %s opens with its answer on a phone’s screen', async (_, query, answer) => {
  const page = await searchFor(query);
  await page.keyboard.press('Enter');
  await page.waitForURL(/#/);
  const text = page.locator('main').getByText(answer).first();
  await expect.poll(async () => (await text.boundingBox()).y).toBeLessThan(PHONE.height / 2);
  expect((await text.boundingBox()).y).toBeGreaterThanOrEqual(0);
});

describe('Back from a hit', () => {
  const selected = (page: Page) => page.locator('[role=option][aria-selected=true]');

  it.each([
    ['the dialog', START, 8],
    ['the search page', '/search/', 14],
  ])('returns to %s with its query, filters and position', async (_, path, position) => {
    const page = await searchFor('heal', {}, path);
    await page.getByRole('checkbox', { name: 'Guide' }).click();
    await settled(page);
    const hit = page.locator('[role=option]').nth(position);
    await hit.scrollIntoViewIfNeeded();
    const [before, href, { y }] = [await titles(page), await hit.getAttribute('href'), await hit.boundingBox()];
    await hit.click();
    await page.waitForURL(`**${href}`);
    expect(await page.locator('dialog[open]').count()).toBe(0);
    // The script that lists recent pages redraws the hits, and on a bad network it may be the last to arrive.
    await page.route(/\/pins\.[^/]+\.js$/, (route) => sleep(1500).then(() => route.continue()));
    await page.goBack();
    await expect.poll(() => titles(page)).toEqual(before);
    await scriptsArrived(page);
    expect(await box(page).inputValue()).toBe('heal');
    await settled(page);
    expect(await selected(page).getAttribute('href')).toBe(href);
    expect(Math.abs((await selected(page).boundingBox()).y - y)).toBeLessThan(5);
  });

  it('reopens the dialog within one page, until the reader closes it', async () => {
    const page = await searchFor('power boosting', {}, '/guide/rules/magic/');
    const open = () => expect.poll(() => page.locator('dialog[open]').count());
    await page.keyboard.press('Enter');
    await page.waitForURL('**/#power-boosting');
    await page.goBack();
    await open().toBe(1);
    await page.goForward();
    await open().toBe(0);
    await page.goBack();
    await firstTitle(page).toBe('Power Boosting');
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => !history.state.search);
    await page.reload();
    await open().toBe(0);
  });
});

describe('the 404 page', () => {
  it.each([
    ['/guide/spells/teleportaton/', '/guide/spells/teleportation/'],
    ['/supplement/spell/Heal.html', '/supplement/spells/heal/'],
    ['/guide/weapons/long%20bow/zqxjv', '/guide/weapons/bow-long/'],
  ])('answers %s with %s', async (path, nearest) => {
    const page = await visit(path);
    expect(await page.locator('.nearest a').first().getAttribute('href')).toBe(nearest);
  });
});
