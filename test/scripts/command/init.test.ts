import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeExample } from '../../../scripts/init/init.ts';
import { withHouse } from '../../content/house/support.ts';
import { guidepost } from '../../support/command.ts';
import { scratchFolder } from '../../support/scratch.ts';

it('writes a house with no fault, and its dot files', async () => {
  const folder = join(scratchFolder(), 'new/house');
  expect(writeExample(folder).written).toEqual(expect.arrayContaining(['.github/workflows/pages.yml', '.gitignore']));
  const { loaded, faults } = await withHouse(folder, () => import('../../../src/content/house/check.build.ts'));
  expect([faults, loaded.unreadPaths, loaded.site.name]).toEqual([[], [], 'Our Table']);
  expect(writeExample(folder).written).toEqual([]);
});

it('writes only ASCII, which every spreadsheet program and editor reads alike', () => {
  const folder = scratchFolder();
  const { written } = writeExample(folder);
  expect(written.filter((file) => readFileSync(join(folder, file)).some((byte) => byte > 127))).toEqual([]);
});

it('overwrites nothing, and adds nothing to a part that is already there', () => {
  const folder = scratchFolder({ 'Site.yml': 'ours', '.gitignore': 'ours', 'Spells/ours.md': 'ours' });
  expect(writeExample(folder).kept).toEqual(expect.arrayContaining(['Site.yml', '.gitignore']));
  expect(readFileSync(join(folder, '.gitignore'), 'utf8')).toBe('ours');
  expect([existsSync(join(folder, 'site.yaml')), readdirSync(join(folder, 'Spells'))]).toEqual([false, ['ours.md']]);
});

it('refuses to build a faulty house, with every fault and no stack trace', async () => {
  const house = scratchFolder({ 'site.yaml': 'accent: pink', 'public/sw.js': '' });
  const { stderr } = await guidepost('build', '--house', house, '--out', join(house, 'dist')).catch((error) => error);
  expect(stderr).toMatch(/has 2 faults:\n {2}public\/sw\.js: .*\n {2}site\.yaml:1: [^\n]*$/);
  expect(existsSync(join(house, 'dist'))).toBe(false);
});
