import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { writeExample } from '../../scripts/init/init.ts';
import { commitAll, install, newFolder, npm12 } from './support.ts';

// An empty package stands in for Guidepost, which `installed.test.ts` installs in the same way, and which takes longer.
it('npm 12 installs a house’s git dependency again, by the workflow’s command or by the example’s settings', async () => {
  const source = newFolder('source');
  writeFileSync(join(source, 'package.json'), '{ "name": "stand-in", "version": "1.0.0" }');
  await commitAll(source);
  const cwd = await install('house', `git+${pathToFileURL(source).href}`);
  writeExample(cwd);
  async function reinstalls(...words: string[]) {
    rmSync(join(cwd, 'node_modules'), { recursive: true });
    await npm12(cwd, ...words);
    return existsSync(join(cwd, 'node_modules/stand-in'));
  }
  expect(await reinstalls('ci')).toBe(true);

  rmSync(join(cwd, '.npmrc'));
  const { steps } = parse(readFileSync(join(cwd, '.github/workflows/pages.yml'), 'utf8')).jobs.deploy;
  const [, ...words] = steps.find(({ run }) => run?.startsWith('npm ')).run.split(' ');
  expect(await reinstalls(...words)).toBe(true);
  await expect(reinstalls('ci')).rejects.toThrow('EALLOWGIT');
});
