import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packPath } from '../../../src/features/offline/inventory.ts';
import { contentOf, hashOf, unpack } from '../../../src/features/offline/pack.ts';
import { pack, sortIntoPacks } from '../../../src/features/offline/packing.build.ts';

function packsOf(site: Record<string, string | Uint8Array>) {
  const files = Object.entries(site).map(([address, content]) => ({ address, content: Buffer.from(content) }));
  const { core, shared, rest } = sortIntoPacks(files);
  return [shared, core, ...rest].map(pack);
}

function unpacked(packs) {
  const [shared, ...others] = packs.map(unpack);
  const files = others.flatMap((each) => [...each]);
  return Object.fromEntries(files.map(([address, file]) => [address, Buffer.from(contentOf(file, shared))]));
}

function siteOf({ style = 'p{}', script = 'page.1.js' } = {}) {
  const head = `<style>${style}</style><script src="/_astro/${script}"></script>`;
  const pages = Array.from({ length: 300 }, (_, number) => [`spell-${number}/`, head + `${number} `.repeat(9000)]);
  return Object.fromEntries(pages);
}

describe('packs', () => {
  it('give back every byte of any pages and files', () => {
    const piece = fc.constantFrom('<style>', '</style>', '<script>', '</script>', '_astro/a', '"', '\n', 'é†', '#1');
    const content = fc.oneof(
      fc.array(piece).map((pieces) => Buffer.from(pieces.join(''))),
      fc.uint8Array().map(Buffer.from),
    );
    const address = fc.constantFrom('', 'a/', 'a/b/', 'c/', 'd/', 'e/', 'offline/', '_astro/a.js', 'a.json', 'map.png');
    const givesBack = (site) => void expect(unpacked(packsOf(site))).toEqual({ ...site });
    fc.assert(fc.property(fc.dictionary(address, content), givesBack));
  });

  it('hold a repeated part once', () => {
    const text = Buffer.concat(packsOf(siteOf({ style: 'repeated' }))).toString();
    expect(text.match(/repeated/g)).toHaveLength(1);
  });

  it.each([
    ['an edited page', { ...siteOf(), 'spell-42/': 'Edited'.repeat(4500) }],
    ['a new page', { ...siteOf(), 'spell-42-b/': 'New' }],
    ['a new style and script on every page', siteOf({ style: 'a{}', script: 'page.2.js' })],
  ])('change one at a time for %s', (_, site) => {
    const before = packsOf(siteOf());
    expect(before.length).toBeGreaterThan(8);
    expect(packsOf(site).filter((each) => !before.some((old) => old.equals(each)))).toHaveLength(1);
  });

  it('hold a page’s search fragment unzipped', () => {
    const text = 'pagefind_dcd{"url":"/a/","content":"Fire"}';
    const files = unpacked(packsOf({ 'a/': 'Fire', 'pagefind/fragment/en_1.pf_fragment': gzipSync(text) }));
    expect(files['pagefind/fragment/en_1.pf_fragment'].toString()).toBe(text);
  });

  // Readers' devices hold packs of this form, so this fixture is never edited.
  it('of format 2 keep their names and open whole', async () => {
    const shared = Buffer.from('[["a/#1","application/octet-stream",[15]]]\n<style></style>');
    const pages = Buffer.from(
      '[["a/","text/html; charset=utf-8",[2,"a/#1",1]],["b.json","application/json",[2]]]\nHi!{}',
    );
    expect(unpacked([shared, pages])).toEqual({ 'a/': Buffer.from('Hi<style></style>!'), 'b.json': Buffer.from('{}') });
    expect(packPath({ hash: await hashOf(Buffer.from('abc')) })).toBe('offline/ba7816bf8f01cfea.bin');
  });
});
