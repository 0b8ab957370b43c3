import { cpSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freshClone, install, newFolder, run, untilSaid } from './support.ts';

const BOOKS = process.env.BOOKS && resolve(process.env.BOOKS);
const WITH_BOOKS = BOOKS ? ['--books', BOOKS] : [];

// npm packs what it fetches from git, so this one install also proves the tarball.
describe('installed from a git URL', () => {
  let cwd: string;
  let temporary: string;
  let installedAt: number;
  const installed = (file: string) => join(cwd, 'node_modules/guidepost', file);
  const firePage = () => readFileSync(join(cwd, 'my site/guide/spells/fire/index.html'), 'utf8');
  const workspaces = () => readdirSync(temporary).filter((name) => name.startsWith('guidepost'));
  // The link starts the launcher on whichever Node is first on the path.
  const command = (...words: string[]) =>
    run({ cwd, env: { TMPDIR: temporary } })`${join(cwd, 'node_modules/.bin/guidepost')} ${words}`;
  const build = (...words: string[]) => command('build', '--out', 'my site', ...words);

  beforeAll(async () => {
    temporary = newFolder('temporary');
    cwd = await install('project', `git+${pathToFileURL(await freshClone()).href}`);
    installedAt = Date.now();
    await build(...WITH_BOOKS);
  });

  it('holds no tests, no built site and no printed text', () => {
    const packed = readdirSync(installed(''), { recursive: true, encoding: 'utf8' });
    expect(packed).toContain('content/data/guide/spells.json');
    const ours = packed.filter((file) => !file.startsWith('node_modules'));
    expect(ours.filter((file) => /^(test|dist)\/|\/printed\/|\.txt$/.test(file))).toEqual([]);
  });

  it('builds the site, and leaves no workspace', () => {
    expect(firePage().includes('As printed')).toBe(Boolean(BOOKS));
    expect(workspaces()).toEqual([]);
  });

  it.runIf(BOOKS)('imports to the working directory, says so, and names an added spell that needs text', async () => {
    const books = newFolder('books');
    cpSync(BOOKS, books, { recursive: true });
    const spell = 'SOUR MILK Type: level 5 Range: 35 feet Duration: permanent Area of Effect: 1 item Milk turns.';
    for (const file of readdirSync(books).map((name) => join(books, name))) {
      writeFileSync(file, readFileSync(file, 'utf8').replace('STUNNING BLOW Type:', `${spell} $&`));
    }
    const { stdout } = await command('import', '--books', books);
    expect(stdout).toContain(join('project', 'content/data'));
    expect(stdout.match(/.* has no text\. Write \S+/g)).toEqual([
      'Sour Milk has no text. Write content/guide/spells/sour-milk.mdx,',
    ]);
    expect(readFileSync(join(cwd, 'content/data/guide/spells.json'), 'utf8')).toContain('Sour Milk');
  });

  it.runIf(BOOKS)('keeps the books’ text out of a repository that is made later', async () => {
    await run({ cwd })`git init`;
    expect((await run({ cwd })`git status --porcelain ${'my site'}`).stdout).toBe('');
  });

  it.each(['SIGHUP', 'SIGTERM'] as const)('leaves the last good site and no workspace after %s', async (signal) => {
    const before = firePage();
    const running = build(...WITH_BOOKS);
    await untilSaid(running, /Writing the pages/);
    expect(workspaces()).toHaveLength(1);
    running.kill(signal);
    await expect(running).rejects.toMatchObject({ failed: true });
    expect(firePage()).toBe(before);
    expect(workspaces()).toEqual([]);
  });

  it('writes an example house, and serves each edit to it, or the last good site and the faults', async () => {
    await command('init', 'our house');
    expect(readdirSync(join(cwd, 'our house'))).toEqual(expect.arrayContaining(['.github', '.gitignore']));
    const running = command('dev', '--house', 'our house', '--port', '0');
    let said = '';
    running.stdout.on('data', (text) => {
      said += text;
    });
    onTestFinished(async () => {
      running.kill();
      await running.catch(() => {});
    });
    await untilSaid(running, /is at/);
    const address = said.match(/http:\S+/)[0].replace('localhost', '127.0.0.1');
    const served = (path = '') =>
      expect.poll(async () => (await fetch(address + path)).text(), { timeout: 200_000, interval: 500 });
    await served().toContain('<title>Our Table');
    writeFileSync(join(cwd, 'our house/site.yaml'), 'books: [bestiary]');
    await served('@house-notice').toContain('site.yaml:1: "bestiary" is not a book.');
    await served().toContain('<title>Our Table');
    writeFileSync(join(cwd, 'our house/site.yaml'), 'name: Mended');
    await served().toContain('<title>Mended');
    await served('@house-notice').toBe('');
    // This remark is compiled into the entry's MDX.
    const remark = /WIL<\/a>\.\s*<a class="marker"[^>]*><small[^>]*>\[At our table, [^\]]*: 5\]/;
    await served('guide/races/halfling/').toContain('their WIL.');
    writeFileSync(join(cwd, 'our house/rulings.yaml'), 'halfling-willpower: { value: 5 }');
    await served('guide/races/halfling/').toMatch(remark);
  });

  it('has written nothing in any installed package', () => {
    const modules = join(cwd, 'node_modules');
    const paths = ['', ...readdirSync(modules, { recursive: true, encoding: 'utf8' })];
    expect(paths.filter((path) => lstatSync(join(modules, path)).mtimeMs > installedAt)).toEqual([]);
  });

  it('draws the components that an MDX file imports', async () => {
    const file = installed('content/guide/spells/fire.mdx');
    const text = readFileSync(file, 'utf8');
    onTestFinished(() => writeFileSync(file, text));
    const added = [
      "import HouseNote from '../../../src/site/text/HouseNote.astro';",
      "import { SpellLevel as Zebra } from '../../../src/calculators/spell-level/SpellLevel.tsx';",
      '<HouseNote origin="added" />',
      '<Zebra client:engaged prefix="own-" />',
      'There are {6 * 7} sparks.',
    ];
    writeFileSync(file, [text, ...added].join('\n\n'));
    await build();
    expect(firePage()).toContain('It is not in the book.');
    expect(firePage()).toMatch(/<astro-island[^>]* component-export="SpellLevel"[^>]*own-/);
    expect(firePage()).toContain('There are 42 sparks.');
  });

  it.each([
    ['a wrong component', 'content/guide/spells/fire.mdx', () => 'Hot.\n\n<Calculator id="no" />', 'fire.mdx:3: '],
    ['an entry without text', 'content/guide/spells/fire.mdx', () => '', 'Fire has no text'],
    ['a table that is not JSON', 'content/data/guide/quirks.json', () => '[{', 'quirks.json cannot be read'],
    [
      'an erratum that does not fit',
      'content/data/guide/armour-materials.json',
      (text) => text.replace(/("puncture": ?)7/, '$16'),
      'chainmail',
    ],
  ])('fails on %s without a stack trace, and leaves the last good site', async (_, file, change, message) => {
    const [before, text] = [firePage(), readFileSync(installed(file), 'utf8')];
    writeFileSync(installed(file), change(text));
    onTestFinished(() => writeFileSync(installed(file), text));
    const { exitCode, stderr } = await build().catch((error) => error);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(firePage()).toBe(before);
  });
});
