import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { shareFragment } from '../../src/features/saved-characters/storage/share-link.ts';
import { violationsOn } from './support/axe.ts';
import { DESKTOP, outputOf, scriptsArrived, visit } from './support/browser.ts';
import { BUILDER, ILSA, openBuilder, press, savedCharacters, stored, withIlsa } from './support/character.ts';
import { smallControls } from './support/controls.ts';
import { ENGINES } from './support/engines.ts';
import { fightToTheEnd, muster } from './support/fight.ts';
import { playerIn } from './support/player.ts';

const PARTY = '/tools/party/';
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const copied = (page: Page) => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
const rowOf = (page: Page, name: string) =>
  page.locator('.combatant', { has: page.locator('.name', { hasText: name }) });
const pool = (page: Page, name: string, id = 'edp') => rowOf(page, name).locator(`[data-pool=${id}]`);
const left = async (page: Page, name: string, id = 'edp') =>
  Number(await pool(page, name, id).locator('b').textContent());
const keepIsOffered = (page: Page) => page.locator('button:enabled', { hasText: 'Keep' }).waitFor();
const unfold = (page: Page, title: string) => page.locator('summary', { hasText: title }).click();

describe.each(Object.keys(ENGINES))('in %s', (engine) => {
  const player = playerIn(engine);

  test('four fight four to the end with typed cards, and the page then opens with no network', async () => {
    await muster(player, '/');
    const numbers = ['11', '7', '10', '8', '9'];
    const callPhase = async () => {
      numbers.push(numbers.shift());
      await player.fill('[name=phase]', numbers.at(-1));
      await player.enter();
    };
    const log = await fightToTheEnd(player, '/', callPhase, async () => {
      const isKnight = await player.run(() => document.querySelector('.blow .answer').textContent.startsWith('Knight'));
      await player.fill('[name=attack-roll]', isKnight ? '3' : '12');
      if (!isKnight) return;
      await player.fill('[name=defence-roll]', '12');
      await player.choose('[name=location]', 'chest');
      await player.text('.blow .answer').toContain('lacks the damage cards');
      await player.fill('.blow [name=edp]', '40');
    });
    expect(log.match(/attacks Brigand \d: hit\. Endurance \d+ to −\d+\. Now unconscious/g)).toHaveLength(4);

    await player.soon(() => navigator.serviceWorker.controller?.state).toBe('activated');
    await player.soon(async () => Boolean(await caches.match('/inventory.json'))).toBe(true);
    player.loseNetwork();
    await player.open(PARTY);
    await player.press('Redo');
    await player.text('.victor').toContain('Party');
  });
});

test('a link saves nothing until it is kept, and a faulty one adds nobody', async () => {
  const page = await visit(`${PARTY}?add=warrior:4,sorcerer:1&seed=7`);
  await keepIsOffered(page);
  const shown = await page.locator('.six-lines').allTextContents();
  await page.reload();
  await outputOf(page, 'count').toBe('5');
  await press(page, 'The group Opponents');
  await press(page, 'Clear Opponents');
  await page.getByText('Keep or discard the link’s opponents first.').waitFor();
  expect(await stored(page)).toEqual({});
  await press(page, 'Keep');
  await page.reload();
  await outputOf(page, 'count').toBe('5');
  expect(await page.locator('.six-lines').allTextContents()).toEqual(shown);

  await page.goto(`${PARTY}?add=brigand:2`);
  await outputOf(page, 'count').toBe('7');
  await press(page, 'Discard');
  await outputOf(page, 'count').toBe('5');
  await page.goto(`${PARTY}?add=brigand:2,dragon`);
  await page.getByText('“dragon” is not a livelihood').waitFor();
  await outputOf(page, 'count').toBe('5');
});

test('a link whose opponents cannot be made says so, and works after a reload', async () => {
  const page = await visit(PARTY, { expected: /ERR_FAILED/ });
  await page.route('**/make-opponents.*', (route) => route.abort());
  await page.goto(`${PARTY}?add=warrior:2`);
  await page.getByRole('alert').getByText('Check the connection').waitFor();
  await outputOf(page, 'count').toBe('0');
  await page.unrouteAll();
  await page.reload();
  await keepIsOffered(page);
  await outputOf(page, 'count').toBe('2');
});

test('a saved character is wounded in two taps, on its own sheet and in another tab, and comes back from a backup', async () => {
  const page = await withIlsa(CLIPBOARD);
  const lost = async () => (await savedCharacters(page))[0].play.lost.edp;
  const before = await lost();
  await page.goto(PARTY);
  await unfold(page, 'Saved characters');
  await page.getByRole('checkbox', { name: 'Ilsa' }).check();
  await press(page, 'Add 1 character');
  await press(page, 'Fight');
  const other = await page.context().newPage();
  await other.goto(PARTY);
  const whole = await left(other, 'Ilsa');

  await pool(page, 'Ilsa').click();
  await press(page, '−5 Endurance');
  expect(await lost()).toBe(before + 5);
  await expect.poll(() => left(other, 'Ilsa')).toBe(whole - 5);
  await press(other, 'Undo');
  await expect.poll(() => left(page, 'Ilsa')).toBe(whole);

  await page.bringToFront();
  await page.getByRole('textbox', { name: 'New condition' }).fill('<b>Prone</b>');
  await page.keyboard.press('Enter');
  await unfold(page, 'Copy, print');
  await press(page, 'Copy');
  await copied(page).toMatch(
    /^Ilsa.*\\<b\\>Prone\\<\/b\\>.*\nPoints: .*\nAttacks: .*\nDefences: .*\nArmour: .*\nSkills: .*$/,
  );

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Back up')]);
  const fresh = await openBuilder();
  await fresh.getByLabel('Restore a backup').setInputFiles(await download.path());
  await fresh.getByText('Restored 1 combatant').waitFor();
  const [again] = await Promise.all([fresh.waitForEvent('download'), press(fresh, 'Back up all')]);
  expect(JSON.parse(readFileSync(await again.path(), 'utf8')).sections.party.members).toHaveLength(1);
  await fresh.goto(PARTY);
  await press(fresh, /^Remove <b>Prone/);

  // The first browser takes the second one's wounds, from the tracker.
  await pool(fresh, 'Ilsa').click();
  await press(fresh, '−3 Endurance');
  const [wounded] = await Promise.all([fresh.waitForEvent('download'), press(fresh, 'Back up')]);
  await page.getByLabel('Restore a backup').setInputFiles(await wounded.path());
  await page
    .getByRole('group', { name: 'Ilsa' })
    .getByText(`Endurance ${whole} to ${whole - 3}`)
    .waitFor();
  expect(await left(page, 'Ilsa')).toBe(whole);
  await press(page, 'Take all from the backup');
  await expect.poll(() => left(page, 'Ilsa')).toBe(whole - 3);
  expect(await savedCharacters(page)).toHaveLength(1);
  await press(page, 'Undo the restore');
  await expect.poll(() => left(page, 'Ilsa')).toBe(whole);
});

test('links and files come several at once, and a newer one offers an update', async () => {
  const file = JSON.parse(ILSA);
  const version = (changes: object) => JSON.stringify({ ...file, character: { ...file.character, ...changes } });
  const link = async (changes: object) => `https://example.org${BUILDER}${await shareFragment(version(changes))}`;
  const page = await visit(PARTY, { viewport: DESKTOP });
  await unfold(page, 'Players’ links');
  const chat = page.getByLabel('Paste links');
  await chat.fill(
    `Mine: ${await link({})}, and ${await link({ identity: 'b', name: 'Bram' })}. ${(await link({})).slice(0, -9)}`,
  );
  await press(page, 'Add 3 links');
  await page.getByText('Link 3 was left out').waitFor();
  const files = [version({ identity: 'c', name: 'Cora' }), version({ identity: 'b', name: 'Bram the Bold' }), '{'];
  await page
    .getByLabel('Choose files')
    .setInputFiles(
      files.map((text, at) => ({ name: `${at}.json`, mimeType: 'application/json', buffer: Buffer.from(text) })),
    );
  await page.getByText('“2.json” was left out').waitFor();
  expect(await rowOf(page, 'the Bold').count()).toBe(0);
  await press(page, 'Update the row');
  await rowOf(page, 'Bram the Bold').waitFor();
  await outputOf(page, 'count').toBe('3');
  await chat.fill(await link({}));
  await press(page, 'Add 1 link');
  await press(page, 'Add as another person');
  await rowOf(page, 'Ilsa Thorn 2').waitFor();
  expect(await savedCharacters(page)).toEqual([]);
});

test('a creature, a spell, a secret roll, a rest and an award work on a small phone with no violations', async () => {
  const page = await visit(`${PARTY}?add=sorcerer:1`, {
    viewport: { width: 320, height: 640 },
    colorScheme: 'dark',
    ...CLIPBOARD,
  });
  async function expectAccessible() {
    await scriptsArrived(page);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect.soft(await page.evaluate(smallControls)).toEqual([]);
    expect.soft(await violationsOn(page)).toEqual([]);
  }
  await press(page, 'Keep');
  await press(page, 'Add');
  await unfold(page, 'A creature');
  const wolf = {
    name: 'Wolf',
    edp: 12,
    bdp: 30,
    observation: 9,
    mr: 3,
    'attack-0': 'Bite',
    'target-0': 8,
    'dv-0': 9,
    number: 2,
  };
  const form = page.getByRole('form', { name: 'A creature' });
  for (const [key, value] of Object.entries(wolf)) await form.locator(`[name=${key}]`).fill(`${value}`);
  await press(page, 'Add 2 creatures');

  await press(page, 'Everyone');
  await unfold(page, 'A spell');
  await page.locator('[name=level]').fill('2');
  await page.locator('[name=condition]').fill('Asleep');
  await press(page, 'All of Opponents');
  await page.getByText('Affects 2 of 3 targets').waitFor();
  await expectAccessible();
  await press(page, 'Mark the affected');

  await press(page, 'Fight');
  await page.getByText('1 of 3 standing').waitFor();
  await press(page, 'Remove Asleep from Wolf 1');
  await press(page, 'Remove Asleep from Wolf 2');
  await page.locator('[name=phase]').fill('8');
  await press(page, 'Next phase');
  await rowOf(page, 'Sorcerer 1').locator('.name').click();
  const full = await left(page, 'Sorcerer 1', 'power');
  await pool(page, 'Sorcerer 1', 'power').click();
  await page.locator('[name=amount]').fill('500');
  await press(page, 'Lose');
  await expectAccessible();
  await page.evaluate('window.print = () => {}');
  await unfold(page, 'Copy, print');
  await press(page, 'Print');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.party').innerText()).toMatch(/^Sorcerer 1: Human(.*\n+){5}Skills: .*$/);
  await page.emulateMedia({ media: 'screen' });
  await press(page, 'Attack with Wolf 1');
  await press(page, 'Roll');
  await expectAccessible();
  const rolled = await page.locator('.blow .told').innerText();

  await press(page, 'Everyone');
  await unfold(page, 'A secret roll');
  await press(page, 'Roll for each');
  expect(await page.locator('.outcomes:visible li').last().textContent()).toMatch(
    /^Wolf 2 (succeeds|fails), \d+ against 9$/,
  );
  await unfold(page, 'A night’s rest');
  await press(page, 'Rest 8 hours');
  await page.getByRole('form', { name: 'Rest' }).getByText('Rested 8 hours.').waitFor();
  expect(await left(page, 'Sorcerer 1', 'power')).toBe(full - 500 + 8 * 60);
  await unfold(page, 'An award');
  await page.locator('[name=award-points]').fill('5');
  await press(page, 'Copy the award’s link');
  await copied(page).toContain(`${BUILDER}#award=`);
  await page.locator('.history summary').click();
  await press(page, 'Copy the log');
  await copied(page).toContain('Rested 8 hours');
  await copied(page).not.toContain('Secret');
  await expectAccessible();

  // The dice that were never applied are still there after a reload.
  await press(page, 'Blow');
  await page.reload();
  await page.getByText(rolled).waitFor();
});
