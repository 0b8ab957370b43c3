import { expect, test } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { press } from './support/character.ts';

const SWITCH = 'Use unofficial starter cards';

test('a spell that asks for a card offers the starter cards, which load only then and stay on until turned off', async () => {
  const page = await visit('/guide/spells/fire/?skill=10&level=8');
  await press(page, 'Type real dice');
  await page.getByLabel('What did your two dice show?').fill('3');
  const rolled = page.locator('.rolled');
  await rolled.getByText('How many power points').waitFor();
  const hasDecks = () => page.evaluate(() => performance.getEntries().some(({ name }) => name.includes('/decks/')));
  expect(await hasDecks()).toBe(false);
  await rolled.getByLabel(SWITCH).check();
  await rolled.getByRole('button', { name: 'Draw 1 magic card' }).click();
  await rolled.getByText(/Unofficial, model-written: magic card \d+/).waitFor();
  await rolled.getByText(/Costs \d+ power points/).waitFor();
  expect(await hasDecks()).toBe(true);

  await page.goto(new URL('/tools/armour/?dv=17', page.url()).href);
  await page.getByRole('button', { name: 'Draw for this blow' }).click();
  await outputOf(page, 'bdp-lost').toMatch(/^\d+$/);
  await page.getByLabel(SWITCH).uncheck();
  await page.getByRole('button', { name: 'Draw for this blow' }).waitFor({ state: 'detached' });
  await expect.poll(() => page.url()).not.toContain('card-');
});

test.each([
  ['/tools/armour/?dv=17&card-hit=47&card-damage=23', 'bdp-lost', '23'],
  ['/guide/spells/sonic-disruption/?level=8&card-magic=10', 'power', '33'],
  ['/guide/rules/combat/?card-phase=5', 'random', '13 or more'],
])('%s shows its sum with the switch off', async (link, name, value) => {
  const page = await visit(link);
  await outputOf(page, name).toBe(value);
  expect(await page.getByLabel(SWITCH).isChecked()).toBe(false);
});

test('the tracker draws phases once the starter cards are on', async () => {
  const page = await visit('/tools/party/?add=warrior:2');
  await outputOf(page, 'count').toBe('2');
  await press(page, 'Keep');
  await page.getByRole('region', { name: 'Who acts' }).getByLabel(SWITCH).check();
  await press(page, 'Draw a phase');
  await page
    .locator('.phase')
    .getByText(/Unofficial, model-written: Phase card/)
    .waitFor();
});
