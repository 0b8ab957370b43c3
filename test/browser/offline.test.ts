import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { addressOf, filesOf } from '../../src/integrations/built-site.ts';
import { guidepost } from '../support/command.ts';
import { outputOf, visit } from './support/browser.ts';
import { hostCopyOf } from './support/host.ts';

const SITE = 'https://example.org/my/rules/';
const PATIENT = { timeout: 60_000 };
const FIRE = 'guide/spells/fire/';
const STEALTH = 'guide/skills/stealth/';
const amend = (html: string) => html.replace('</h1>', ' Amended</h1>');
const AMENDMENTS = { [`${FIRE}index.html`]: amend, [`${STEALTH}index.html`]: amend };

let built = process.env.BASE_SITE;
beforeAll(async () => {
  if (built) return;
  built = mkdtempSync(join(tmpdir(), 'guidepost-'));
  await guidepost('build', '--out', built, '--site', SITE);
  return () => rmSync(built, { recursive: true });
});

async function followLinkTo(path: string) {
  const host = await hostCopyOf(built, SITE);
  const page = await visit(path, {
    baseURL: host.baseURL,
    serviceWorkers: 'allow',
    expected: /net::ERR_|50\d|404|could not be reached|damaged/,
  });
  return { host, page };
}

const isStored = (page: Page, path: string) =>
  expect
    .poll(() => page.evaluate(async (url) => Boolean(await caches.match(url)), `/my/rules/${path}`), PATIENT)
    .toBe(true);

/** Opens a second page, which starts the worker, and waits until that page is stored with what it has loaded. */
async function arriveAt(path: string) {
  const { host, page } = await followLinkTo('tools/');
  await page.goto(path);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, PATIENT);
  await isStored(page, 'tools/');
  return { host, page };
}

const statusOf = (page: Page) => expect.poll(() => page.innerText('.offline [role=status]'), PATIENT);

const alertOf = (page: Page) => expect.poll(() => page.innerText('.offline [role=alert]'), PATIENT);
const pressStore = (page: Page) => page.click('.offline .store');
const packsAmong = (paths: string[]) => paths.filter((path) => path.endsWith('.bin'));

/** Leaves the site this many bytes more than it uses, or all the room that it wants. */
async function leaveRoom(page: Page, bytes?: number) {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  const { usage } = await devtools.send('Storage.getUsageAndQuota', { origin });
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: bytes && usage + bytes });
}

async function storeAll(page: Page) {
  await pressStore(page);
  await statusOf(page).toMatch(/whole site is stored/);
}

async function headingAt(page: Page, path: string) {
  await page.goto(path);
  return page.innerText('h1');
}

/** Has the browser look for a new worker, as it does by itself after a visit, and says how that worker ended up. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!/activated|redundant/.test(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });
}

describe('without storing the site', () => {
  it('can be installed', async () => {
    const { page } = await arriveAt('./');
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    const { icons } = JSON.parse((await browser.send('Page.getAppManifest')).data);
    for (const { src } of icons) expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');
  });

  it('starts no worker for a reader of one page, until something is saved', async () => {
    const { host, page } = await followLinkTo(FIRE);
    await page.clock.install();
    await page.reload();
    await page.clock.runFor(5000);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(host.asked).not.toContain('sw.js');
    await page
      .getByRole('button', { name: /^Pin this/ })
      .first()
      .click();
    await isStored(page, FIRE);
    expect(packsAmong(host.asked)).toEqual([]);
  });

  it('keeps both pages of a reader who opens a second, with their calculators, and fetches no pack', async () => {
    const { host, page } = await arriveAt(FIRE);
    const others = host.asked.filter((path) => !/^(_astro|icon|manifest)/.test(path));
    expect(new Set(others)).toEqual(new Set(['tools/', FIRE, 'offline/', 'sw.js', 'inventory.json']));
    host.stop();
    await page.goto(`${FIRE}?skill=8&MAG=9&level=12`);
    await outputOf(page, 'range').toBe('180 feet');
    expect(await headingAt(page, 'tools/')).toBe('Calculators');
  });

  it('stores every script for a player who keeps a character on their first page', async () => {
    const { host, page } = await followLinkTo('tools/character/?random=wizard&seed=1');
    await page.getByRole('button', { name: 'Keep', exact: true }).click();
    await isStored(page, 'inventory.json');
    expect(packsAmong(host.asked)).toEqual([host.packOf('offline/')]);
    host.stop();
    await page.reload();
    await page.locator('.builder[data-ready] .pools').waitFor();
    const scripts = (await filesOf(built)).filter((file) => file.startsWith('_astro/'));
    const load = (files) => Promise.all(files.map(async (file) => (await fetch(`../../${file}`)).status));
    expect(new Set(await page.evaluate(load, scripts))).toEqual(new Set([200]));
  });

  it('says that a page is not stored', async () => {
    const { host, page } = await arriveAt(FIRE);
    host.stop();
    await page.goto(STEALTH);
    await page.getByText('The page that you asked for is not stored').waitFor();
  });

  it('brings visited pages up to date after a deploy, and only those', async () => {
    const { host, page } = await arriveAt(FIRE);
    await page.goto('about/');
    await host.deploy(AMENDMENTS);
    expect(await update(page)).toBe('activated');
    host.stop();
    expect(await headingAt(page, FIRE)).toBe('Fire Amended');
    expect(await headingAt(page, 'about/')).toBe('About');
    expect(host.asked).not.toContain(STEALTH);
  });

  it('carries the plans of a sheet’s powers over a deploy that renames their file', async () => {
    const { host, page } = await followLinkTo('tools/character/?example=corvin');
    const plans = (await filesOf(built)).find((file) => file.startsWith('tools/character/panels.'));
    await page.getByRole('button', { name: /^Fire: roll/ }).waitFor();
    await page.getByRole('button', { name: 'Keep', exact: true }).click();
    await isStored(page, plans);
    const renamed = 'tools/character/panels.0123456789ab.json';
    await host.deploy({}, { [plans]: renamed });
    expect(await update(page)).toBe('activated');
    await isStored(page, renamed);
  });

  it('shows a stored page while the network hangs, then offers the newer one', async () => {
    const { host, page } = await arriveAt(FIRE);
    await host.deploy(AMENDMENTS);
    const network = Promise.withResolvers<void>();
    host.held = network.promise;
    await page.reload({ waitUntil: 'domcontentloaded' });
    expect(await page.innerText('h1')).toBe('Fire');
    network.resolve();
    await page.getByRole('button', { name: 'Show the new one' }).click();
    await page.getByRole('heading', { name: 'Fire Amended' }).waitFor();
  });

  it('shows a stored page in place of the host’s error', async () => {
    const { host, page } = await arriveAt(FIRE);
    host.failing = /./;
    expect(await headingAt(page, FIRE)).toBe('Fire');
  });
});

describe('the whole site', () => {
  it('comes in a few packs from a host that rewrites pages, and works with no server until it is removed', async () => {
    const { host, page } = await arriveAt('offline/');
    host.altered = [/\/$/, (html) => html.toString().replaceAll('lang="en-GB"', "lang='en-GB'")];
    await page.getByText(/about [\d.]+ MB to download/).waitFor();
    await storeAll(page);
    expect(await page.$eval('progress', ({ position }) => position)).toBe(1);
    const downloads = host.asked.filter((path) => !/^(_astro|icon|manifest)/.test(path));
    expect(downloads.length).toBeLessThanOrEqual(30);
    const bytes = packsAmong(downloads).reduce((sum, path) => sum + statSync(join(built, path)).size, 0);
    expect(bytes).toBeLessThan(2_500_000);
    host.stop();

    const files = (await filesOf(built)).filter(
      (file) => !/^(cards\/|\.|404|sw\.js|inventory|robots|sitemap)|\.(bin|pf_fragment)$|wasm\.unknown/.test(file),
    );
    const sizes = await page.evaluate(
      (addresses) => Promise.all(addresses.map(async (each) => (await (await fetch(`../${each}`)).blob()).size)),
      files.map(addressOf),
    );
    expect(sizes).toEqual(files.map((file) => statSync(join(built, file)).size));

    await page.goto('tools/skill-cost?skill=bow&from=2&to=5');
    await outputOf(page, 'points').toMatch(/^\d+$/);
    expect(page.url()).toBe(`${host.baseURL}tools/skill-cost/?skill=bow&from=2&to=5`);
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox').last().fill('sonic');
    await page.getByRole('group', { name: 'Also in the text' }).waitFor();

    await page.goto('offline/');
    await page.getByRole('button', { name: 'Remove it' }).click();
    await statusOf(page).toBe('No pages are stored.');
    await page.goto(FIRE);
    await page.getByText('The page that you asked for is not stored').waitFor();
  });

  it('names a lost network, a damaged pack and a full device, and keeps what arrived', async () => {
    const { host, page } = await arriveAt('offline/');
    const [early, late] = [host.packOf('about/'), new RegExp(host.packOf('pagefind/pagefind-entry.json'))];
    await leaveRoom(page, 100_000);
    await pressStore(page);
    await alertOf(page).toMatch(/^Storing did not finish. This device has too little room/);
    await leaveRoom(page);
    host.dropped = late;
    await pressStore(page);
    await alertOf(page).toMatch(/^Storing did not finish. The site could not be reached/);
    host.dropped = undefined;
    host.altered = [late, (content) => content.fill(0, 1000, 1010)];
    await pressStore(page);
    await alertOf(page).toMatch(/^Storing did not finish.*arrived damaged/);
    await statusOf(page).toBe('1 page is stored.');
    host.altered = undefined;
    host.asked.length = 0;
    await storeAll(page);
    await alertOf(page).toBe('');
    expect(host.asked).not.toContain(early);

    host.stop();
    await pressStore(page);
    await alertOf(page).toBe(
      'It could not be brought up to date, and is kept as it was. The site could not be reached.',
    );
    await statusOf(page).toMatch(/whole site is stored/);
  });

  it('is downloaded once for two tabs, which both say what is stored', async () => {
    const { host, page } = await arriveAt('offline/');
    const other = await page.context().newPage();
    await other.goto('offline/');
    await Promise.all([storeAll(page), storeAll(other)]);
    expect(packsAmong(host.asked)).toEqual([...new Set(packsAmong(host.asked))]);
    await other.getByRole('button', { name: 'Remove it' }).click();
    await statusOf(page).toBe('No pages are stored.');
  });

  it('shows no page from a pack that was damaged on the device, and mends it', async () => {
    const { host, page } = await arriveAt('offline/');
    await storeAll(page);
    await page.evaluate(async (path) => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(' packs')));
      const content = new Uint8Array(await (await cache.match(path)).arrayBuffer());
      await cache.put(path, new Response(content.fill(32, -10)));
    }, host.baseURL + host.packOf(FIRE));
    host.unanswered = /fire|\.bin$/;
    await page.goto(FIRE);
    await statusOf(page).toMatch(/^Part of the stored site is missing/);
    host.unanswered = undefined;
    await storeAll(page);
    host.stop();
    expect(await headingAt(page, FIRE)).toBe('Fire');
  });

  it('outlasts a broken deploy, then takes only the changed packs of a sound one', async () => {
    const { host, page } = await arriveAt('offline/');
    await storeAll(page);
    await host.deploy(AMENDMENTS);
    host.dropped = new RegExp(`${host.packOf(STEALTH)}|/$`);
    host.asked.length = 0;
    expect(await update(page)).toBe('redundant');
    expect(await headingAt(page, FIRE)).toBe('Fire');
    expect(await headingAt(page, STEALTH)).toBe('Stealth');

    // The worker is kept, since Chromium under Playwright can hang if one is replaced while a tab is using it.
    host.failing = /sw\.js/;
    // A worker that starts afresh looks for a new build at the next visit.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('ServiceWorker.enable');
    await devtools.send('ServiceWorker.stopAllWorkers');
    host.dropped = /\/$/;
    expect(await headingAt(page, STEALTH)).toBe('Stealth');
    await page.getByRole('button', { name: 'Show the new one' }).waitFor();
    expect(new Set(packsAmong(host.asked))).toEqual(new Set([FIRE, STEALTH].map(host.packOf)));
    host.stop();
    await page.getByRole('button', { name: 'Show the new one' }).click();
    await page.getByRole('heading', { name: 'Stealth Amended' }).waitFor();
    expect(await headingAt(page, FIRE)).toBe('Fire Amended');
    expect(await headingAt(page, 'errata/')).toBe('Errata');
    await page.goto('offline/');
    await statusOf(page).toMatch(/whole site is stored/);
  });

  it('offers the network’s page when a full device cannot take a deploy, and keeps the old copy', async () => {
    const { host, page } = await arriveAt('offline/');
    await storeAll(page);
    await leaveRoom(page, 1000);
    await host.deploy(AMENDMENTS);
    expect(await headingAt(page, FIRE)).toBe('Fire');
    await page.getByRole('button', { name: 'Show the new one' }).waitFor();
    await expect.poll(() => headingAt(page, FIRE), PATIENT).toBe('Fire Amended');
    await page.goto('offline/');
    await statusOf(page).toMatch(/^An older version of the site is stored/);
    host.dropped = /fire/;
    expect(await headingAt(page, FIRE)).toBe('Fire');
  });

  it('takes the place of a copy that version 0.1.0 stored', async () => {
    const host = await hostCopyOf(built, SITE);
    const page = await visit('robots.txt', {
      baseURL: host.baseURL,
      serviceWorkers: 'allow',
      expected: /404|net::ERR_/,
    });
    const old = `guidepost ${host.baseURL} 0123456789ab`;
    await page.evaluate(async (name) => {
      const cache = await caches.open(name);
      const inventory = { version: '0123456789ab', files: { 'guide/spells/fire/': '' }, size: 1, download: 1 };
      await cache.put('inventory.json', new Response(JSON.stringify(inventory)));
      await cache.put('guide/spells/fire/', new Response('<h1>Old Fire</h1>'));
    }, old);
    await page.goto('tools/');
    await page.goto('about/');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, PATIENT);
    host.stop();
    expect(await page.evaluate(() => caches.keys())).not.toContain(old);
    expect(await headingAt(page, FIRE)).toBe('Fire');
  });
});
