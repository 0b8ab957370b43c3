import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { publish } from '../../../scripts/build/publish.ts';
import { renameWithRetries } from '../../../scripts/replace-folders.ts';
import { listen } from '../../../scripts/serve.ts';
import { brokenLinks } from '../../../src/integrations/links.ts';
import { scratchFolder } from '../../support/scratch.ts';

describe('the link check', () => {
  const sound = {
    'index.html': '<a href="/rules/a/?x=1#top">a</a><a href="a/">a</a><a href="https://example.org/away/">away</a>',
    'a/index.html': '<h1 id="top"></h1><a href="#top">top</a><a href="/rules/">home</a>',
  };

  it('passes links to pages and anchors under the base path', async () => {
    expect(await brokenLinks(scratchFolder(sound), '/rules/')).toEqual([]);
  });

  it('reports every lost page, lost anchor, forgotten base path and repeated id at once', async () => {
    const page =
      '<a href="/rules/gone/"></a><a href="/rules/a/#gone"></a><a href="/a/"></a><p id="x"></p><p id="x"></p>';
    expect(await brokenLinks(scratchFolder({ ...sound, 'b/index.html': page }), '/rules/')).toHaveLength(4);
  });
});

describe('publishing', () => {
  it('leaves nothing of the build before', () => {
    const parent = scratchFolder();
    const out = join(parent, 'site');
    publish(scratchFolder({ 'old.html': '' }), out);
    publish(scratchFolder({ 'new.html': '' }), out);
    expect(readdirSync(out)).toEqual(['.guidepost-site', 'new.html']);
    expect(readdirSync(parent)).toEqual(['site']);
  });

  it('keeps what was added beside an earlier build, build after build', () => {
    const out = scratchFolder();
    publish(scratchFolder({ 'books/index.html': 'private' }), out);
    mkdirSync(join(out, '.git'));
    writeFileSync(join(out, '.git/HEAD'), 'history');
    writeFileSync(join(out, 'CNAME'), 'example.org');
    for (const page of ['second.html', 'third.html']) {
      expect(publish(scratchFolder({ [page]: '' }), out)).toEqual(['.git', 'CNAME']);
    }
    expect(readdirSync(out)).toEqual(['.git', '.guidepost-site', 'CNAME', 'third.html']);
    expect(readFileSync(join(out, '.git/HEAD'), 'utf8')).toBe('history');
  });

  const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
  const SITE = { 'guide/index.html': 'guide', 'robots.txt': 'robots' };
  function earlierBuild(changes: Record<string, string>) {
    const out = scratchFolder();
    publish(scratchFolder(SITE), out);
    for (const [path, text] of Object.entries(changes)) writeFileSync(join(out, path), text);
    return out;
  }

  it('keeps what was added inside its own folders', () => {
    const out = earlierBuild({ '.gitignore': 'mine', 'guide/house-rules.html': 'ours at home' });
    expect(publish(scratchFolder(SITE), out)).toEqual(['.gitignore', 'guide/house-rules.html']);
    expect(read(out, 'guide/house-rules.html')).toBe('ours at home');
  });

  it.each([
    ['an edited file', 'robots.txt', SITE],
    ['an edited file that the new site lacks', 'guide/index.html', { 'new.html': '' }],
    ['an added file that the new site also has', '.gitignore', { ...SITE, '.gitignore': '*' }],
    ['an added file where the new site has a folder', 'books', { 'books/index.html': '' }],
    ['an added file in a folder that becomes a file', 'guide/mine.html', { guide: '' }],
  ])('stops at %s, and names it', (_, path, next) => {
    const out = earlierBuild({ [path]: 'mine' });
    expect(() => publish(scratchFolder(next), out)).toThrow(`\n  ${path}`);
    expect(read(out, path)).toBe('mine');
  });

  it('changes nothing in a folder whose marker it cannot read', () => {
    const out = earlierBuild({ '.guidepost-site': 'Guidepost replaces these at each build:\nguide\n' });
    expect(() => publish(scratchFolder({ 'new.html': '' }), out)).toThrow('Give --out a new or empty folder');
    expect(read(out, 'guide/index.html')).toBe('guide');
  });

  it('tries a rename again while Windows holds the folder, but not after another error', () => {
    const failing = (code: string) =>
      vi.fn().mockImplementationOnce(() => {
        throw Object.assign(new Error(code), { code });
      });
    const held = failing('EPERM');
    renameWithRetries('a', 'b', held);
    expect(held).toHaveBeenCalledTimes(2);
    expect(() => renameWithRetries('a', 'b', failing('ENOENT'))).toThrow('ENOENT');
  });

  it('writes where a link leads', () => {
    const [served, link] = [scratchFolder(), join(scratchFolder(), 'site')];
    symlinkSync(served, link);
    publish(scratchFolder({ 'new.html': '' }), link);
    expect(readdirSync(served)).toContain('new.html');
  });
});

describe('the server', () => {
  it('listens on loopback, under the base path, with the site’s own 404 page', async () => {
    const out = scratchFolder({ 'a/index.html': 'page a', '404.html': 'lost' });
    const { server, origin } = await listen({ out, site: 'https://example.org/rules', port: 0 });
    onTestFinished(() => server.close().closeAllConnections());
    expect(server.address()).toMatchObject({ address: '127.0.0.1' });
    expect(await (await fetch(`${origin}/rules/a/?level=3`)).text()).toBe('page a');
    const lost = await fetch(`${origin}/rules/b/`);
    expect([lost.status, await lost.text()]).toEqual([404, 'lost']);
    await expect(listen({ out, port: Number(new URL(origin).port) })).rejects.toThrow('--port');
  });
});
