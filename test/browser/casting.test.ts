import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { unfolded } from './support/controls.ts';

const panel = (page: Page) => page.locator('form.calculator').first();
const field = (page: Page, key: string) => panel(page).locator(`:is(input, select)[name="${key}"]`);

describe('the casting panel', () => {
  test('has an answer without JavaScript', async () => {
    const page = await visit('/guide/spells/fire/', { javaScriptEnabled: false });
    expect(await panel(page).getByRole('status').textContent()).toContain('Roll 6 or less, 42%');
  });

  test('follows what is typed, and a reload restores it', async () => {
    const page = await visit('/guide/spells/fire/');
    await field(page, 'skill').fill('8');
    await field(page, 'MAG').fill('9');
    await field(page, 'level').fill('16');
    await field(page, 'mode').selectOption('lokin');
    await outputOf(page, 'area').toBe('40 foot radius');
    await page.reload();
    await outputOf(page, 'dv').toBe('8');
    await outputOf(page, 'chance').toBe('83%');
    expect(await field(page, 'aim').count()).toBe(0);
  });

  test('brings out of the fold only what a link sets, and says why a multiplier is off', async () => {
    const page = await visit('/guide/spells/detect-life/?range=2&prepare=lots');
    await outputOf(page, 'effective-level').toBe('15');
    for (const key of ['range', 'prepare']) expect(await field(page, key).isVisible(), key).toBe(true);
    expect(await field(page, 'hands').isVisible()).toBe(false);
    expect(await (await unfolded(page, 'duration')).isDisabled()).toBe(true);
    expect(await panel(page).getByText('Cannot be multiplied: instantaneous').isVisible()).toBe(true);
  });

  test('keeps the focus in a folded input as it is typed in, and leaves it in view when the fold closes', async () => {
    const page = await visit('/guide/spells/fire/?level=2');
    await outputOf(page, 'spell-level').toBe('2');
    await (await unfolded(page, 'prepare')).focus();
    await page.keyboard.type('12');
    await expect.poll(() => page.url()).toContain('prepare=12');
    await panel(page).getByText('More options').click();
    await page.locator('.calculator > .ledger [name=prepare]').waitFor();
    await field(page, 'prepare').fill('');
    await expect.poll(() => page.url()).not.toContain('prepare=12');
    expect(await field(page, 'prepare').isVisible()).toBe(true);
  });

  test('opens with few controls and figures, and − and + only for the numbers that are nudged', async () => {
    const page = await visit('/guide/spells/fire/');
    const raisers = panel(page).getByRole('button', { name: /^Raise/ });
    expect(await raisers.evaluateAll((all) => all.map((each) => each.ariaLabel))).toEqual(['Raise Spell level']);
    expect(await panel(page).locator(':is(a, button, input, select, summary):visible').count()).toBe(11);
    expect(await panel(page).locator('dt:visible').allTextContents()).toEqual(['Damage value (DV)', 'Range']);
    await outputOf(page, 'duration').toBe('instantaneous');
    await unfolded(page, 'card-times');
    expect(
      await panel(page)
        .getByRole('button', { name: /^Raise Card/ })
        .count(),
    ).toBe(0);
  });

  test.each([
    ['', false],
    ['?skill=8&MAG=9', false],
    ['?to=7', true],
    ['#cost-to-learn', true],
  ])('at "%s", the cost to learn is open: %s', async (link, isOpen) => {
    const page = await visit(`/guide/spells/fire/${link}`);
    await outputOf(page, 'target').not.toBe('');
    await expect.poll(() => page.locator('output[name=points]').isVisible()).toBe(isOpen);
  });

  test('hands a linked level back to the spell’s own input', async () => {
    const page = await visit('/guide/spells/time-travel/?level=90');
    await outputOf(page, 'effect').toBe('360 minutes');
    await field(page, 'minutes').fill('240');
    await outputOf(page, 'spell-level').toBe('78');
    expect(await page.evaluate(() => location.search)).toBe('?minutes=240');
  });

  test('prices a casting from a card, and flags a level above the rank', async () => {
    const page = await visit('/guide/spells/ward/?level=17');
    await unfolded(page, 'card-times');
    await field(page, 'card-times').fill('10');
    await field(page, 'card-plus').fill('20');
    await field(page, 'channelling').fill('5');
    await outputOf(page, 'power').toBe('190');
    await expect.poll(() => panel(page).locator('.warnings').textContent()).toContain('up to spell level 15');
    expect(await panel(page).getByRole('status').textContent()).toContain('Warning below');
  });

  test('names a bad value beside its field and still answers', async () => {
    const page = await visit('/guide/spells/fire/?skill=lots&MAG=9');
    await outputOf(page, 'target').toBe('7');
    expect(await field(page, 'skill').getAttribute('aria-invalid')).toBe('true');
  });

  test('ships no other spell', async () => {
    const page = await visit('/guide/spells/fly/');
    const props = await page.locator('astro-island[component-export="Casting"]').getAttribute('props');
    expect(props?.match(/\/guide\/spells\/[a-z-]+/g)).toEqual(['/guide/spells/fly']);
  });
});

test.each([
  ['/guide/invocations/hex/', 'days', '4', 'cost', '60'],
  ['/guide/talents/telepathy/', 'words', '6', 'wdp', '1d6 / 2 + 2'],
  ['/tools/spell-level/?level=15', 'range', '2', 'effective-level', '23'],
  ['/tools/negative-power/', 'deficit', '95', 'target', '5'],
  ['/tools/power-transfer/', 'extra', '105', 'seconds', '90'],
  ['/tools/divine-intervention/', 'rp', '125', 'target', '6'],
  ['/tools/divine-guidance/', 'offering', '350', 'chance', '58%'],
])('%s with %s %s gives %s %s, and fits a narrow phone', async (path, key, typed, name, value) => {
  const page = await visit(path, { viewport: { width: 320, height: 640 } });
  await field(page, key).fill(typed);
  await outputOf(page, name).toBe(value);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test.each([
  ['/tools/negative-power/?feet=9999', 'dv'],
  ['/tools/armour/?dv=3&severity=-3', 'effective-dv'],
])('%s shows its %s of 0, which is the answer', async (path, name) => {
  const page = await visit(path);
  await outputOf(page, name).toBe('0');
  await page.locator(`.results output[name=${name}]`).waitFor();
});
