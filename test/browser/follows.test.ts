import { expect, test } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { ILSA, press, savedCharacters, withIlsa } from './support/character.ts';

const typeDice = (page, text) => page.getByLabel('What did your two dice show?').fill(text);
const follows = (page) => expect.poll(() => page.locator('output[name=follows]').textContent());
const logged = (page) => page.locator('.roll-log li');

/** Ilsa, with points in other skills too. */
function ilsaWith(bought) {
  const file = JSON.parse(ILSA);
  Object.assign(file.character.bought, bought);
  return withIlsa({}, JSON.stringify(file));
}

test('a table’s die is typed, and correcting the roll leaves one in the log', async () => {
  const page = await visit('/guide/spells/time-travel/');
  await press(page, 'Type real dice');
  await typeDice(page, '4');
  await page.getByLabel('What did 1d6 show, for the jump?').fill('4');
  await page.getByLabel('What did 2d6 show, for the willpower points?').fill('3 + 4');
  await follows(page).toContain('Costs 7 willpower points for the jump');
  await typeDice(page, '11');
  await press(page, 'Log');
  await expect.poll(() => logged(page).allTextContents()).toEqual([expect.stringContaining('rolled 11')]);
});

test('a hex on a 2 is permanent in the panel too, until the next roll', async () => {
  const page = await visit('/guide/invocations/hex/?days=2&dice=2');
  await outputOf(page, 'duration').toBe('permanent');
  await press(page, 'Type real dice');
  await outputOf(page, 'duration').toBe('2 days');
});

test('a typed card serves one casting', async () => {
  const page = await visit('/guide/spells/fly/?card-times=10');
  await page.evaluate(() => {
    Math.random = () => 0.2;
  });
  await press(page, 'Roll');
  await follows(page).toContain('Costs 150 power points');
  await press(page, 'Type real dice');
  await typeDice(page, '4');
  await follows(page).toContain('Draw a magic card');
  expect(page.url()).not.toContain('card-times');
});

test('a skill on the sheet charges its own cost, and undoing a new level keeps the roll', async () => {
  // Level 2 takes 11 points.
  const page = await ilsaWith({ 'battle-cry': 10 });
  const before = (await savedCharacters(page))[0].play.lost.wdp;
  await press(page, 'Skills');
  await press(page, /^Battle Cry/);
  await press(page, 'Type real dice');
  await typeDice(page, '2');
  await page.getByLabel(/for the willpower points/).fill('4');
  await page.getByLabel(/for the skill points/).fill('6');
  await press(page, 'Pay');
  await page.getByText('(now level 2)').waitFor();
  expect((await savedCharacters(page))[0].play.lost.wdp).toBe(before + 4);
  await page.locator('.receipt').getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Pay' }).waitFor();
  await outputOf(page, 'roll').toBe('2');
});

test('an overdrawn source rolls its save, and the next spell is paid in endurance', async () => {
  const page = await withIlsa();
  await page.goto('/guide/spells/lightning/');
  await page.getByText('Filled in for').first().waitFor();
  await page.evaluate(() => {
    Math.random = () => 0;
  });
  await press(page, 'Roll');
  await page.getByLabel(/^How many power points/).fill('5000');
  await follows(page).toMatch(/survives with 2 against 2.*cannot be used for 2 days/);
  await press(page, 'Pay');
  await page.locator('.receipt').waitFor();
  expect((await savedCharacters(page))[0].play.source).toEqual({ shutHours: 48 });
  await press(page, 'Type real dice');
  await typeDice(page, '3');
  await follows(page).toContain('cost in endurance');
});

test('a caster who is far from her familiar pays in endurance', async () => {
  const page = await withIlsa();
  await page.locator('[data-pool=power]').click();
  await page.getByLabel('Far from my familiar').check();
  await expect.poll(async () => (await savedCharacters(page))[0].play.source).toEqual({ isFar: true });
  await page.goto('/guide/spells/lightning/');
  await page.locator('.reminders').getByText('you pay in endurance').waitFor();
});

test('a sentence is followed by what its dice showed, without what is added to them', async () => {
  const page = await visit('/guide/spells/lightning/?level=5');
  await page.evaluate(() => {
    Math.random = () => 0.2;
  });
  await press(page, 'Roll');
  await follows(page).toContain('The damage value against metal is 7. (1d6: 2)');
});
