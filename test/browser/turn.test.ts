import { expect, test } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { press, savedCharacters, stored, withIlsa } from './support/character.ts';
import { unfolded } from './support/controls.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a cast is rolled, paid once beside an open sheet, undone, logged and remembered', async () => {
  const sheet = await withIlsa(CLIPBOARD);
  const powerLost = async () => (await savedCharacters(sheet))[0].play.lost.power;
  const before = await powerLost();
  const pool = () => sheet.locator('[data-pool=power] b').textContent();
  const left = Number(await pool());
  const page = await sheet.context().newPage();
  await page.goto('/guide/spells/lightning/');
  await page.getByText('Filled in for').first().waitFor();
  await page.selectOption('[name=mode]', 'kishon');
  await (await unfolded(page, 'lasts')).fill('1 hour');

  await press(page, 'Type real dice');
  await page.getByLabel('What did your two dice show?').fill('2 + 1');
  await outputOf(page, 'roll').toBe('3');
  expect(await page.getByRole('button', { name: 'Pay' }).isDisabled()).toBe(true);
  await page.getByLabel(/^How many power points/).fill('40');
  await page.getByRole('button', { name: 'Pay' }).evaluate((button) => [button.click(), button.click()]);
  await page.getByText('paid 40 power points').waitFor();
  expect(await powerLost()).toBe(before + 40);
  await expect.poll(pool).toBe(String(left - 40));

  await press(page, 'Copy this roll');
  await expect.poll(() => clipboard(page)).toMatch(/: Lightning wall, level 1, rolled 3 against \d+, lasts 1 hour/);
  const link = (await clipboard(page)).split(' ').at(-1);
  await page.locator('.receipt').getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Pay' }).waitFor();
  expect(await powerLost()).toBe(before);

  await (await unfolded(page, 'modifier')).fill('-1');
  await page.locator('output[name=roll]').waitFor({ state: 'detached' });
  await page.goto('/guide/spells/lightning/');
  await expect.poll(() => page.inputValue('[name=mode]')).toBe('kishon');
  expect(await page.inputValue('[name=modifier]')).toBe('0');
  await page.getByText('Working', { exact: true }).first().click();
  await press(page, 'Log');
  await press(page, 'Copy the log');
  await expect.poll(() => clipboard(page)).toMatch(/^[^\n]*rolled 3 [^\n]*Costs 40 power points\.$/);

  const untouched = await stored(page);
  await page.goto(link);
  await outputOf(page, 'roll').toBe('3');
  await page.getByText('These are the link’s numbers.').first().waitFor();
  expect(await page.getByRole('button', { name: 'Pay' }).count()).toBe(0);
  expect(await stored(page)).toEqual(untouched);
  await page.fill('[name=level]', '2');
  await page.locator('output[name=roll]').waitFor({ state: 'detached' });
  expect(page.url()).not.toContain('dice');
});

test('a forbidden roll gives its reason in place of the odds, and can be rolled anyway', async () => {
  const page = await visit('/guide/spells/fire/?state=metal-armour');
  const panel = page.getByRole('form', { name: 'Cast Fire' });
  await panel.getByRole('button', { name: 'Roll anyway' }).click();
  await panel.locator('.rolled').getByText('No spell can be cast in metal armour').waitFor();
  expect(await panel.locator('.answer').innerText()).toMatch(/^In metal armour[^%]*$/);
});

test('Pin waits for an input, Log for a roll, and a roll’s links for a tap', async () => {
  const page = await visit('/guide/spells/fire/');
  const panel = page.getByRole('form', { name: 'Cast Fire' });
  const offered = () => expect.poll(() => panel.locator('.calculator-foot > button:visible').allTextContents());
  await offered().toEqual(['Copy']);
  await panel.locator('[name=skill]').fill('9');
  await offered().toEqual(['Pin', 'Copy']);
  await press(page, 'Type real dice');
  await page.getByLabel('What did your two dice show?').fill('3');
  await offered().toEqual(['Log', 'Pin']);
  expect(await panel.locator('.rolled a').count()).toBe(0);
  await press(page, 'Rulings');
  await panel.locator('.rolled a[href$="/errata/#magic-cards"]').waitFor();
});

test('Roll says so when its script does not arrive', async () => {
  const page = await visit('/guide/skills/bow/', { expected: /ERR_|Failed to (load|fetch)/ });
  await page.route('**/Turn.*.js', (route) => route.abort());
  await press(page, 'Roll');
  await page.getByText('This did not load.').waitFor();
});

test('the link of an attribute’s roll on the sheet shows the same number and dice', async () => {
  const page = await withIlsa(CLIPBOARD);
  await press(page, 'Skills');
  await page.getByRole('button', { name: /^Strength/ }).click();
  await page.fill('[name=modifier]', '-2');
  await press(page, 'Roll');
  await page.getByRole('button', { name: 'Copy this roll' }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const shown = await page.locator('.rolled-total').textContent();
  await page.goto((await clipboard(page)).split(' ').at(-1));
  expect(await page.locator('.rolled-total').textContent()).toBe(shown);
});

async function typeRoll(page, power: string) {
  await press(page, 'Type real dice');
  await page.getByLabel('What did your two dice show?').fill('2 + 1');
  await page.getByLabel(/^How many power points/).fill(power);
  await page.locator('.rolled button:enabled', { hasText: /^Pay$/ }).waitFor();
}

/** Reloads, and waits until a roll that had been kept would be showing. */
async function reloadPanel(page) {
  await page.reload();
  await page.getByText('Filled in for').first().waitFor();
  await page.getByText('Working', { exact: true }).first().click();
  await press(page, 'Log');
  await page.getByRole('button', { name: 'Copy the log' }).waitFor();
}

test('an unpaid roll outlasts a reload of its page, and is paid once among copies of the tab', async () => {
  const page = await withIlsa();
  const powerLost = async () => (await savedCharacters(page))[0].play.lost.power;
  const before = await powerLost();
  await page.goto('/guide/spells/lightning/?level=3');
  await page.getByText('Filled in for').first().waitFor();
  await typeRoll(page, '40');
  const follows = await page.locator('[name=follows]').textContent();
  await page.reload();
  await outputOf(page, 'follows').toBe(follows);

  // A window that a page opens starts with a copy of its session storage, as a duplicated tab does.
  const copyTab = async () => {
    const [copy] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
    await copy.getByRole('button', { name: 'Pay' }).waitFor();
    return copy;
  };
  const [tapped, reloaded] = [await copyTab(), await copyTab()];
  await press(page, 'Pay');
  await page.getByText('paid 40 power points').waitFor();
  for (const copy of [tapped, reloaded])
    await copy.waitForFunction(() => localStorage['guidepost:rolls:1'].includes('"isPaid":true'));
  await press(tapped, 'Pay');
  await tapped.getByText('This roll has already been paid for.').waitFor();
  for (const tab of [reloaded, page]) {
    await reloadPanel(tab);
    expect(await tab.locator('.rolled').count()).toBe(0);
  }
  expect(await powerLost()).toBe(before + 40);
});

test('a roll whose payment was undone is kept, but not for other inputs', async () => {
  const page = await withIlsa();
  await page.goto('/guide/spells/lightning/?level=3');
  await page.getByText('Filled in for').first().waitFor();
  await typeRoll(page, '40');
  await press(page, 'Pay');
  await page.locator('.receipt').getByRole('button', { name: 'Undo' }).press('Enter');
  await page.getByRole('button', { name: 'Pay' }).waitFor();
  await page.reload();
  await outputOf(page, 'roll').toBe('3');
  await page.evaluate(() => history.replaceState(null, '', '?level=4'));
  await reloadPanel(page);
  expect(await page.locator('.rolled').count()).toBe(0);
});

test('a kept roll costs what its own cards say, whichever cards the address has', async () => {
  const page = await withIlsa();
  const path = '/guide/spells/lightning/?level=3';
  const cost = () => expect.poll(() => page.locator('.rolled').allTextContents());
  await page.goto(`${path}&card-times=2&card-plus=4`);
  await page.getByText('Filled in for').first().waitFor();
  await press(page, 'Type real dice');
  await page.getByLabel('What did your two dice show?').fill('2 + 1');
  await cost().toEqual([expect.stringContaining('Costs 10 power points')]);
  for (const cards of ['&card-times=5&card-plus=9&card-magic=1,2', '']) {
    await page.goto(path + cards);
    await cost().toEqual([expect.stringContaining('Costs 10 power points')]);
  }
});

test('a sheet reopens its panel on an unpaid roll, and the device’s request to close leaves the sheet open', async () => {
  const page = await withIlsa();
  const panel = page.getByRole('dialog', { name: 'Lightning' });
  const openRow = () => page.getByRole('button', { name: /^Lightning: roll/ }).press('Enter');
  await openRow();
  await (await unfolded(page, 'modifier')).fill('-1');
  await typeRoll(page, '40');
  const shown = await page.locator('.rolled-total').textContent();
  await page.reload();
  await expect.poll(() => page.locator('.rolled-total').textContent()).toBe(shown);
  expect(await page.inputValue('[name=modifier]')).toBe('-1');

  // Outside the panel, Escape makes the same request as Android’s Back.
  await page.locator('[data-pool=power]').press('Escape');
  await panel.waitFor({ state: 'detached' });
  await openRow();
  await expect.poll(() => page.inputValue('[name=modifier]')).toBe('0');
  expect(await page.locator('.rolled').count()).toBe(0);
});
