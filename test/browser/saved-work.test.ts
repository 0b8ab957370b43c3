import { describe, expect, test } from 'vitest';
import { visit } from './support/browser.ts';
import { BUILDER, ILSA } from './support/character.ts';
import { playerIn } from './support/player.ts';

const FIRE = '/guide/spells/fire/';

test.each([
  ['a party', '/tools/party/?add=warrior:1&seed=1', 'Keep'],
  ['a pin', `${FIRE}?skill=9`, 'Pin'],
])('saving %s asks the browser to keep it, and only looking does not', async (_, path, button) => {
  const page = await visit(path, {
    before: () => {
      globalThis.asked = 0;
      // The blank page that comes first has no storage.
      if (navigator.storage) navigator.storage.persist = async () => ++globalThis.asked > 0;
    },
  });
  const asked = () => page.evaluate(() => globalThis.asked);
  const control = page.getByRole('button', { name: button, exact: true }).first();
  await control.waitFor();
  expect(await asked()).toBe(0);
  await control.click();
  await expect.poll(asked).toBe(1);
});

test('a backup that is chosen while its panel cannot load says so, and is restored after a reload', async () => {
  const page = await visit('/backup/', { expected: /ERR_FAILED/ });
  const backup = {
    format: 'guidepost-backup',
    version: 1,
    sections: { characters: [{ id: 'a', file: JSON.parse(ILSA) }] },
  };
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(backup)) };
  await page.locator('.backup-page:not([ssr] *)').waitFor();
  await page.route('**/RestorePanel.*', (route) => route.abort());
  await page.getByLabel('Restore a backup').setInputFiles(file);
  await page.getByRole('alert').getByText('did not load').waitFor();
  await page.unrouteAll();
  await page.reload();
  await page.locator('.backup-page:not([ssr] *)').waitFor();
  await page.getByLabel('Restore a backup').setInputFiles(file);
  await page.getByText('Restored 1 character').waitFor();
});

describe('in WebKit', () => {
  const player = playerIn('WebKit');

  test('a copied link opens from search, and quick taps on + all count', async () => {
    await player.open(`${FIRE}?skill=8`);
    await player.press('Copy link');
    const link = await player.pasted();
    expect(link).toMatch(/^http.*\/guide\/spells\/fire\/$/);
    await player.open('/about/');
    await player.press(/^Search/);
    await player.type(`Read this (${link}).`);
    await player.pressOn('[role=option]', /^Open this link/);
    await player.text('main h1').toBe('Fire');

    await player.open('/guide/equipment/');
    await player.pressOn('button', 'Add Torch', 2);
    await player.soon(() => new URLSearchParams(location.search).get('basket')).toBe('torch:2');
  });

  test('a backup is restored over a wound, and that is undone', async () => {
    const endurance = () => player.text('[data-pool=edp] b');
    await player.open(`${BUILDER}?example=corvin`);
    await player.press('Keep');
    await player.soon(() => location.search).toContain('character=');
    const backup = await player.run(() => {
      const [key, text] = Object.entries(localStorage).find(([name]) => name.includes(':character:'));
      const file = JSON.parse(text);
      file.character.play.lost.edp = 5;
      const characters = [{ id: key.split(':').at(-1), file }];
      return JSON.stringify({ format: 'guidepost-backup', version: 1, sections: { characters } });
    });
    await player.open('/backup/');
    await player.text('.backup-page').toContain('Corvin');
    // No driver can reach the file picker.
    await player.run((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'backup.json'));
      const input = Object.assign(document.querySelector('input[type=file]'), { files: transfer.files });
      input.dispatchEvent(new Event('change', { bubbles: true }));
    }, backup);
    await player.text('.restore').toContain('Endurance 25 to 20');
    await player.press('Take the backup’s');
    await player.text('.restore').toContain('Took the backup’s.');
    await player.open(`${BUILDER}?character=active`);
    await endurance().toBe('20');
    await player.press('Undo');
    await endurance().toBe('25');
  });
});
