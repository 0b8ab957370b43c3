import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkBooksUncommitted, checkOutsideGit } from '../../../scripts/build/books-in-git.ts';
import { listen } from '../../../scripts/serve.ts';
import { guidepost } from '../../support/command.ts';
import { scratchFolder } from '../../support/scratch.ts';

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

  it('reports a taken port before it builds', async () => {
    const out = scratchFolder();
    const { server, origin } = await listen({ out, port: 0 });
    onTestFinished(() => void server.close());
    expect(await refusalOf('start', '--out', out, '--port', new URL(origin).port)).toContain('--port');
    expect(readdirSync(out)).toEqual([]);
  });

  it('says so when npm has kept an option, as it does under PowerShell', async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('npm_package_name', 'guidepost').stubEnv('npm_config_books', 'true');
    expect(await refusalOf('build', 'my-books')).toContain('"--" --books');
  });
});

describe('a build with the books', () => {
  async function repository(files: Record<string, string>, ...tracked: string[]) {
    const cwd = scratchFolder(files);
    await execa({ cwd })`git init`;
    await execa({ cwd })`git add --force -- ${tracked}`;
    return cwd;
  }

  it('refuses a site that is published from a branch', async () => {
    const out = await repository({ 'index.html': '', '.gitignore': '*' }, 'index.html');
    expect(await refusalOf('build', '--books', 'books', '--out', out)).toContain('could be committed');
  });

  const BOOK = readFileSync('test/scripts/import/support/books/supplement.txt', 'utf8');

  it('refuses books in a house that is not a repository yet', async () => {
    const house = scratchFolder({ 'books/magic.txt': BOOK, 'books/notes.txt': 'Ours' });
    const said = await refusalOf('build', '--house', house, '--books', join(house, 'books'), '--out', scratchFolder());
    expect(said).toMatch(/git would commit .*\n.*magic\.txt$/);
    expect(readdirSync(house)).toEqual(['books']);
  });

  it('refuses books that git tracks or would add, in any repository and under any name', async () => {
    const files = { '.gitignore': 'old/\nsafe/', 'new/a.txt': BOOK, 'old/a.txt': BOOK, 'safe/a.txt': BOOK };
    const root = await repository({ ...files, 'house/lore/a copy': BOOK }, 'old/a.txt');
    const linked = scratchFolder();
    symlinkSync(join(root, 'new/a.txt'), join(linked, 'a.txt'));
    for (const books of [join(root, 'new'), join(root, 'old'), linked]) {
      await expect(checkBooksUncommitted({ books }), books).rejects.toThrow('a.txt');
    }
    await expect(checkBooksUncommitted({ house: join(root, 'house') })).rejects.toThrow('a copy');
    await expect(checkBooksUncommitted({ books: join(root, 'safe') })).resolves.toBeUndefined();
  });

  it('takes books that the house ignores, or that lie in no repository', async () => {
    const house = scratchFolder({ '.gitignore': '/books/', 'books/a.txt': BOOK });
    for (const books of [join(house, 'books'), scratchFolder({ 'a.txt': BOOK })]) {
      await expect(checkBooksUncommitted({ house, books })).resolves.toBeUndefined();
    }
  });

  it('refuses a book in the public folder, even if git ignores it', async () => {
    const house = scratchFolder({ '.gitignore': '*.txt', 'public/rules.txt': BOOK });
    expect(await refusalOf('build', '--house', house, '--out', scratchFolder())).toMatch(/would publish.*\n.*rules/);
  });

  it('takes a folder in a repository only if git ignores it and tracks nothing in it', async () => {
    const root = await repository({ '.gitignore': 'dist/\nold/', 'old/a.html': '', 'docs/a.md': '' }, 'old/a.html');
    const link = join(scratchFolder(), 'link');
    symlinkSync(join(root, 'docs'), link);
    for (const out of [root, join(root, 'old'), join(root, 'new/site'), join(link, 'site')]) {
      expect(() => checkOutsideGit(out), out).toThrow('could be committed');
    }
    for (const out of [join(root, 'dist'), scratchFolder()]) expect(() => checkOutsideGit(out), out).not.toThrow();
  });
});
