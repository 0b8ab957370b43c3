import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { writeCharacter } from '../../src/features/saved-characters/storage/file.ts';
import { read } from '../features/character/browser-storage.ts';
import {
  BUILDER,
  goTo,
  ILSA,
  importText,
  openBuilder,
  press,
  savedCharacters,
  stored,
  withIlsa,
} from './support/character.ts';

// The file is in an older format, and is stored and exported in the newest.
const newest = JSON.parse(writeCharacter(read(ILSA)));
const { character } = newest;
const trouble = (page: Page) => expect.poll(() => page.locator('.problem').textContent());

async function exported(page: Page, button = 'Export') {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path(), 'utf8');
}

describe('saved characters', () => {
  it('come back whole from a file, and prompt for an export until the reader has one', async () => {
    const page = await withIlsa();
    const prompt = page.getByText('export a file to be safe');
    await prompt.waitFor();
    expect(JSON.parse(await exported(page))).toEqual(newest);
    expect(await prompt.count()).toBe(1);
    await press(page, 'I have it');
    await prompt.waitFor({ state: 'detached' });
  });

  it('ask to be kept, warn if the browser refuses, and move to another browser as one backup', async () => {
    const page = await openBuilder();
    const answer = (kept) =>
      page.evaluate((kept) => Object.assign(navigator.storage, { persist: async () => kept }), kept);
    const notice = page.getByRole('region', { name: 'Storage' });
    await answer(true);
    await press(page, 'New character');
    await page.getByLabel('Name').fill('Bren');
    await page.getByText('Name set to “Bren”').waitFor();
    expect(await notice.count()).toBe(0);
    await goTo(page, 'All characters');
    await answer(false);
    await importText(page, ILSA);
    expect(await notice.textContent()).toMatch(/may clear its storage.*starts empty/);
    await notice.locator('summary').click();
    const backup = await exported(page, 'Back up all');
    await press(page, 'Got it');
    await notice.waitFor({ state: 'detached' });

    const other = await openBuilder();
    for (const report of ['Restored 2 characters.', 'Already here: 2 characters.']) {
      await importText(other, backup);
      await other.getByText(report).waitFor();
    }
    expect(new Set(await savedCharacters(other))).toEqual(new Set(await savedCharacters(page)));
  });

  it('have one history, which takes typing as one change and survives a reload', async () => {
    const page = await withIlsa();
    await goTo(page, 'Build');
    const name = page.getByLabel('Name', { exact: true });
    await name.clear();
    await name.pressSequentially('Mira');
    await page.keyboard.press('Control+z');
    await expect.poll(() => name.inputValue()).toBe('Ilsa Thorn');
    await page.keyboard.press('Control+Shift+z');
    await page.getByLabel('Gender').fill('Unsaid');
    await page.reload();
    await page.locator('.history summary').click();
    await press(page, 'Undo to here: Name “Ilsa Thorn” to “Mira”');
    expect(await savedCharacters(page)).toEqual([character]);
    await press(page, 'Redo');
    expect(await savedCharacters(page)).toEqual([{ ...character, name: 'Mira' }]);
  });

  it('wait in the bin across a reload, come back active, and are erased only when confirmed', async () => {
    const page = await withIlsa();
    await page.getByLabel('Fill in the calculators').check();
    await press(page, 'Duplicate');
    await page.getByRole('heading', { name: /^Ilsa Thorn \(copy\)/ }).waitFor();
    await goTo(page, 'All characters');
    await page.getByRole('button', { name: 'Delete Ilsa Thorn (copy)' }).dblclick();
    expect(await savedCharacters(page)).toEqual([character]);
    await press(page, 'Delete Ilsa Thorn');
    await page.reload();
    await page.getByText('Bin (2)').click();
    await press(page, 'Restore Ilsa Thorn');
    expect(await page.getByLabel('Fill in the calculators').isChecked()).toBe(true);
    page.once('dialog', (dialog) => dialog.dismiss());
    await press(page, 'Empty the bin');
    expect(await page.getByText('Bin (1)').count()).toBe(1);
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'Empty the bin');
    await page.locator('.bin').waitFor({ state: 'detached' });
    expect(await savedCharacters(page)).toEqual([character]);
  });

  it('come back active when one tab deletes them and another changes them', async () => {
    const page = await withIlsa();
    await page.getByLabel('Fill in the calculators').check();
    await goTo(page, 'Build');
    const other = await page.context().newPage();
    await other.goto(BUILDER);
    await press(other, 'Delete Ilsa Thorn');
    await trouble(page).toMatch(/moved this character to the bin/);
    await page.getByLabel('Name', { exact: true }).fill('Mira');
    await expect.poll(async () => (await stored(page))['guidepost:active:1']).toContain('Mira');
  });

  it('can be found among 200 that an early release stored, and warn of a link too long for chat', async () => {
    const page = await openBuilder();
    const notes = { history: Array.from({ length: 900 }, (_, at) => (at ** 3).toString(36)).join(' ') };
    const old = JSON.parse(await readFile(new URL('../features/character/version-1.json', import.meta.url), 'utf8'));
    const file = { ...old, character: { ...old.character, notes } };
    await page.evaluate((text) => {
      for (let at = 100; at < 300; at++) localStorage.setItem(`guidepost:character:${at}`, text.replace('Thorn', at));
    }, JSON.stringify(file));
    await page.reload();
    await page.getByLabel('Filter by name').fill('ILSA 137');
    await page.getByText('1 of 200').waitFor();
    await goTo(page, /^Ilsa 137/);
    await press(page, 'Share');
    await page.getByText('a Discord message holds 2000').waitFor();
    await press(page, 'Copy without notes');
    await expect.poll(async () => (await page.locator('input[name=link]').inputValue()).length).toBeLessThan(2000);
  });

  it('survive a full store, which is reported, and the latest changes can be exported', async () => {
    const page = await withIlsa();
    await page.evaluate(() => {
      for (let [size, key] = [2 ** 22, 0]; size >= 1; ) {
        try {
          localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await press(page, 'About');
    await page.getByRole('textbox', { name: 'Notes' }).fill('long '.repeat(100));
    await trouble(page).toMatch(/Not saved.*storage is full/);
    expect(await savedCharacters(page)).toEqual([character]);
    expect(JSON.parse(await exported(page)).character.notes.notes).toHaveLength(500);
  });

  it('can still be built and exported when storage is blocked', async () => {
    const page = await openBuilder();
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      }),
    );
    await page.reload();
    await page.getByText('blocks storage').waitFor();
    await press(page, 'New character');
    await page.getByLabel('Name').fill('Brenna');
    await trouble(page).toMatch(/Not saved.*blocks storage/);
    await goTo(page, 'All characters');
    expect(JSON.parse(await exported(page, 'Export Brenna')).character.name).toBe('Brenna');
  });

  it('keep the changes of two tabs', async () => {
    const first = await withIlsa();
    await goTo(first, 'Build');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.getByLabel('Gender').waitFor();
    await first.getByLabel('Name').fill('Ilsa the Gray');
    await expect.poll(() => second.getByLabel('Name').inputValue()).toBe('Ilsa the Gray');
    await second.getByLabel('Gender').fill('Unsaid');
    await expect
      .poll(() => savedCharacters(first))
      .toEqual([{ ...character, name: 'Ilsa the Gray', gender: 'Unsaid' }]);
  });

  it('are not replaced by a shared link, even of the same character', async () => {
    const page = await withIlsa();
    await press(page, 'Share');
    const link = await page.locator('input[name=link]').inputValue();
    await goTo(page, 'Build');
    await page.getByLabel('Name').fill('Ilsa the Gray');
    const before = await stored(page);

    await page.goto(link);
    await page.getByRole('heading', { name: /^Ilsa Thorn/ }).waitFor();
    expect([new URL(link).search, await stored(page)]).toEqual(['', before]);
    await press(page, 'Keep');
    expect(await stored(page)).toMatchObject(before);
    expect(await savedCharacters(page)).toContainEqual(character);

    await page.goto(link.slice(0, -30));
    await trouble(page).toMatch(/cut short or damaged/);
  });

  it('are untouched by a corrupt, oversized or newer file, which is refused with the cause', async () => {
    const page = await withIlsa();
    await goTo(page, 'All characters');
    const before = await stored(page);
    for (const [text, cause] of [
      [ILSA.slice(0, 500), /not valid JSON/],
      [ILSA + ' '.repeat(1_000_000), /larger than the limit/],
      [ILSA.replace('"version": 2', '"version": 4'), /version 4/],
    ]) {
      await importText(page, text);
      await trouble(page).toMatch(cause);
    }
    expect(await stored(page)).toEqual(before);
  });

  it('are left intact, and can be downloaded, when they cannot be read', async () => {
    const page = await openBuilder();
    const newer = ILSA.replace('"version": 2', '"version": 4');
    await page.evaluate((text) => localStorage.setItem('guidepost:character:a', text), newer);
    await page.goto(`${BUILDER}?character=a`);
    await trouble(page).toMatch(/version 4/);
    expect(await exported(page, 'Download')).toBe(newer);
    expect(await stored(page)).toEqual({ 'guidepost:character:a': newer });
  });

  it('keep names and notes as text, on every page that shows them', async () => {
    const markup = '<b id="made">Bold</b>';
    const notes = Object.fromEntries(Object.keys(character.notes).map((key) => [key, markup]));
    const custom = [{ ...character.custom[0], name: markup }];
    const play = { ...character.play, conditions: [markup], loot: [{ name: markup, quantity: 1 }] };
    const page = await withIlsa(
      {},
      JSON.stringify({ ...JSON.parse(ILSA), character: { ...character, name: markup, notes, custom, play } }),
    );
    await page.getByLabel('Fill in the calculators').check();
    for (const path of [page.url(), BUILDER, '/guide/spells/fire/', '/guide/spells/']) {
      await page.goto(path);
      await page.locator('main', { hasText: markup }).waitFor();
      expect(await page.locator('#made').count()).toBe(0);
    }
  });
});
