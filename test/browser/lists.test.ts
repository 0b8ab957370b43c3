import { describe, expect, test } from 'vitest';
import { guide } from '../../src/content/books.build.ts';
import { KINDS } from '../../src/content/catalog/kinds.build.ts';
import { violationsOn } from './support/axe.ts';
import { DESKTOP, outputOf, PHONE, paintWhole, visit } from './support/browser.ts';
import { withIlsa } from './support/character.ts';
import { ENGINES } from './support/engines.ts';
import { openPanel, shownNames, tick } from './support/lists.ts';
import { playerIn } from './support/player.ts';

const LISTS = [...KINDS.filter(({ onePage }) => !onePage).map(({ path }) => path), '/guide/equipment/'];
const queryOf = (page) => new URL(page.url()).search;

test('a list filters by several values and words, counts them, and shows them as chips', async () => {
  const page = await visit('/guide/spells/');
  await tick(page, 'Colour', 'black');
  await outputOf(page, 'count').toBe('11');
  expect(await page.textContent('label:has([name=column][value=i]) small')).toBe('6');
  await page.getByRole('checkbox', { name: 'Red' }).click();
  await outputOf(page, 'count').toBe('23');
  expect(queryOf(page)).toBe('?colour=black,red');
  expect(await violationsOn(page)).toEqual([]);

  await page.fill('.list input[name=q]', 'thardas');
  await page.reload();
  await expect.poll(() => shownNames(page)).toEqual(["Tharda's Bane"]);
  await page.getByRole('button', { name: 'Remove Colour: Black' }).click();
  await page.getByText('Nothing fits these filters.').waitFor();
  expect(queryOf(page)).toBe('?colour=red&q=thardas');
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await outputOf(page, 'count').toBe(String(guide.spells.length));
});

test('a list sorts figures by value, by a heading or from its menu, and names what it ignores', async () => {
  const page = await visit('/guide/weapons/?sort=-price', { viewport: DESKTOP });
  const first = async () => (await shownNames(page))[0];
  await expect.poll(first).toBe('Sword, Two Handed');
  await page.getByRole('button', { name: 'Price' }).last().click();
  await expect.poll(first).toBe('Caltrop');
  await page.getByLabel('Sort').selectOption('name');
  await expect.poll(first).toBe('Axe, Battle');

  await page.goto('/supplement/spells/?sphere=plaid&level=4&sort=nonsense');
  await outputOf(page, 'count').toBe('23');
  expect(await page.textContent('.list-faults')).toMatch(/Sphere: .*“plaid”.*Sort: “nonsense”/);
});

test('a linked list shows no row until its script has filtered them, and then holds still', async () => {
  const page = await visit('/about/', { before: paintWhole });
  const arrival = Promise.withResolvers<void>();
  await page.route('**/*.js', (route) => arrival.promise.then(() => route.continue()));
  await page.goto('/guide/spells/?colour=black&q=fire', { waitUntil: 'commit' });
  await page.waitForSelector('.foot', { state: 'attached' });
  expect(await page.locator('tr:visible, output:visible').count()).toBe(0);
  arrival.resolve();
  await expect.poll(() => shownNames(page)).toContain('Fire');
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.001);
});

test('every list shows six entries on a phone’s first screen, and fits it at 200% text', async () => {
  const page = await visit('/about/');
  for (const path of LISTS) {
    await page.goto(path);
    const sixth = await page.locator('tr[data-tags]').nth(5).boundingBox();
    const bar = await page.locator('.bar').boundingBox();
    expect.soft(sixth.y + sixth.height, path).toBeLessThanOrEqual(bar.y);
    await page.evaluate(() => {
      document.documentElement.style.fontSize = '200%';
      for (const fold of document.querySelectorAll('.filters details')) fold.setAttribute('open', '');
    });
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(PHONE.width);
  }
});

test('reach and time fetch the rules when they are used, and a row leads to a panel with the same figures', async () => {
  const page = await visit('/guide/spells/?colour=black');
  await outputOf(page, 'count').toBe('11');
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toContain('reach');
  await openPanel(page, 'Reach and time');
  await page.getByLabel('Lasts at least').fill('ages');
  await page.getByText('Enter a number and a unit').waitFor();
  await page.getByLabel('Lasts at least').fill('20 turns');
  await page.getByLabel('Reaches (feet)').fill('190');
  await page.getByLabel('At skill level').fill('9');
  await expect
    .poll(() => page.textContent('tr:has([href*="/fire/"]) .worked'))
    .toContain('Range 190 feet · Duration 27 turns');
  expect(queryOf(page)).toBe('?colour=black&lasts=20+turns&reach=190&skill=9');
  expect(await shownNames(page)).not.toContain('Disintegration');
  await page.getByRole('link', { name: 'Fire', exact: true }).click();
  await outputOf(page, 'range').toBe('190 feet');
  await outputOf(page, 'duration').toBe('27 turns');
});

test('a row shows the one mode that meets every filter, at the spell level that it needs', async () => {
  const page = await visit('/guide/spells/?purpose=attack&duration=turns&reach=100');
  await expect.poll(() => page.textContent('tr:has([href*="/fire/"]) .worked')).toMatch(/Kishon.*15 turns/);
  await page.goto('/guide/spells/?duration=instantaneous&lasts=1+turn');
  await outputOf(page, 'count').toBe('0');
  await page.goto('/guide/spells/?lasts=10+turns&skill=12&q=breathe');
  await expect.poll(() => page.textContent('tr:has([href*="/lungs/"]) .worked')).toContain('Spell level 10');
  await page.getByRole('link', { name: 'Lungs', exact: true }).click();
  await outputOf(page, 'duration').toBe('10 turns');
});

test('spells sort by duration, an arrow points the way that the figures go, and the cards keep the order', async () => {
  const page = await visit('/guide/spells/', { viewport: DESKTOP });
  await page.getByLabel('Sort').selectOption({ label: 'Sort: Duration ↑' });
  const shortest = page.locator('tbody tr').first().locator('[data-label=Duration]');
  await expect.poll(() => shortest.textContent()).toContain('instantaneous');
  const names = await shownNames(page);
  await page.getByRole('link', { name: 'Print cards' }).click();
  await expect.poll(() => page.locator('.spell-card:visible h2').allTextContents()).toEqual(names);
});

test('Back returns to the same row when the filters were left open and the page is loaded again', async () => {
  const page = await visit('/guide/spells/');
  await tick(page, 'Purpose', 'attack');
  await page.locator('.list.filtered').waitFor();
  const link = page.getByRole('link', { name: 'Ward', exact: true });
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await link.click({ trial: true });
  const { y } = await link.boundingBox();
  await link.click();
  await page.waitForURL('**/ward/');
  await page.goBack();
  await expect.poll(async () => Math.abs((await link.boundingBox())?.y - y)).toBeLessThan(30);
});

test('the side pane says that an entry could not be fetched, and fetches it again the next time', async () => {
  const page = await visit('/about/', { viewport: DESKTOP, expected: /status of 503/ });
  await page.route('**/spells/fire/', (route) => route.fulfill({ status: 503, body: 'Busy' }));
  await page.goto('/guide/spells/?colour=black&open=fire');
  await page.getByText('Fire could not be fetched').waitFor();
  await page.unroute('**/spells/fire/');
  await page.getByRole('button', { name: 'Close' }).click();
  await page.locator('tr:has([href*="/fire/"]) td').first().click();
  await page.locator('.side-pane').getByRole('heading', { name: 'Fire', exact: true }).waitFor();
});

test('the active character gives its own level in each spell, and its race until that is removed', async () => {
  const page = await withIlsa();
  await page.getByLabel('Fill in the calculators').check();
  await page.goto('/guide/spells/?reach=160');
  await expect.poll(() => shownNames(page)).toContain('Fire');
  expect(await shownNames(page)).not.toContain('Sending');
  expect(await page.textContent('tr:has([href*="/fire/"]) .worked')).toContain('Skill 6 · Range 160 feet');
  await page.goto('/guide/deities/');
  await page.getByRole('button', { name: 'Remove Your race: Half-Elf' }).click();
  await page.reload();
  await outputOf(page, 'count').toBe(String(guide.deities.length));
});

test('on a desktop a row opens beside the list, with an address of its own', async () => {
  const page = await visit('/guide/spells/?colour=black', { viewport: DESKTOP });
  const title = () => page.locator('.side-pane .entry-head h2:visible').allTextContents();
  const row = page.locator('tr:has([href*="/fire/"])');
  await expect.poll(() => shownNames(page)).toHaveLength(11);
  await Promise.all([page.waitForResponse(/side-pane/), row.hover()]);
  await page.waitForLoadState('networkidle');
  await row.locator('td').first().click();
  await expect.poll(title).toEqual(['Fire']);
  expect(
    await page
      .locator('.side-pane dd')
      .first()
      .evaluate((dd) => getComputedStyle(dd).display),
  ).toBe('inline');
  expect(queryOf(page)).toBe('?colour=black&open=fire');
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.press('ArrowDown');
  await expect.poll(title).toEqual(['Ice']);
  await page.reload();
  await expect.poll(title).toEqual(['Ice']);
  await row.locator('th > a').click();
  await expect.poll(title).toEqual(['Fire']);
  await page.goBack();
  await expect.poll(title).toEqual(['Ice']);
  await page.goBack();
  await expect.poll(title).toEqual([]);

  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    row.locator('th > a').click({ modifiers: ['ControlOrMeta'] }),
  ]);
  await tab.waitForURL('**/guide/spells/fire/');
  expect(queryOf(page)).toBe('?colour=black');
});

describe.each(Object.keys(ENGINES))('in %s', (engine) => {
  const player = playerIn(engine);

  test('a player narrows the spells by purpose, words and reach, and compares two deities', async () => {
    await player.open('/guide/spells/?reach=150');
    await player.text('tr:has([href*="/fire/"]) .worked').toContain('Range 150 feet');
    await player.press('Filters');
    await player.press('Purpose');
    await player.press(/^Attack/);
    await player.fill('.list [name=q]', 'fireball');
    await player.output('count').toBe('1');
    await player.open('/guide/deities/');
    await player.press('Compare Aflay');
    await player.text('.comparing .chips').toBe('Aflay');
    await player.press('Compare Aglin');
    await player.press('Side by side');
    await player.text('.comparing table').toContain('three stars');
  });
});
