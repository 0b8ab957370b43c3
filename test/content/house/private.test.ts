import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listPublic } from '../../../scripts/build/house.ts';
import { withoutComments } from '../../../src/content/house/comments.build.ts';
import { describeFaults, filesIn } from '../../../src/content/house/files.build.ts';
import { readPublic } from '../../../src/content/house/public.build.ts';
import { readSite } from '../../../src/content/house/site.build.ts';
import { readText } from '../../../src/content/house/text.build.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { scratchHouse, withHouse } from './support.ts';

const check = () => import('../../../src/content/house/check.build.ts');

describe.each(['public', 'spells', 'decks'])('%s/', (folder) => {
  it('gives nothing hidden or temporary, at any depth', () => {
    const names = ['.env', '.obsidian/a.json', '.trash/a.md', '~$a.docx', 'a.md~', '.a.md.swp', 'a.swo', '#a.md#'];
    const paths = [...names, 'a.bak', '__MACOSX/a', 'a.md'].flatMap((name) => [name, `deep/${name}`]);
    const house = scratchHouse(Object.fromEntries(paths.map((path) => [`${folder}/${path}`, ''])));
    expect(filesIn(house, folder)).toEqual([`${folder}/a.md`, `${folder}/deep/a.md`]);
  });

  it('follows a link only to what the house would show', () => {
    const house = scratchHouse({ [`${folder}/a.md`]: '', '.env': '', 'maps/b.md': '' });
    const outside = scratchFolder({ 'diary.md': '' });
    const links = { away: outside, 'b.md': '../maps/b.md', 'diary.md': join(outside, 'diary.md'), env: '../.env' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(house.folder, folder, name));
    expect(filesIn(house, folder)).toEqual([`${folder}/a.md`, `${folder}/b.md`]);
    expect(describeFaults(house)).toEqual([
      expect.stringMatching(/away: It is a link that leads outside/),
      expect.stringMatching(/diary.md: It is a link that leads outside/),
      expect.stringMatching(/env: It is a link to something hidden/),
    ]);
  });

  it('is not read if it is itself a link out of the house', () => {
    const house = scratchHouse({});
    symlinkSync(scratchFolder({ 'a.md': '' }), join(house.folder, folder));
    expect([filesIn(house, folder), describeFaults(house)]).toEqual([[], [expect.stringContaining('outside')]]);
  });
});

it('lists what it publishes and what it withholds, and finds a file whose accent is decomposed', async () => {
  const names = ['.env', '.well-known/a.txt', '.well-known/.env', 'gm/.htaccess', 'gue\u0301.png'];
  const { loaded, faults } = await withHouse(
    {
      ...Object.fromEntries(names.map((name) => [`public/${name}`, ''])),
      'rules/a.md': '---\nname: Maps\n---\n[a](/gue\u0301.png) [b](/gu%C3%A9.png) ![c](/gue%CC%81.png)',
    },
    check,
  );
  expect(faults).toEqual([]);
  expect(listPublic(loaded)).toEqual([
    'Publishing 3 files from public/:\n  .well-known/a.txt\n  gm/.htaccess\n  gué.png',
    'Not publishing what is hidden or temporary:\n  public/.env\n  public/.well-known/.env',
  ]);
});

describe('comments', () => {
  it.each([
    ['a <!-- x --> b %% y %%', 'a b'],
    ['a %% x\n\n# y\n%% b', 'a b'],
    ['| a |\n<!-- x -->\n| b |', '| a |\n| b |'],
    ['<!-- %% --> a %% <!-- %% b', 'a b'],
    ['a <!– x –>', 'a'],
    ['<div>\n<!-- x -->\n</div>', '<div>\n</div>'],
    ['a ` b %% x %%', 'a ` b'],
    ['`%%` and\n```\n<!-- a -->\n```\n%% `x` %%', '`%%` and\n```\n<!-- a -->\n```'],
  ])('%j is read as %j', (written, shown) => expect(withoutComments(written).text).toBe(shown));

  it('leave every other word, with the number of its line', () => {
    const piece = fc.constantFrom('word', ' ', '\n', '> ', '<!-- secret\n-->', '%%\nsecret%%', '<!--secret-->');
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const source = pieces.join('');
        const { text } = withoutComments(source);
        expect([text.includes('secret'), text.match(/word/g)]).toEqual([false, source.match(/word/g)]);
      }),
    );
    expect(withoutComments('a\n%%\nb\n%%\nc <!--\n--> d\ne').lines).toEqual([1, 5, 7]);
  });

  it.each(['<!--', '%%'])('refuses a %s that never ends', (opener) => {
    const house = scratchHouse({ a: `a\n${opener} secret` });
    expect([readText(house, 'a'), describeFaults(house)]).toEqual([
      undefined,
      [expect.stringMatching(/^a:2: .*no end/)],
    ]);
  });

  it('reports a fault below a comment at its line in the file', () => {
    const house = scratchHouse({ 'site.yaml': '%%\nname: Old\n%%\nencoding: runes' });
    expect(readSite(house).name).toBe('Guidepost');
    expect(describeFaults(house)).toEqual([expect.stringMatching(/^site.yaml:4: "runes" is not an encoding/)]);
  });

  it('are in no entry, ruling, card or setting', async () => {
    const hidden = '<!-- secret --> %% secret %%';
    const files = {
      'site.yaml': `tagline: Shown1 ${hidden}\nicon: a.svg`,
      'a.svg': '<svg xmlns="a"><!-- secret --></svg>',
      'rulings.yaml': `stuns:\n  note: Shown2 ${hidden}`,
      'rules/a.md': `${hidden}\n---\nname: Shown3 ${hidden}\n---\n${hidden} Shown4\n\n[//]: # (secret)`,
      'decks/magic.csv': `number,name,power,endurance,text\n1,Light,level,1,Shown5 ${hidden}\n<!-- 2,secret,level,1, -->`,
    };
    const { loaded, faults } = await withHouse(files, async () => {
      const { houseEntries, houseRulings } = await import('../../../src/content/books.build.ts');
      const { site, house } = await check();
      const { readDecks } = await import('../../../src/content/house/decks/decks.build.ts');
      return JSON.stringify([site, [...houseRulings.byId], houseEntries, readDecks(house)]);
    });
    expect(faults).toEqual([]);
    expect(new Set(loaded.match(/Shown\d/g)).size).toBe(5);
    expect(loaded).not.toContain('secret');
  });

  it('are in no Markdown, HTML or SVG file of public/', () => {
    const house = scratchHouse({
      'public/a.md': 'Épée %% secret %%',
      'public/b.html': '<!doctype html><p>Épée<!-- secret --></p><script>"<!-- a -->"</script>',
      'public/c.svg': '<?xml version="1.0"?><svg><![CDATA[a]]><!-- secret --></svg>',
    });
    expect(readPublic(house).map(({ uncommented }) => String(uncommented))).toEqual([
      'Épée',
      '<!doctype html><p>Épée</p><script>"<!-- a -->"</script>',
      '<?xml version="1.0"?><svg><![CDATA[a]]></svg>',
    ]);
  });
});
