import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { keepYsolde } from '../../scripts/bench/browser.ts';
import { listen } from '../../scripts/serve.ts';
import { guidepost } from '../support/command.ts';
import { outputOf, visit } from './support/browser.ts';

let out: string;
let baseURL: string;

// The build itself fails on any link that leads nowhere. SUPPLEMENT_SITE names a folder that is already built.
beforeAll(async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'guidepost-'));
  out = process.env.SUPPLEMENT_SITE ?? join(scratch, 'site');
  mkdirSync(join(scratch, 'house'));
  writeFileSync(join(scratch, 'house/site.yaml'), 'books: [supplement]\n');
  if (!process.env.SUPPLEMENT_SITE) await guidepost('build', '--out', out, '--house', join(scratch, 'house'));
  const { server, origin } = await listen({ out, port: 0 });
  baseURL = origin;
  return () => {
    server.close().closeAllConnections();
    rmSync(scratch, { recursive: true });
  };
});

test('a site with only the supplement keeps a caster, casts and searches', async () => {
  expect(['guide', 'tools/character', 'help/characters'].filter((path) => existsSync(join(out, path)))).toEqual([]);
  const page = await visit('/', { baseURL });
  await keepYsolde(page);
  await page.goto('/supplement/spells/fireball/?x=4');
  await outputOf(page, 'modifier').toBe('−2');
  await page.getByRole('button', { name: 'Cast', exact: true }).click();
  await page.getByText('leaves 2 of 7').waitFor();
  await page.goto('/search/?q=TGN');
  await page.getByRole('option', { name: /Toughness \(TGN\)/ }).waitFor();
});

test('it restores a handbook character, finds it without the builder, and backs it up again', async () => {
  const file = JSON.parse(readFileSync('test/features/character/version-2.json', 'utf8'));
  const backup = { format: 'guidepost-backup', version: 1, sections: { characters: [{ id: 'old', file }] } };
  const page = await visit('/backup/', { baseURL });
  await page.locator('astro-island:not([ssr])').waitFor({ state: 'attached' });
  const buffer = Buffer.from(JSON.stringify(backup));
  await page.setInputFiles('input[type=file]', { name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByText('Restored 1 character.').waitFor();

  await page.goto(`/search/?q=${encodeURIComponent(file.character.name)}`);
  await page.getByRole('option', { name: /Handbook character/ }).click();
  await page.waitForURL('**/backup/*');
  await page.getByRole('button', { name: `Export ${file.character.name}` }).waitFor();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Back up all' }).click();
  const { sections } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(sections.characters[0].file).toEqual(file);
});
