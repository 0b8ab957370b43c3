import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { describeFaults, filesIn, findPath, openHouse } from '../../../src/content/house/files.build.ts';
import { readSite } from '../../../src/content/house/site.build.ts';
import { readText } from '../../../src/content/house/text.build.ts';
import { parseYaml } from '../../../src/content/house/yaml.build.ts';
import { scratchHouse } from './support.ts';

it('finds files in any letter case, and passes over leftovers', () => {
  const house = scratchHouse({
    'Decks/Hit Location.CSV': '',
    'SPELLS/a/b.md': '',
    'SPELLS/.DS_Store': '',
    'SPELLS/b.md~': '',
  });
  expect(findPath(house, 'decks/hit-location.csv')).toBe('Decks/Hit Location.CSV');
  expect([filesIn(house, 'spells'), filesIn(house, 'skills'), house.faults]).toEqual([['SPELLS/a/b.md'], [], []]);
  expect(filesIn(openHouse(undefined), 'spells')).toEqual([]);
});

it.each([
  Buffer.from('\ufeff2 × é\r\nb'),
  Buffer.from('\ufeff2 × é\r\nb', 'utf16le'),
  Buffer.from('\u200b2\u202f× e\u0301\rb'),
])('reads text as people save it (%#)', (bytes) => {
  expect(readText(scratchHouse({ a: bytes }), 'a')).toBe('2 × é\nb');
});

it.each([
  ['windows-1252', 'Épée'],
  ['windows-1251', 'Её огонь'],
  ['Mac Roman', 'Épée'],
])('reads %s only if site.yaml names it', (encoding, word) => {
  const files = { a: iconv.encode(`one\n${word}`, encoding), b: 'Ælf' };
  const unnamed = scratchHouse(files);
  expect(readText(unnamed, 'a')).toBeUndefined();
  expect(describeFaults(unnamed)).toEqual([expect.stringMatching(/^a:2: It is not UTF-8.*encoding: windows-1252/)]);
  const named = scratchHouse({
    ...files,
    'site.yaml': iconv.encode(`name: ${word}\nEncoding: "${encoding}"`, encoding),
  });
  expect([readText(named, 'a'), readText(named, 'b')]).toEqual([`one\n${word}`, 'Ælf']);
  expect([readSite(named).name, named.faults]).toEqual([word, []]);
});

it.each(['', '\ufeff'])('names the line of a stray byte in UTF-8, whatever the encoding (%#)', (mark) => {
  const a = Buffer.concat([Buffer.from(`${mark}Épée\nDuke`), Buffer.from([0x92])]);
  const house = scratchHouse({ a, 'site.yaml': 'encoding: windows-1252' });
  expect(readText(house, 'a')).toBeUndefined();
  expect(describeFaults(house)).toEqual([expect.stringMatching(/^a:2: This line is not UTF-8/)]);
});

it.each(['name: Bolt # two', 'tagline: #1 table', 'words: [a, b # c\n  ]', 'name: !Bang Bolt', 'name: &c Bolt'])(
  'refuses %j, which YAML would cut short',
  (text) => {
    const house = scratchHouse({});
    expect(parseYaml(house, 'a', text)).toBeUndefined();
    expect(describeFaults(house)).toEqual([expect.stringMatching(/^a:1: .* in quotes/)]);
  },
);

it('allows a comment after quotes, after a checked value, and on a line of its own', () => {
  const text = 'name: "Bolt" # one\ncolumn: F # two\nnote: C# minor\n# three\nwords: # four\n  - a';
  expect(parseYaml(scratchHouse({}), 'a', text).value).toEqual({
    name: 'Bolt',
    column: 'F',
    note: 'C# minor',
    words: ['a'],
  });
});

it('reports every file that it cannot use', () => {
  const house = scratchHouse({
    big: 'x'.repeat(500_001),
    binary: 'a\0b',
    'site.yaml': '',
    'site.yml': '',
    'rules/a': '',
  });
  symlinkSync(join(house.folder, 'rules'), join(house.folder, 'rules/loop'), 'junction');
  expect([readText(house, 'binary'), readText(house, 'big')]).toEqual([undefined, undefined]);
  findPath(house, 'site.yaml', 'site.yml');
  filesIn(house, 'rules');
  expect(describeFaults(house)).toEqual([
    'big: It is 501 kB, and the limit is 500 kB. Make it smaller.',
    expect.stringMatching(/^binary:1: It is not UTF-8 text/),
    'rules: Its folders lie more than 8 deep. Move the files up, or remove a link that loops.',
    'site.yml: It has the same job as site.yaml. Keep one.',
  ]);
});

it('reads YAML with curly quotes and tabs, and knows its lines', () => {
  const yaml = parseYaml(scratchHouse({}), 'a', 'a: “b: c”\nd:\n\t- 1\n\t- [‘e’]', 2);
  expect(yaml.value).toEqual({ a: 'b: c', d: ['1', ['e']] });
  expect([yaml.lineOf('d'), yaml.lineOf('d', 1), yaml.lineOf('d', 7)]).toEqual([3, 5, 3]);
});

it('names the fence around YAML that was copied from a chat', () => {
  const house = scratchHouse({});
  expect(parseYaml(house, 'a', '```yaml\nname: A\n```')).toBeUndefined();
  expect(describeFaults(house)).toEqual([expect.stringMatching(/^a:1: A line of backticks/)]);
});

it('quotes each line of YAML that it cannot read', () => {
  const house = scratchHouse({});
  expect(parseYaml(house, 'a', 'a: 1\na: 2\nb: *bold*')).toBeUndefined();
  expect(describeFaults(house)).toEqual([
    'a:2: "a: 2" cannot be read. Its key is given twice, so remove one.',
    'a:3: "b: *bold*" cannot be read. Put a value that starts with * in quotes.',
  ]);
});
