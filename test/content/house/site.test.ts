import { colord } from 'colord';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { accentOf, contrastIn, shadeFor } from '../../../src/content/house/accent.build.ts';
import { describeFaults } from '../../../src/content/house/files.build.ts';
import { readPublic, reportClashes } from '../../../src/content/house/public.build.ts';
import { DEFAULT_SITE, readSite } from '../../../src/content/house/site.build.ts';
import { FIXTURE_HOUSE, scratchHouse, withHouse } from './support.ts';

function read(text: string, files = {}) {
  const house = scratchHouse({ 'Site.YML': text, ...files });
  return { site: readSite(house), faults: describeFaults(house) };
}

describe('site.yaml', () => {
  it('reads version 1 of the format whole', async () => {
    const { loaded, faults } = await withHouse(
      FIXTURE_HOUSE,
      () => import('../../../src/content/house/check.build.ts'),
    );
    expect([faults, loaded.unreadPaths]).toEqual([[], []]);
    expect(loaded.site).toMatchObject({
      name: 'The Thursday Table',
      tagline: 'Rules <b>as</b> we {play} them',
      accent: { light: '#1d5c4d' },
      icon: expect.stringContaining('<svg'),
      books: ['guide', 'supplement'],
    });
    expect(loaded.publicFiles.map(({ target }) => target)).toContain('maps/ford.txt');
  });

  it.each(['', '# Nothing yet', 'name:\nbooks:'])('keeps the defaults for %j', (text) => {
    expect(read(text)).toEqual({ site: DEFAULT_SITE, faults: [] });
  });

  it('reads settings as people write them', () => {
    expect(read('\ufeffName: “1999”\r\nACCENT: #036\r\nBooks: Handbook\r\n')).toMatchObject({
      site: { name: '1999', accent: { light: '#003366' }, books: ['guide'] },
      faults: [],
    });
  });

  it('gives every fault at once, with its line, its value and a repair', () => {
    const text = 'nmae: A\naccent: gold\nicon: a.png\nbooks: [guide, bestiary]\ntagline: {a: b}\nversion: one';
    expect(read(text, { 'a.png': 'x' }).faults).toEqual([
      expect.stringMatching(/^Site.YML:1: "nmae" is not a setting\. Use one of: .*name/),
      expect.stringMatching(/^Site.YML:2: The accent "gold" is too pale.* such as "#[\da-f]{6}"/),
      'Site.YML:3: The icon "a.png" is not an SVG picture. Save it as SVG.',
      'Site.YML:4: "bestiary" is not a book. List one or both of guide and supplement.',
      expect.stringMatching(/^Site.YML:5: tagline is {"a":"b"}/),
      'Site.YML:6: "one" is no version of the house format. Write "version: 1".',
    ]);
  });

  it('refuses a newer version by name, and says nothing of what that version may allow', () => {
    expect(read('font: Garamond\nversion: 2').faults).toEqual([
      'Site.YML:2: This house is in version 2 of the format, and this release reads up to version 1. Install a newer Guidepost.',
    ]);
  });

  it('has a readable form of any colour in each theme', () => {
    const channel = fc.integer({ min: 0, max: 255 });
    fc.assert(
      fc.property(channel, channel, channel, (r, g, b) => {
        const suggested = colord(shadeFor('light', colord({ r, g, b }), 4.5));
        expect(contrastIn('light', suggested)).toBeGreaterThanOrEqual(4.5);
        const { dark, bar } = accentOf(suggested);
        expect(colord(dark).contrast('#251f19')).toBeGreaterThanOrEqual(7);
        expect(colord('#ecc981').contrast(bar)).toBeGreaterThanOrEqual(4.5);
      }),
    );
  });
});

describe('public/', () => {
  it('keeps the hidden files that hosts read', () => {
    const house = scratchHouse({ 'Public/.nojekyll': '', 'Public/.DS_Store': '', 'Public/A b/Map.PNG': '' });
    expect(readPublic(house).map(({ target }) => target)).toEqual(['.nojekyll', 'A b/Map.PNG']);
  });

  it('refuses a name that the site uses, for a file or a folder', () => {
    const names = ['Robots.txt', 'guide/index.html', 'guide/map.png', 'tools', 'a.json/b'];
    const house = scratchHouse(Object.fromEntries(names.map((name) => [`public/${name}`, ''])));
    reportClashes(house, readPublic(house), ['guide/index.html', 'tools/index.html', 'a.json']);
    expect(describeFaults(house).map((fault) => fault.split(':')[0])).toEqual(
      ['a.json/b', 'guide/index.html', 'Robots.txt', 'tools'].map((name) => `public/${name}`),
    );
  });
});

it('lists none of a house’s rulings on a book that it hides', { timeout: 120_000 }, async () => {
  const files = {
    'site.yaml': 'books: guide',
    'rulings.yaml': 'preparation-time: { value: 1 phase }\nplate-hand: { value: 4 }\nstuns: { note: Miss a phase. }',
  };
  const { loaded } = await withHouse(files, () => import('../../../src/content/catalog/rulings.build.ts'));
  expect(loaded.shownHouseIds).toEqual(['plate-hand', 'stuns']);
});

it('moves its newer pages aside where a house has its own', { timeout: 120_000 }, async () => {
  const files = {
    'public/Help/index.html': '',
    'public/pages/old/index.html': '',
    'public/at-our-table/map.png': '',
    'pages/Old.md': '',
    'rulings.yaml': 'plate-hand: { value: 4 }',
  };
  const { loaded, faults } = await withHouse(files, () => import('../../../src/content/catalog/navigation.build.ts'));
  const paths = loaded.NAVIGATION.flatMap(({ links }) => links.map(({ path }) => path));
  expect(faults).toEqual([]);
  expect(paths).toEqual(expect.arrayContaining(['/site-help/', '/site-pages/', '/at-our-table/']));
});

it('moves a newer tool or chapter aside too, and its links and rulings follow', { timeout: 120_000 }, async () => {
  const files = {
    'public/backup/index.html': '',
    'public/site-backup/index.html': '',
    'public/tools/party/index.html': '',
    'public/tools/saving-throw/odds.png': '',
    'public/guide/decks/magic/index.html': '',
    'rules/a.md':
      '---\nname: Quick Reference\nbook: supplement\n---\n[Ours](#ours), [theirs](/tools/site-party/)\n## Ours',
  };
  const { loaded, faults } = await withHouse(files, async () => ({
    ...(await import('../../../src/integrations/settings.build.ts')),
    ...(await import('../../../src/content/catalog/chapters.build.ts')),
    ...(await import('../../../src/content/catalog/rulings.build.ts')),
  }));
  expect(faults).toEqual([]);
  expect(loaded.settingsAt('/').movedPages).toEqual({
    '/backup/': '/site-site-backup/',
    '/tools/party/': '/tools/site-party/',
    '/guide/decks/magic/': '/guide/decks/site-magic/',
  });
  const namesakes = loaded.chaptersOf('supplement').filter(({ id }) => id === 'quick-reference');
  expect(namesakes.map(({ house, path }) => [house, path])).toEqual([
    [undefined, '/supplement/rules/site-quick-reference/'],
    [true, '/supplement/rules/quick-reference/'],
  ]);
  expect(loaded.errataAt('/supplement/rules/site-quick-reference/#mana-in-brief')).not.toEqual([]);
  expect(loaded.errataAt('/supplement/rules/quick-reference/#mana-in-brief')).toEqual([]);
});
