import { expect, it } from 'vitest';
import { waitForQuiet } from '../../scripts/bench/browser.ts';
import { goTo, openBuilder, press, withIlsa } from './support/character.ts';

it('keeps its tab over a reload, a large sum on one line, and says when another tab deletes it', async () => {
  const page = await withIlsa({ viewport: { width: 320, height: 640 } });
  await press(page, 'Gear');
  await press(page, /^Copper/);
  await page.locator('[name=amount]').fill('99999');
  await press(page, 'Gain');
  expect(await page.locator('[data-pool=money] b').evaluate((sum) => sum.offsetHeight)).toBeLessThan(30);

  await page.reload();
  expect(await page.locator('.pages [aria-current]').textContent()).toBe('Gear');

  const other = await page.context().newPage();
  await other.goto(page.url());
  await goTo(other, 'All characters');
  await press(other, /^Delete/);
  await expect.poll(() => page.locator('.problem').textContent()).toContain('moved this character to the bin');
  await press(other, /^Undo deleting/);
  await expect.poll(() => page.locator('.problem').textContent()).toBe('');
});

it('shows the steps that did not load once the network returns', async () => {
  const page = await openBuilder('', { expected: /ERR_INTERNET_DISCONNECTED/ });
  await page.context().setOffline(true);
  await press(page, 'New character');
  await page.getByText('did not load').waitFor();
  await page.context().setOffline(false);
  await page.getByRole('heading', { name: 'Race and age' }).waitFor();
});

it('fetches the steps only when one is opened, and tries again at a tap if they do not arrive', async () => {
  const page = await withIlsa({ expected: /ERR_FAILED/ });
  await waitForQuiet(page);
  await page.route('**/StepView.*', (route) => route.abort());
  await goTo(page, 'Build');
  await page.getByRole('alert').getByText('did not load').waitFor();
  await page.unroute('**/StepView.*');
  await press(page, 'Try again');
  await page.getByRole('heading', { name: 'Race and age' }).waitFor();
});
