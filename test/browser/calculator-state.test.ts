import { expect, test } from 'vitest';
import { DESKTOP, outputOf, visit } from './support/browser.ts';
import { unfolded } from './support/controls.ts';

const queryOf = (page) => expect.poll(() => Object.fromEntries(new URL(page.url()).searchParams));
const tap = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a link, a reload and Back each restore the inputs, and typing adds no history', async () => {
  const page = await visit('/tools/skill-cost/?skill=bow&from=2&other=kept#main');
  await outputOf(page, 'points').toBe('30');
  const entries = await page.evaluate(() => history.length);
  await page.fill('input[name=to]', '6');
  await page.press('input[name=COR]', 'ArrowUp');
  await queryOf(page).toEqual({ skill: 'bow', from: '2', other: 'kept', to: '6', COR: '8' });
  expect(new URL(page.url()).hash).toBe('#main');
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await page.reload();
  await outputOf(page, 'points').toBe('47');
  await page.goto('/tools/');
  await page.goBack();
  await outputOf(page, 'points').toBe('47');
  expect(await page.inputValue('select[name=skill]')).toBe('bow');
  expect(await page.inputValue('input[name=COR]')).toBe('8');
});

test('nonsense stays in its field with a message, and the answer stays whole', async () => {
  const page = await visit('/tools/skill-cost/?skill=bow&to=<b>lots');
  const field = page.locator('input[name=to][aria-invalid=true]');
  expect(await field.inputValue()).toBe('<b>lots');
  expect(await page.textContent(`[id="${await field.getAttribute('aria-describedby')}"]`)).toContain('Using 5');
  await outputOf(page, 'points').toBe('41');
  await page.fill('input[name=to]', '');
  await expect.poll(() => field.count()).toBe(0);
  expect(await page.inputValue('input[name=to]')).toBe('');
});

test('a held arrow key stays under Safari’s limit on history writes, and the last value is kept', async () => {
  const page = await visit('/tools/skill-cost/?skill=bow&to=1');
  await outputOf(page, 'level').toBe('1');
  const writes = await page.evaluate(async () => {
    let count = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...parts) => {
      count++;
      replaceState(...parts);
    };
    for (let press = 0; press < 200; press++) {
      document.querySelector('input[name=to]').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }));
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return count;
  });
  expect(writes).toBeLessThan(100);
  await queryOf(page).toMatchObject({ to: '201' });
});

test('an entry’s page shows its answer before it fetches any calculator', async () => {
  const page = await visit('/guide/skills/bow/');
  await page.waitForLoadState('networkidle');
  await outputOf(page, 'points').toBe('41');
  expect(await page.locator('astro-island:not([ssr])').count()).toBe(0);
  await page.keyboard.press('Tab');
  await page.waitForSelector('astro-island:not([ssr])', { state: 'attached' });
});

test('what is typed and tapped while the calculator loads is kept', async () => {
  const page = await visit('/guide/skills/bow/');
  const arrival = Promise.withResolvers<void>();
  await page.route('**/*.js', (route) => arrival.promise.then(() => route.continue()));
  await page.fill('input[name=to]', '7');
  await tap(page, 'Raise From level');
  await tap(page, 'Raise From level');
  await (await unfolded(page, 'new')).check();
  expect(await page.locator('[ssr] output[name=points]').textContent()).toBe('41');
  arrival.resolve();
  await outputOf(page, 'points').toBe('67');
  await queryOf(page).toEqual({ to: '7', from: '2', new: '1' });
});

test('a linked calculator opens in view, and never shows the default answer as the link’s', async () => {
  const page = await visit('/about/');
  const arrival = Promise.withResolvers<void>();
  await page.route('**/Casting.*.js', (route) => arrival.promise.then(() => route.continue()));
  await page.goto('/guide/spells/fire/?skill=12&MAG=10', { waitUntil: 'domcontentloaded' });
  const chance = page.locator('output[name=chance]').first();
  expect(await chance.isVisible()).toBe(false);
  arrival.resolve();
  await chance.waitFor();
  expect(await chance.textContent()).toBe('97%');
  expect((await chance.boundingBox()).y).toBeLessThan(300);
});

test('Copy gives the result and a link that restores it, down to the section of a chapter', async () => {
  const page = await visit('/guide/rules/skills/?skill=bow&to=4&other=1', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await outputOf(page, 'points').toBe('27');
  await page.locator('.calculator .copy').click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Bow, level 0 to 4: 27 points\..*\nAssumes .* http:\S+\/guide\/rules\/skills\/\?skill=bow&to=4&shared=1#[a-z-]+$/,
  );
});

test('where the browser will not copy, the line is shown instead', async () => {
  const page = await visit('/tools/skill-cost/?skill=bow&to=4');
  await outputOf(page, 'points').toBe('27');
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.locator('.calculator .copy').click();
  expect(await page.getByRole('alert').textContent()).toContain('27 points');
});

test('on a wide screen a link opens at the top, with the calculator level with the title', async () => {
  const page = await visit('/guide/spells/fire/?skill=12&MAG=10', { viewport: DESKTOP });
  await outputOf(page, 'chance').toBe('97%');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const [rule, heading] = await Promise.all(
    ['.entry-rule', '#cast-it'].map((part) => page.locator(part).boundingBox()),
  );
  expect(heading.y).toBe(rule.y);
});
