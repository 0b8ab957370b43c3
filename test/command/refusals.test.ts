import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { guidepost } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';

async function refusalOf(...words: string[]) {
  const { exitCode, stderr } = await guidepost(...words).catch((error) => error);
  expect(exitCode).toBe(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

describe('the command line', () => {
  it('will not build into a folder of other files', async () => {
    const out = scratchFolder({ 'thesis.txt': 'mine' });
    expect(await refusalOf('build', '--out', out)).toContain('not an earlier build');
    expect(readdirSync(out)).toEqual(['thesis.txt']);
  });

  it('will not build over a file', async () => {
    const out = join(scratchFolder({ 'thesis.txt': 'mine' }), 'thesis.txt');
    expect(await refusalOf('build', '--out', out)).toContain('is a file');
  });

  it('names a books folder that is missing, and writes no site', async () => {
    const folder = scratchFolder();
    expect(await refusalOf('build', '--books', join(folder, 'nowhere'), '--out', join(folder, 'site'))).toContain(
      'nowhere',
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  it('says how to write a site address', async () => {
    expect(await refusalOf('build', '--site', 'example.org')).toContain('https://');
  });

  it('asks for the books before an import', async () => {
    expect(await refusalOf('import')).toContain('--books');
  });
});
