import { expect, test } from 'vitest';
import { hydrateIslands } from '../../scripts/bench/browser.ts';
import { outputOf, visit } from './support/browser.ts';
import { tick } from './support/lists.ts';

const LOST = { expected: /ERR_|Failed to (load|fetch)|hydrating/ };

test('a calculator whose script is lost hides its answer, says so, and recovers with the network', async () => {
  const page = await visit('/guide/spells/fire/', LOST);
  await page.context().setOffline(true);
  await page.fill('input[name=skill]', '11');
  expect(await page.locator('output:visible, .copy:visible').count()).toBe(0);
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByText('Still no connection').waitFor();
  await page.context().setOffline(false);
  await page.waitForURL(/skill=11/);
  await outputOf(page, 'target').toBe('9');
  await page.locator('output[name=target]').waitFor();
  expect(await page.locator('.late').count()).toBe(0);
});

test('a list whose script is gone says so, and a retry keeps the filter', async () => {
  const page = await visit('/about/', LOST);
  await page.route('**/list.*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('/guide/spells/');
  await tick(page, 'Colour', 'black');
  expect(await page.isVisible('output[name=count]')).toBe(false);
  await page.locator('.late').waitFor();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.waitForSelector('.list.filtered');
  expect(await page.isChecked('[name=colour][value=black]')).toBe(true);
});

test.each(['replaced', 'wrapped'])('numbers follow the inputs once a translation has %s the text', async (how) => {
  const page = await visit('/tools/skill-cost/?skill=bow&to=5');
  await hydrateIslands(page);
  const answer = () => page.textContent('.answer');
  const english = await answer();
  for (const [level, points] of [
    ['9', '111'],
    ['5', '41'],
  ]) {
    await page.evaluate((wrap) => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode())
        if (!walker.currentNode.parentElement.matches('script, style')) texts.push(walker.currentNode);
      for (const text of texts) {
        const font = document.createElement('font');
        text.replaceWith(font);
        font.append(wrap ? text : text.data);
      }
    }, how === 'wrapped');
    await page.fill('input[name=to]', level);
    await outputOf(page, 'points').toBe(points);
  }
  expect(await answer()).toBe(english);
});

test('a link is read in any case, and its slips are named', async () => {
  const page = await visit('/guide/spells/fire/?Skill=9&amp;mag=12&rnage=2).');
  await outputOf(page, 'target').toBe('11');
  expect(await page.getByRole('alert').allTextContents()).toEqual([
    'The link’s “rnage” is ignored. Did you mean “range”?',
  ]);
  await page.fill('input[name=skill]', '5.');
  expect(await page.inputValue('input[name=skill]')).toBe('5.');
  expect(new URL(page.url()).search).toBe('?mag=12&rnage=2&skill=5.');
  expect(await page.getAttribute('input[name=modifier]', 'inputmode')).toBe('text');

  await page.goto('/guide/spells/?Colour=Black&level=nine');
  await expect.poll(() => page.isChecked('[name=colour][value=black]')).toBe(true);
  expect(await page.textContent('.list-faults')).toContain('Level: Not known, so left out: “nine”');
  const picked = new URL(await page.locator('.cards-link').evaluate(({ href }) => href)).searchParams.get('pick');
  await outputOf(page, 'count').toBe(String(picked.split(',').length));
});

test.each([
  ['magic', []],
  ['arms-and-armour', []],
  // Both pleas to a deity are paid from the same ritual points.
  ['religion', ['held']],
])('calculators in the %s chapter share a key only where it means the same', async (chapter, shared) => {
  const page = await visit(`/guide/rules/${chapter}/`);
  // The switch for the starter cards is one setting, and no query key.
  const keys = await page
    .locator('.field [name]:not([name=starter])')
    .evaluateAll((all) => all.map(({ name }) => name.toLowerCase()));
  expect(keys.length).toBeGreaterThan(3);
  expect(keys.filter((key, at) => keys.indexOf(key) < at)).toEqual(shared);
});

test('a reload straight after a burst of inputs keeps the last', async () => {
  const page = await visit('/tools/skill-cost/?skill=bow&to=1');
  await hydrateIslands(page);
  const reloaded = page.waitForEvent('load');
  await page.evaluate(() => {
    const box = document.querySelector('input[name=to]');
    for (let level = 1; level <= 60; level++) Object.assign(box, { value: level }).dispatchEvent(new Event('input'));
    location.reload();
  });
  await reloaded;
  await outputOf(page, 'level').toBe('60');
});

test('a quantity that turns invalid goes back to what it was, and Copy says so', async () => {
  const page = await visit('/guide/equipment/?basket=rope:50', { permissions: ['clipboard-read', 'clipboard-write'] });
  await hydrateIslands(page);
  await page.getByRole('button', { name: 'Basket (1)' }).click();
  const box = page.locator('.basket-panel .stepper input:not([name=budget])').first();
  await box.focus();
  await box.pressSequentially('2.5');
  expect(new URL(page.url()).searchParams.get('basket')).toBe('rope:50');
  await page.locator('.basket-panel .copy').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('“2.5” is not valid');
});
