import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { outputOf, visit } from './support/browser.ts';

const TOOL = '/tools/armour/';
const slot = (page: Page, name: string) => page.getByRole('radio', { name: new RegExp(`^${name}, RDV`) });
const press = (page: Page, name: string) => page.getByRole('button', { name }).click();
async function addLayer(page: Page, material: string, extent: string) {
  await page.getByLabel('Add and take off').selectOption({ label: extent });
  await page.getByLabel('Material').selectOption(material);
  await press(page, `Add ${material}`);
}
const queryOf = (page: Page, key: string) =>
  page.evaluate((name) => new URLSearchParams(location.search).get(name), key);

it('answers Targ’s blow on Nary from a link', async () => {
  const page = await visit(`${TOOL}?wear=chest:chainmail,chest:quilt&hit=chest&dv=7&type=impact`);
  await outputOf(page, 'dv-through').toBe('6');
  await outputOf(page, 'encumbrance').toBe('29');
  expect(await slot(page, 'Chest').getAttribute('aria-label')).toBe('Chest, RDV 1');
});

it('shows no zero while nothing is worn, and keeps the outputs', async () => {
  const page = await visit(TOOL);
  for (const name of ['encumbrance', 'balance', 'cost', 'rdv-edge']) await outputOf(page, name).toBe('0');
  const shown = await page.locator('.calculator :is(output, text, .slot-name):visible').allTextContents();
  expect(shown.join(' ')).toContain('Chest takes 50 Enc');
  expect(shown.join(' ')).not.toMatch(/\b0\b/);
});

it('dresses the figure by taps, and a reload restores it', async () => {
  const page = await visit(TOOL);
  await slot(page, 'Left thigh').click();
  await addLayer(page, 'plate', 'This side');
  await addLayer(page, 'quilt', 'Both sides');
  await page.getByText('Garments and shield').click();
  await page.getByLabel('Ready-made garment').selectOption('coif-chainmail');
  await press(page, 'Put on');
  await page.getByLabel('Shield', { exact: true }).selectOption('buckler');
  await outputOf(page, 'encumbrance').toBe('71');

  await page.reload();
  await outputOf(page, 'cost').toBe('2210');
  expect(await slot(page, 'Left thigh').textContent()).toBe('13');
  await press(page, 'Take off Plate');
  await outputOf(page, 'rdv-edge').toBe('1');
  expect(await queryOf(page, 'wear')).toBe('coif-chainmail,thigh:quilt');
});

it('does not urge a layer that is too heavy, but allows it', async () => {
  const page = await visit(`${TOOL}?wear=chest:plate`);
  await outputOf(page, 'encumbrance').not.toBe('0');
  await page.getByLabel('Material').selectOption({ label: 'Plate: too heavy' });
  const add = page.getByRole('button', { name: 'Add anyway: Plate' });
  expect(await add.getAttribute('class')).toBe('quiet');
  await add.click();
  await page.locator('.slot-name .over').waitFor();
});

it('is walked and dressed by keyboard', async () => {
  const page = await visit(`${TOOL}?wear=stomach:fur`);
  await outputOf(page, 'encumbrance').toBe('8');
  await slot(page, 'Chest').focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Head, RDV 0');
  // The choices of sides and of material come before Add.
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await outputOf(page, 'encumbrance').toBe('18');
  await page.getByLabel('Shape of head layers').selectOption('half');
  await outputOf(page, 'cost').toBe('264');
});

it('shades by the damage type, and marks weak spots and broken rules', async () => {
  const page = await visit(`${TOOL}?wear=suit-armour-plate,head:padding,elbow:plate`);
  await outputOf(page, 'rdv-edge').toBe('12');
  const fill = () => slot(page, 'Chest').evaluate((shape) => getComputedStyle(shape.firstElementChild as Element).fill);
  const againstEdge = await fill();
  expect(await page.locator('.body figcaption').textContent()).toContain('head, hands');
  expect(await page.locator('[data-faulty]').count()).toBe(2);
  expect(await page.locator('.warnings').textContent()).toContain('Too much is worn on the elbow');

  await page.getByLabel('RDV against').selectOption('impact');
  await expect.poll(fill).not.toBe(againstEdge);
  expect(await page.locator('.body figcaption').textContent()).toMatch(/^Unprotected against impact: hands/);
});

it('gives back what was taken off by mistake', async () => {
  const page = await visit(`${TOOL}?wear=hauberk-chain&shield=kite`);
  await outputOf(page, 'encumbrance').toBe('280');
  await page.getByText('Garments and shield').click();
  await press(page, 'Take all off');
  await outputOf(page, 'encumbrance').toBe('0');
  await press(page, 'Undo');
  await outputOf(page, 'encumbrance').toBe('280');
});

it('starts its worker only for a budget, and puts the suggestion on', async () => {
  const page = await visit(`${TOOL}?wear=chest:fur`);
  await outputOf(page, 'encumbrance').toBe('8');
  await page.getByText('Suggest the best armour').click();
  expect(page.workers()).toHaveLength(0);

  await page.getByLabel('Budget (cp)', { exact: true }).pressSequentially('2000');
  await page.locator('.suggestion[aria-busy="false"]').waitFor();
  await expect.poll(() => page.workers().length).toBe(1);
  const cost = await page.locator('output[name="suggested-cost"]').textContent();
  expect(Number(cost)).toBeGreaterThan(1900);
  expect(Number(cost)).toBeLessThanOrEqual(2000);

  await press(page, 'Wear this');
  await outputOf(page, 'cost').toBe(cost);
  expect(await page.locator('.warnings').count()).toBe(0);
  await press(page, 'Undo');
  await outputOf(page, 'cost').toBe('64');
});

it('names what a link got wrong, as text', async () => {
  const page = await visit(`${TOOL}?wear=groin:plate,<b>x&shield=wall&sst=99`);
  await outputOf(page, 'cost').toBe('300');
  const messages = (await page.locator('.field-note.invalid').allTextContents()).join(' ');
  for (const words of ['“<b>x”', '“wall”', 'from 1 to 11']) expect(messages).toContain(words);
});

it('keeps the totals, the figure and the layer buttons on one phone screen', async () => {
  const page = await visit(`${TOOL}?wear=stomach:fur`);
  await outputOf(page, 'encumbrance').toBe('8');
  await page.getByLabel('Material').selectOption('fur');
  await page.evaluate(() => {
    const figure = document.querySelector('.body svg')?.getBoundingClientRect().top ?? 0;
    scrollBy(0, figure - (document.querySelector('.armour-section > .answer')?.clientHeight ?? 0));
  });
  // The mouse, unlike a locator, does not scroll to what it clicks.
  for (const place of ['Head', 'Left foot']) {
    for (const target of [slot(page, place), page.getByRole('button', { name: 'Add Fur' })]) {
      const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
      await page.mouse.click(x + width / 2, y + height / 2);
    }
  }
  await outputOf(page, 'encumbrance').toBe('16');
  expect((await page.locator('output[name="encumbrance"]').boundingBox())?.y).toBeGreaterThanOrEqual(0);
});

it('starts from an outfit, shows the choice of sides, and fits a phone with text at 200%', async () => {
  const page = await visit(`${TOOL}?hit=left-elbow`);
  const sides = await page.getByLabel('Add and take off').boundingBox();
  expect(sides.y + sides.height).toBeLessThan(page.viewportSize().height);
  await page.getByRole('button', { name: 'Chain', exact: true }).click();
  await outputOf(page, 'encumbrance').toBe('226');
  const width = await page.evaluate(() => {
    document.documentElement.style.fontSize = '200%';
    return document.documentElement.scrollWidth;
  });
  expect(width).toBe(page.viewportSize().width);
});
