import { expect, it } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { unfolded } from './support/controls.ts';

it('works out Thwuk’s sword on its own page, and restores it on a reload', async () => {
  const page = await visit('/guide/weapons/sword-bastard/');
  await page.getByLabel('Strength (STR)', { exact: true }).fill('10');
  await page.getByLabel('Grip').selectOption('two');
  await outputOf(page, 'dv-swing').toBe('16');
  await unfolded(page, 'quality');
  await page.getByLabel('Silver coating').check();
  await outputOf(page, 'price').toBe('2400');

  await page.reload();
  await outputOf(page, 'dv-thrust').toBe('18');
  await outputOf(page, 'price').toBe('2400');
});

it('drops a grip that the next weapon may not allow', async () => {
  const page = await visit('/tools/weapon/?weapon=spear&grip=two&STR=8');
  await outputOf(page, 'dv-thrust').toBe('14');
  await page.getByLabel('Weapon', { exact: true }).selectOption('mace');
  await outputOf(page, 'dv-hack').toBe('8');
  expect(await page.locator('.invalid').count()).toBe(0);
});

it('marks the range band of a distance', async () => {
  const page = await visit('/guide/weapons/bow-long/?feet=200');
  await outputOf(page, 'band').toBe('Medium');
  expect(await page.locator('.bands [aria-current]').textContent()).toBe('Medium 136–270');
});
