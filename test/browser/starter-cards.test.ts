import { globSync } from 'node:fs';
import { describe, expect, inject, test } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { press } from './support/character.ts';
import { ENGINES } from './support/engines.ts';
import { playerIn } from './support/player.ts';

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
  expect(
    await page
      .getByText(/model-written: magic card/)
      .filter({ visible: true })
      .count(),
  ).toBe(1);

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
  await page.locator(`output[name="${name}"]`).waitFor();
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

test('search finds a starter deck, whose page prints as labelled cards of one size', async () => {
  const page = await visit('/about/');
  await page.keyboard.press('Control+k');
  await page.keyboard.type('starter cards');
  await page.getByRole('option', { name: /^Starter Cards: Magic Deck/ }).click();
  await page.locator('#card-27').waitFor();
  await page.emulateMedia({ media: 'print' });
  const cards = await page
    .locator('tbody[id^=card-]')
    .evaluateAll((all) => all.map((card) => `${card.offsetWidth} ${getComputedStyle(card, '::after').content}`));
  expect(new Set(cards)).toEqual(new Set(['212 "Magic Deck. Unofficial, model-written."']));
});

describe.each(Object.keys(ENGINES))('in %s', (engine) => {
  const player = playerIn(engine);

  test('cards that were used on the only page opened are drawn with no network, and copied with their label', async () => {
    await player.open('/tools/armour/?dv=17');
    await player.press(SWITCH);
    await player.press(/^Draw for this blow/);
    await player.output('bdp-lost').toMatch(/^\d+$/);
    // The inventory is stored last, once the pack of scripts is there.
    const isStored = async (files) => (await Promise.all(files.map((file) => caches.match(file)))).every(Boolean);
    const [cards] = globSync('guide/decks/cards.*.json', { cwd: inject('siteFolder') });
    await player.soon(isStored, ['/tools/armour/', `/${cards}`, '/inventory.json']).toBe(true);
    player.loseNetwork();
    await player.open('/tools/armour/?dv=9');
    await player.press(/^Draw for this blow/);
    await player.output('bdp-lost').toMatch(/^\d+$/);
    await player.press('Copy');
    expect(await player.pasted()).toContain('Unofficial, model-written');
  });
});
