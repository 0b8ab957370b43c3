import type { Page } from 'playwright-core';
import { expect, inject, test } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { BUILDER, ILSA, openBuilder, press, withIlsa } from './support/character.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const FIRE = '/guide/spells/fire/';
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const linkIn = (message: string) => message.split(' ').at(-1);
const targetOn = (page: Page) => page.locator('output[name=target]').first().textContent();
const leadOn = (page: Page) => page.locator('.share').getAttribute('data-lead');

async function copyAnswer(page: Page) {
  await page.locator('.calculator .copy:not([ssr] *)').first().click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  return clipboard(page);
}

async function paste(page: Page, text: string) {
  await page.keyboard.press('Control+k');
  await page.keyboard.insertText(text);
  await page.getByRole('option', { name: /^Open th/ }).waitFor();
  await page.keyboard.press('Enter');
}

test('an answer says what it assumes and what the spell does, and a reader’s character changes it only on request', async () => {
  const sender = await visit(`${FIRE}?skill=8&level=3&hands=2&modifier=0`, CLIPBOARD);
  const message = await copyAnswer(sender);
  const target = await targetOn(sender);
  expect(message.split('\n').slice(1)).toEqual([
    'Assumes Skill level 8, Magic Affinity 7.',
    `${await leadOn(sender)} ${inject('origin')}${FIRE}?skill=8&level=3&shared=1`,
  ]);

  const reader = await withIlsa();
  await reader.goto(`${FIRE}?skill=8&level=3`);
  await reader.getByText('Filled in for').first().waitFor();
  expect(await targetOn(reader)).not.toBe(target);
  await paste(reader, `Vex, 20:14\n${message}.`);
  await reader.getByText('These are the link’s numbers.').first().waitFor();
  await outputOf(reader, 'target').toBe(target);
  await reader
    .getByRole('button', { name: /^Use Ilsa/ })
    .first()
    .click();
  await reader.getByText('Filled in for').first().waitFor();
  expect([...new URL(reader.url()).searchParams.keys()].filter((key) => key !== 'mode')).toEqual(['level']);
  await reader.goBack();
  await outputOf(reader, 'target').toBe(target);
});

test('a character’s answer names the character, and shows the same to a reader with none', async () => {
  const sender = await withIlsa(CLIPBOARD);
  await sender.goto('/guide/spells/lightning/');
  await sender.getByText('Filled in for').first().waitFor();
  const message = await copyAnswer(sender);
  expect(message).toMatch(/^Ilsa.*: Lightning.*\nWith Skill level \d+, Magic Affinity \d+/);
  await outputOf(await visit(linkIn(message)), 'target').toBe(await targetOn(sender));
});

test('a roll and the log escape the character’s name, and a roll from the sheet says what the spell does', async () => {
  const file = JSON.parse(ILSA);
  file.character.name = '*Vex* @everyone';
  const page = await withIlsa(CLIPBOARD, JSON.stringify(file));
  await press(page, /^Lightning: roll/);
  await press(page, 'Roll');
  await press(page, 'Copy this roll');
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const message = await clipboard(page);
  const escaped = '\\*Vex\\* @\u200beveryone: Lightning';
  expect(message).toContain(escaped);
  await press(page, 'Log');
  await press(page, 'Copy the log');
  await page.locator('.roll-log').getByRole('button', { name: 'Copied' }).waitFor();
  expect(await clipboard(page)).toContain(escaped);
  await page.goto(linkIn(message));
  expect(message).toContain(`\n${await leadOn(page)} http`);
});

test('a tool says what its chosen spell does', async () => {
  const message = await copyAnswer(await visit('/tools/mana/?spell=fireball', CLIPBOARD));
  expect(message).toContain(`\n${await leadOn(await visit('/supplement/spells/fireball/'))} http`);
});

test('shared pins show the sender’s answer, and get their names once their pages have loaded', async () => {
  const sender = await visit(`${FIRE}?skill=8`, CLIPBOARD);
  await sender.locator('.calculator .pin:not([ssr] *)').first().click();
  await sender.getByText('Pinned Cast Fire').waitFor();
  const answer = `roll ${await targetOn(sender)} or less`;
  await sender.goto('/pins/');
  await press(sender, 'Copy link');
  await sender.getByText('Copied a link').waitFor();

  const reader = await withIlsa({ expected: /ERR_FAILED/ });
  await reader.route(`**${FIRE}`, (route) => route.abort());
  await paste(reader, `mine (${await clipboard(sender)}).`);
  await press(reader, 'Keep these pins');
  await reader.getByText('Added to your pins.').waitFor();
  const kept = () => reader.evaluate(() => JSON.parse(localStorage['guidepost:pins']).pins[0]);
  expect(await kept()).toMatchObject({ title: 'Cast Fire', detail: '' });
  await reader.unrouteAll();
  await reader.reload();
  await reader.locator('.pin-line', { hasText: answer }).getByText('Assumes Magic Affinity (MAG): 7.').waitFor();
  expect((await kept()).detail).toContain('Skill level: 8');
});

test('a link that finds no character says how to reach an installed copy, whose search opens a character', async () => {
  const sender = await withIlsa(CLIPBOARD);
  const reader = await openBuilder(new URL(sender.url()).search);
  await reader.getByText('paste the link into that copy’s search box').waitFor();
  await press(sender, 'Share');
  await sender.getByText('The link is copied.').waitFor();
  await reader.goto(BUILDER);
  await paste(reader, `${'Chat before it. '.repeat(20)}(${await clipboard(sender)}).`);
  await reader.getByRole('button', { name: /^Keep/ }).waitFor();
});
