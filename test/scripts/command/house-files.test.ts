import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { publicServer, watchHouse } from '../../../scripts/house-files.ts';
import { readPublic } from '../../../src/content/house/public.build.ts';
import { scratchHouse } from '../../content/house/support.ts';
import { scratchFolder } from '../../support/scratch.ts';

it('follows a house that is moved away and back', async () => {
  const parent = scratchFolder({ 'house/spells/a.md': 'first' });
  const [house, away] = [join(parent, 'house'), join(parent, 'away')];
  const file = join(house, 'spells/a.md');
  let seen: string | undefined;
  const stop = watchHouse(house, () => {
    try {
      seen = readFileSync(file, 'utf8');
    } catch {
      seen = 'gone';
    }
  });
  onTestFinished(stop);
  const saved = (text: string) =>
    expect.poll(() => seen === text || writeFileSync(file, text), { timeout: 20_000, interval: 200 }).toBe(true);
  await saved('before');
  renameSync(house, away);
  await expect.poll(() => seen, { timeout: 20_000 }).toBe('gone');
  renameSync(away, house);
  await expect.poll(() => seen, { timeout: 20_000 }).toBe('before');
  await saved('after');
  await saved('again');
});

it('serves only what a build would publish from public/', async () => {
  const house = scratchHouse({ 'Public/a gue\u0301.txt': 'map', 'Public/a.txt~': 'old', 'site.yaml': '' });
  const serve = publicServer(house.folder, readPublic(house));
  const server = createServer((request, response) => serve(request, response, () => response.end('none')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const get = async (path: string) => (await fetch(`http://127.0.0.1:${server.address().port}/${path}`)).text();
  expect(await Promise.all(['a gué.txt', 'a.txt~', 'site.yaml'].map(get))).toEqual(['map', 'none', 'none']);
});
