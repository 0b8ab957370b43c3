import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { seedChance } from '../../scripts/bench/browser.ts';
import { NO_PARTY } from '../../src/features/party/storage/schema.ts';
import { partyText } from '../../src/features/party/storage/store.ts';
import { opponent } from '../features/party/support.ts';
import { violationsOn } from './support/axe.ts';
import { DESKTOP, outputOf, visit } from './support/browser.ts';
import { press } from './support/character.ts';

const PARTY = '/tools/party/';

const logOf = (page: Page): Promise<string[]> =>
  page.evaluate(() => JSON.parse(localStorage['guidepost:party']).log.map(({ text }) => text));
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function addOpponent(
  page: Page,
  livelihood: string,
  group: string,
  { experience = 'novice', isWaiting = false } = {},
) {
  const form = page.getByRole('form', { name: 'Opponents' });
  await form.locator('[name=livelihood]').selectOption(livelihood);
  await form.locator('[name=experience]').selectOption(experience);
  if (!(await form.locator('[name=group]').isVisible())) await form.getByText('Group and seed').press('Enter');
  await form.locator('[name=group]').fill(group);
  await form.locator('[name=seed]').fill('1');
  if (isWaiting) await form.getByLabel('Waiting, for later').check();
  const count = Number(await page.locator('output[name=count]').textContent());
  await form.locator('[name=seed]').press('Enter');
  await outputOf(page, 'count').toBe(`${count + 1}`);
}

/** Rolls and applies the open blow. The keyboard is used, since a second quick tap on one spot counts as a slip. */
async function finishBlow(page: Page) {
  await button(page, 'Roll').press('Enter');
  await button(page, 'Apply').press('Enter');
}

async function rollAndPay(page: Page, drawsCard: boolean) {
  const card = page.locator('.cast .rolled');
  await button(page, 'Roll').press('Enter');
  if (drawsCard) await card.getByRole('button', { name: /^Draw/ }).press('Enter');
  await card.locator('button:enabled', { hasText: /^Pay$/ }).press('Enter');
}

/** Uses the open power on the first foe who stands, from its roll to its payment and its wound. */
async function cast(page: Page, foes: string, level: number) {
  const panel = page.locator('.cast');
  const standing = page.locator(`[aria-label=${foes}] .combatant[data-status=standing] .name b`);
  const [foe] = await standing.allTextContents();
  await panel.locator('.answer .roll').waitFor();
  const isSpell = (await panel.locator('[name=level]').count()) > 0;
  await panel.locator(isSpell ? '[name=level]' : 'input[name=dv]').fill(isSpell ? `${level}` : '4');
  await rollAndPay(page, isSpell);
  // A power that has failed asks for no target.
  await panel.locator('.hand-over').waitFor();
  const tick = panel.getByRole('checkbox', { name: foe });
  if (await tick.count()) {
    await tick.check();
    await panel.locator('.hand-over .primary').waitFor();
  }
  const next = panel.locator('.hand-over .actions button');
  const isBlow = (await next.textContent()).startsWith('Deal');
  await next.press('Enter');
  if (isBlow) await finishBlow(page);
}

test('two encounters are prepared, and one is played to its end with a sorcerer and a cleric on each side', async () => {
  const page = await visit(PARTY, { before: seedChance });
  await page.locator('.party[data-ready]').waitFor();
  for (const livelihood of ['sorcerer', 'cleric'])
    await addOpponent(page, livelihood, 'Party', { experience: 'elite' });
  await addOpponent(page, 'sorcerer', 'Crypt', { experience: 'veteran', isWaiting: true });
  await addOpponent(page, 'cleric', 'Crypt', { experience: 'veteran' });
  await addOpponent(page, 'brigand-highwayman', 'Ford', { isWaiting: true });
  await press(page, 'Fight');
  await press(page, 'The group Ford');
  await page.getByLabel('Note').first().fill('They want a toll.');
  await press(page, 'Save');
  await page.reload();
  await page.getByText('They want a toll.').waitFor();
  expect(await page.locator('.combatant:visible').count()).toBe(2);
  await press(page, 'Bring in Crypt');
  await page.locator('.phase').getByLabel('starter cards').check();

  const hasCast = new Set<string>();
  let isChecked = false;
  while (!(await page.locator('.victor').isVisible())) {
    expect((await logOf(page)).length).toBeLessThan(290);
    const offered = await page.locator('.actors button').evaluateAll((all) => all.map((each) => each.ariaLabel));
    // All four cast once, gently. After that the party casts whenever it may, and anyone else who is called attacks.
    const isWanted = (label: string) =>
      hasCast.size < 4 ? label.startsWith('Cast') && !hasCast.has(label) : /^(Cast.* 1|Attack.*)$/.test(label);
    const action = offered.find(isWanted);
    if (!action) {
      await button(page, 'Draw a phase').press('Enter');
      continue;
    }
    await button(page, action).press('Enter');
    if (action.startsWith('Attack')) await finishBlow(page);
    else {
      const power = page.locator('.cast [name=power]');
      await power.waitFor();
      const labels = await power.locator('option').allTextContents();
      await power.selectOption({ label: labels.find((label) => /^(Fire|Ice|Lightning|Fire Swarm)$/.test(label)) });
      await cast(page, action.endsWith('1') ? 'Crypt' : 'Party', hasCast.size < 4 ? 3 : 12);
      hasCast.add(action);
      if (!isChecked) expect(await violationsOn(page)).toEqual([]);
      isChecked = true;
    }
    await page.locator('.phase').waitFor();
  }

  const log = (await logOf(page)).join('\n');
  for (const side of [1, 2]) {
    // A spell that fails is paid for in endurance.
    expect(log).toMatch(
      new RegExp(`Sorcerer ${side}: .*(Success.*paid \\d+ power|Failure.*paid \\d+ endurance) points`),
    );
    expect(log).toMatch(new RegExp(`Cleric ${side} paid \\d+ ritual points`));
  }
  expect(log).toMatch(/attacks \w+ \d: (hit|absorbed)\. .*(Fire|Ice|Lightning), DV \d+\..*damage card/);
  expect(log.slice(log.indexOf('Brought in'))).not.toContain('Brigand');
  expect(await page.locator('.victor').textContent()).toBe('Only “Party” has anyone standing.');

  // The starter cards can be switched off in the middle of a phase.
  const call = await page.locator('.phase .call').textContent();
  await page.evaluate(() => localStorage.setItem('guidepost:starter-cards', '0'));
  await page.reload();
  await button(page, 'Next phase').waitFor();
  expect(await page.locator('.phase .call').textContent()).toBe(call);

  await press(page, 'End the fight');
  await press(page, 'Set aside Crypt');
  await press(page, 'Bring in Ford');
  expect(await page.locator('.combatant:visible .name b').allTextContents()).toEqual([
    'Sorcerer 1',
    'Cleric 1',
    'Brigand 1',
  ]);
  await press(page, 'The group Crypt');
  const fallen = page.locator('[aria-label=Crypt] .combatant:not([data-status=standing])');
  expect(await fallen.count()).toBe(2);
  await press(page, 'Reset Crypt');
  await expect.poll(() => fallen.count()).toBe(0);
}, 240_000);

test('a corrected target keeps the attack roll, a new DV drops the typed wounds, and an opponent opens as a sheet', async () => {
  const page = await visit(`${PARTY}?add=warrior:3&seed=1`, { viewport: DESKTOP });
  await outputOf(page, 'count').toBe('3');
  await press(page, 'Keep');
  const field = (name: string) => page.locator(`.blow [name=${name}]`);
  await field('attack-roll').fill('2');
  await field('target').selectOption({ label: 'Warrior 3' });
  expect(await field('attack-roll').inputValue()).toBe('2');
  await field('defence').selectOption('none');
  await field('location').selectOption('chest');
  await field('edp').fill('7');
  await page.locator('.blow summary', { hasText: 'Modifiers' }).click();
  await field('extra-dv').fill('9');
  await expect.poll(() => field('edp').inputValue()).toBe('');

  await page.locator('.name', { hasText: 'Warrior 2' }).click();
  await page.getByRole('link', { name: 'Open the sheet' }).click();
  await page.getByRole('heading', { name: 'Warrior 2' }).first().waitFor();
});

test('a kept creature is added again, and Sleep and a ball of fire each reach several targets', async () => {
  const caster = opponent('sorcerer');
  const file = JSON.parse(caster.file);
  Object.assign(file.character.bought, { sleep: 30, fire: 30 });
  const page = await visit(PARTY, { viewport: DESKTOP });
  const party = partyText({ ...NO_PARTY, members: [{ ...caster, file: JSON.stringify(file) }] });
  await page.evaluate((text) => localStorage.setItem('guidepost:party', text), party);
  await page.reload();
  await page.locator('.phase').getByLabel('starter cards').check();
  await page.locator('summary', { hasText: 'A creature' }).click();
  const form = page.getByRole('form', { name: 'A creature' }).last();
  await form.getByText('Notes, armour and more').click();
  const ghoul = { name: 'Ghoul', edp: 40, bdp: 70, observation: 6, mr: 17, notes: 'Its bite paralyses.' };
  for (const [key, value] of Object.entries(ghoul)) await form.locator(`[name=${key}]`).fill(`${value}`);
  await press(page, 'Only keep it');
  await page.locator('summary', { hasText: 'Kept creatures' }).click();
  await page.getByRole('form', { name: 'Kept creatures' }).locator('[name=number]').fill('2');
  await press(page, 'Add 2 × Ghoul');
  // Every die now shows 2.
  await page.evaluate(() => {
    Math.random = () => 0.2;
  });
  await page.locator('.name', { hasText: 'Sorcerer 1' }).click();

  const level = page.locator('.cast [name=level]');
  async function choose(power: string) {
    await button(page, 'Cast with Sorcerer 1').press('Enter');
    await page.locator('.cast [name=power]').selectOption(power);
  }
  const tickAll = () => button(page, 'All of Opponents').press('Enter');
  // The targets’ resistance sets the level of Sleep, so they come first.
  await choose('sleep');
  await tickAll();
  await expect.poll(() => level.inputValue()).toBe('12');
  await level.fill('10');
  await rollAndPay(page, true);
  await button(page, 'Apply to the targets').press('Enter');
  expect((await logOf(page)).at(-1)).toMatch(
    /^Sorcerer 1 uses Sleep\. Ghoul 1: Asleep for \d+ turns\. Ghoul 2: Resists\.$/,
  );
  await page.getByText('1 of 2 standing').waitFor();

  await choose('fire');
  await page.locator('.cast [name=mode]').selectOption('lokin');
  await level.fill('10');
  expect(await page.locator('.cast .targets').count()).toBe(0);
  await button(page, 'Roll').press('Enter');
  const card = page.locator('.cast .rolled');
  await card.getByRole('button', { name: /^Draw/ }).press('Enter');
  const pay = card.locator('button:enabled', { hasText: /^Pay$/ });
  await pay.waitFor();
  // A roll and its cards outlast a reload, and are paid for once.
  const unpaid = await card.textContent();
  await page.reload();
  await expect.poll(() => card.textContent()).toBe(unpaid);
  await pay.press('Enter');
  // What is paid for outlasts a reload.
  await tickAll();
  await page.locator('.hand-over .primary').waitFor();
  await page.reload();
  await page.evaluate(() => {
    Math.random = () => 0.2;
  });
  await page.locator('.hand-over').waitFor();
  expect(await pay.count()).toBe(0);
  await button(page, 'Deal DV 5 to Ghoul 1 and Ghoul 2').press('Enter');
  for (const name of ['Ghoul 1', 'Ghoul 2']) {
    await page.getByText(`Fire strikes ${name}`).waitFor();
    await finishBlow(page);
  }
  const [first, second] = (await logOf(page)).slice(-2);
  expect(first).toMatch(/attacks Ghoul 1.*No longer Asleep.*DV 5 past any armour/);
  expect(second).toMatch(/attacks Ghoul 2.*DV 5 past any armour/);
});
