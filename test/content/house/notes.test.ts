import { toString as plainText } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { beforeAll, describe, expect, test } from 'vitest';
import { describeFaults } from '../../../src/content/house/files.build.ts';
import { readNotes } from '../../../src/content/house/notes/read.build.ts';
import { scratchHouse, VAULT, withHouse } from './support.ts';

function read(text: string, others = {}) {
  const house = scratchHouse({ 'pages/Lore/Old Mill.md': text, ...others });
  return { pages: readNotes(house).pages, faults: describeFaults(house), drafts: [...house.drafts] };
}

describe('a page', () => {
  test.each([
    ['---\nname: A\ntitle: B\n---\n# C', 'A'],
    ['---\nTitle: B\n---\n# C', 'B'],
    ['---\ntitle: {{title}}\n---\n# The [[Places/Weir]]', 'The Weir'],
    ['## Description\nIt leans.', 'Old Mill'],
    ['---\n\nIt leans.', 'Old Mill'],
    ['', 'Old Mill'],
  ])('%j is named %s', (text, name) => expect(read(text)).toMatchObject({ faults: [], pages: [{ name }] }));

  test.each([
    ['> [!infobox|right wide]\n> Tall.', 'InfoboxTall.'],
    ['> [!note|right] Oats|rye\n> Tall.', 'Oats|ryeTall.'],
    ['| a | b |\n|-|-|\n| [[Oda|She]] lies | [[Oda\\|Her]] |', 'abShe liesHer'],
    ['```\n[[Oda|She]]\n```', '[[Oda|She]]'],
  ])('%j reads %j', (text, words) => expect(plainText(read(text).pages[0]?.tree)).toBe(words));

  test('takes no line of tags as its lead', () => {
    expect(read('#place #fen/north\n\n#1 of three mills.').pages).toMatchObject([{ lead: '#1 of three mills.' }]);
  });

  test('has no heading too small to read', () => {
    expect(read('###### Stats').pages[0]?.tree.children).toMatchObject([{ depth: 4 }]);
  });

  test('that holds a drawing’s data is left out', () => {
    expect(read('---\n\nexcalidraw-plugin: parsed\n---\n# Text Elements')).toMatchObject({ pages: [], faults: [] });
  });

  test('has an address of its own, whatever its name', () => {
    const { pages } = read('', { 'pages/Old Mill.md': '', 'pages/水車.md': '', 'pages/風車.md': '' });
    expect(new Set(pages.map(({ path }) => path)).size).toBe(4);
    expect(pages.at(-1)?.path).toBe('/pages/lore-old-mill/');
    for (const { path } of pages) expect(path).toMatch(/^\/pages\/[a-z\d-]+\/$/);
  });

  test.each([
    'draft: true',
    'Draft: "Yes" # for now',
    'draft:true',
    'draft:\n  true',
    'tags:\n  - a\n  draft: true',
    '{ title: A, draft: true }',
    'publish: FALSE',
    'publish: true\ndraft: true',
  ])('with %j is a draft', (header) => {
    expect(read(`---\n${header}\n---\nText`)).toEqual({ pages: [], faults: [], drafts: ['pages/Lore/Old Mill.md'] });
  });

  test.each(['---\ndraft: ture\n---', '---\ndraft: true\nText', 'Notes\n---\npublish: false\n---', 'draft:: true'])(
    'that might be a draft is refused: %j',
    (text) => expect(read(text)).toMatchObject({ pages: [], faults: [expect.stringMatching(/Mill.md:\d: "(dr|pu)/)] }),
  );

  test.each(['draft: false', 'draft:\ntags: a', 'publish: yes', 'drafted: true', 'ale: dark, draft: yes'])(
    'with %j is published',
    (header) => expect(read(`---\n${header}\n---\nText`)).toMatchObject({ faults: [], pages: [{ lead: 'Text' }] }),
  );
});

async function built(files) {
  const { loaded, faults } = await withHouse(files, async () => ({
    ...(await import('../../../src/content/house/check.build.ts')),
    ...(await import('../../../src/content/books.build.ts')),
  }));
  const links: Record<string, string> = {};
  for (const { tree } of [...loaded.notes, ...loaded.houseEntries]) {
    visit(tree, (node) => {
      if ('url' in node) links[plainText(node)] = node.url;
    });
  }
  return { ...loaded, faults, links };
}

describe('a vault', () => {
  let vault: Awaited<ReturnType<typeof built>>;
  beforeAll(async () => {
    vault = await built(VAULT);
  }, 120_000);

  test('has no faults, and its pages are in order of folder and name', () => {
    expect(vault.faults).toEqual([]);
    expect(vault.notes.map(({ path }) => path)).toEqual([
      '/pages/oda-reeve-of-eelmarket/',
      '/pages/eelmarket/',
      '/pages/session-2/',
      '/pages/session-10-the-sluice/',
    ]);
  });

  test('links to notes, aliases, headings, pictures and the books’ entries', () => {
    expect(vault.links).toEqual({
      'the reeve': '/pages/oda-reeve-of-eelmarket/',
      'the stilts': '/pages/eelmarket/',
      Eelmarket: '/pages/eelmarket/',
      gossip: '/pages/eelmarket/#rumours',
      'Session 2': '/pages/session-2/#summary',
      Ghouls: '/guide/creatures/marsh-ghoul/',
      Fire: '/guide/spells/fire/',
      Fear: '/supplement/spells/fear/',
      Combat: '/guide/rules/combat/#hit-location',
      rope: '/guide/equipment/#rope',
      'Her banner': '/banner.png',
      'The fen from the north': expect.stringMatching(/^\/pictures\/fen-map-\w{8}\.png$/),
      ghoul: expect.stringMatching(/^\/pictures\/ghoul-/),
    });
  });

  test('publishes only the pictures that a published text uses', () => {
    expect(vault.publicFiles.map(({ file }) => file)).toEqual([
      'public/banner.png',
      'pages/Attachments/Fen map.png',
      'creatures/ghoul.png',
    ]);
  });

  test('names what it leaves out, at its line', () => {
    expect(vault.houseWarnings.map((warning) => warning.replace(/,.*/, ''))).toEqual([
      'pages/People/Reeve Oda.md:3: A dataview query is left out',
      'pages/Places/Eelmarket.md:25: "The Drowned Bell" is not on the site',
      'pages/Places/Eelmarket.md:31: "Behind the screen/The Miller" is a draft',
      'pages/Places/Eelmarket.md:31: "The Miller" is a draft',
      'pages/Places/Eelmarket.md:38: A dataview query is left out',
      'pages/Plot.canvas: It is left out',
    ]);
  });

  test('takes an entry’s aliases as search words, and leaves out an entry that is a draft', () => {
    expect(vault.houseEntries).toMatchObject([{ id: 'marsh-ghoul', labels: { words: ['mudwight'] } }]);
  });
});

test('a note’s link never runs a script, and leads to no hidden book', { timeout: 120_000 }, async () => {
  const { links, faults, notes } = await built({
    'site.yaml': 'books: supplement',
    'pages/a.md': '[a](javascript:alert(1)) [b](//example.org) ![c](https://example.org/c.png) [[Fire]] [[x/Plot#End]]',
    'pages/x/Plot.md': '---\ndraft: true\n---',
  });
  expect(faults).toEqual([]);
  expect(links).toEqual({ c: 'https://example.org/c.png' });
  expect(plainText(notes[0]?.tree)).toBe('a b c Fire Plot');
});

test('a link names a weapon as people say it', { timeout: 120_000 }, async () => {
  const { links } = await built({ 'pages/a.md': '[[Broadsword]] [[long bow]] [[Sword, Short]]' });
  expect(links).toEqual({
    Broadsword: '/guide/weapons/sword-broad/',
    'long bow': '/guide/weapons/bow-long/',
    'Sword, Short': '/guide/weapons/sword-short/',
  });
});

test('a link to a draft shows the words that were typed, and nothing of the draft', { timeout: 120_000 }, async () => {
  const lines = {
    '[[the MILLER]]': 'the MILLER',
    '[[Unshown/The Miller#Unshown motive]]': 'The Miller',
    '[[Unshown/The Miller|a friend]]': 'a friend',
    '[a friend](Unshown/The%20Miller.md)': 'a friend',
    '[[Old Tom]]': 'Old Tom',
    'See![[The Miller]]': 'See',
    '## [[The Miller|Him]]': 'Him',
    '<div>[[Unshown/The Miller|a friend]]![[The Miller]]</div>': '<div>a friend</div>',
    '[^1]: [[Unshown/The Miller#Unshown motive]]': '[^1]: The Miller',
    '```ad-note\nAsk [[The Miller|a friend]].\n```': 'Ask a friend.',
    '| Who |\n|-|\n| [[The Miller|a friend]] |': 'Whoa friend',
  };
  const { notes, links, faults } = await built({
    'pages/a.md': Object.keys(lines).join('\n\n'),
    'pages/Unshown/The Miller.md':
      '---\ndraft: true\ntitle: Unshown\naliases: [Old Tom, Unshown]\n---\n# Unshown motive',
  });
  expect([faults, links]).toEqual([[], {}]);
  expect(notes.map(({ tree }) => tree.children.map((node) => plainText(node)))).toEqual([Object.values(lines)]);
});
