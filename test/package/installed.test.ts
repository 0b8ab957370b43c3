import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { readersEnvironment } from '../support/command.ts';

// Outside the checkout, on the system's own Node, with nothing of this npm script's settings.
const env = Object.fromEntries(
  Object.entries(readersEnvironment()).filter(([name]) => !/^(npm_|INIT_CWD$|NODE$)/.test(name)),
);
env.PATH = env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const run = execa({ env, extendEnv: false });
const scratch = mkdtempSync(join(tmpdir(), 'guidepost '));
afterAll(() => rmSync(scratch, { recursive: true }));

async function install(name: string, source: string) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await run({ cwd })`npm install --prefer-offline --no-audit --no-fund ${source}`;
  return cwd;
}

// `node_modules/.bin/guidepost` links to this file, which starts on whichever Node is first on the path.
const command = (cwd: string, ...words: string[]) => run({ cwd })`${join(cwd, 'node_modules/.bin/guidepost')} ${words}`;

function untilSaid(running: ReturnType<typeof command>, pattern: RegExp) {
  return new Promise<string>((resolve, reject) => {
    createInterface(running.stdout).on('line', (line) => pattern.test(line) && resolve(line.match(pattern)[0]));
    running.then(() => reject(new Error(`The command ended without saying ${pattern}`)), reject);
  });
}

describe('installed from a tarball', () => {
  let cwd: string;
  let packed: string[];
  const installed = (file: string) => join(cwd, 'node_modules/guidepost', file);
  const firePage = () => readFileSync(join(cwd, 'dist/guide/spells/fire/index.html'), 'utf8');

  beforeAll(async () => {
    const [tarball] = JSON.parse((await run`npm pack --json --pack-destination ${scratch}`).stdout);
    packed = tarball.files.map(({ path }) => path);
    cwd = await install('from tarball', join(scratch, tarball.filename));
  });

  function spoil(file: string, change: (text: string) => string) {
    const text = readFileSync(installed(file), 'utf8');
    writeFileSync(installed(file), change(text));
    onTestFinished(() => writeFileSync(installed(file), text));
  }

  it('holds no tests, no built site and no printed text', () => {
    expect(packed).toContain('content/data/guide/spells.json');
    expect(packed.filter((file) => /^(test|dist|\.guidepost)\/|\/printed\/|\.txt$/.test(file))).toEqual([]);
  });

  it.runIf(process.env.BOOKS)('imports the books and builds with them, keeping none of their text', async () => {
    const books = resolve(process.env.BOOKS ?? '');
    expect((await command(cwd, 'import', '--books', books)).stdout).toContain('123');
    await command(cwd, 'build', '--books', books);
    expect(firePage()).toContain('As printed');
    expect(readdirSync(installed('.guidepost')).filter((name) => name.startsWith('build-'))).toEqual([]);
    await run({ cwd })`git init`;
    expect((await run({ cwd })`git status --porcelain dist`).stdout).toBe('');
  });

  it('builds and serves the site, with nothing of an earlier build', async () => {
    const running = command(cwd, 'start', '--port', '0');
    const ended = running.catch(() => undefined);
    onTestFinished(async () => {
      running.kill();
      await ended;
    });
    const address = await untilSaid(running, /http:\S+/);
    expect(await (await fetch(`${address}guide/spells/thardas-bane/`)).text()).toContain('Tharda');
    expect(firePage()).not.toContain('As printed');
    expect(existsSync(join(cwd, 'dist/books'))).toBe(false);
  });

  it.each([
    ['an entry without text', 'content/guide/spells/fire.mdx', () => '', 'Fire has no text'],
    [
      'a link to nothing',
      'content/guide/spells/fire.mdx',
      (text) => `${text}\n[Gone](/guide/spells/gone/)`,
      '/guide/spells/gone/',
    ],
    [
      'an erratum that does not fit',
      'content/data/guide/armour-materials.json',
      (text) => text.replace(/("puncture": ?)7/, '$16'),
      'chainmail',
    ],
  ])('fails on %s, and leaves the last good site', async (_, file, change, message) => {
    const before = firePage();
    spoil(file, change);
    await expect(command(cwd, 'build')).rejects.toThrow(message);
    expect(firePage()).toBe(before);
  });

  it('leaves the last good site when it is stopped', async () => {
    const before = firePage();
    const running = command(cwd, 'build');
    await untilSaid(running, /Writing the pages/);
    running.kill();
    await expect(running).rejects.toMatchObject({ isTerminated: true });
    expect(firePage()).toBe(before);
    await expect
      .poll(() => readdirSync(installed('.guidepost')).filter((name) => name.startsWith('build-')), { timeout: 60_000 })
      .toEqual([]);
  });
});

describe('installed from a git URL', () => {
  it('gives help, and builds', async () => {
    const cwd = await install('from git', `git+${pathToFileURL(process.cwd()).href}`);
    expect((await command(cwd, 'build', '--help')).stdout).toContain('--books');
    await command(cwd, 'build', '--out', 'my site');
    expect(existsSync(join(cwd, 'my site/guide/spells/fire/index.html'))).toBe(true);
  });
});
