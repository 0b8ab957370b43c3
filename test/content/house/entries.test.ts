import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { books } from '../../../src/content/books.build.ts';
import { folderNamed } from '../../../src/content/house/entries/folders.build.ts';
import { headerOf } from '../../../src/content/house/entries/header.build.ts';
import { readEntries } from '../../../src/content/house/entries/read.build.ts';
import { describeFaults, openHouse } from '../../../src/content/house/files.build.ts';
import { parseYaml } from '../../../src/content/house/yaml.build.ts';
import { spellPlan } from '../../../src/rules/magic/spell-plan.ts';
import { blowOf } from '../../../src/rules/party/power-effects.ts';
import { workFigures } from '../../../src/rules/powers/figures.ts';
import { figureDice } from '../../../src/rules/powers/what-follows.ts';
import { definitionsOf } from '../../../src/schema/index.ts';
import { scratchHouse } from './support.ts';

const DART = {
  name: 'Ember Dart',
  colour: 'Black',
  type: 'any level',
  range: '30 feet + 10 feet per skill level',
  duration: 'instantaneous',
  area: '1 target',
  column: 'F',
};
const headerText = (fields: object) =>
  Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}`)
    .join('\n');
const file = (fields: object, text = 'A spark.') => `---\n${headerText(fields)}\n---\n${text}\n`;

function read(files: Record<string, string>) {
  const house = scratchHouse(files);
  return { ...readEntries(house, books), faults: describeFaults(house) };
}
const faultsOf = (fields: object, text?: string) => read({ 'spells/a.md': file({ ...DART, ...fields }, text) }).faults;

function figuresOf(fields: object) {
  const { entries, faults } = read({ 'spells/a.md': file({ ...DART, ...fields }) });
  expect(faults).toEqual([]);
  const plan = spellPlan(entries[0]?.rows.spells as never, books.guide, () => []);
  return workFigures(plan, { skill: 5, level: 10 }, '').value;
}

describe('a header', () => {
  test.each([
    ['30ft+10 ft per Skill Level', '80 feet'],
    ['10 feet × skill level', '50 feet'],
    ['10 feet x skill level', '50 feet'],
    ['1,000 feet per 4 spell levels', '2000 feet'],
    ['“Touch”', 'touch'],
    ['10 feet per skill level (minimum 80 feet)', '10 feet per skill level (minimum 80 feet)'],
    ['5 feet per candle', '5 feet per candle'],
    ['2 miles or until dawn', '2 miles or until dawn'],
  ])('reads the range %s as %s', (range, shown) => expect(figuresOf({ range }).range).toBe(shown));

  test.each([
    ['1 per 3 spell levels', '3'],
    ['spell level + 2', '12'],
    ['2 x skill level', '10'],
    ['2D6', '2d6'],
    ['d6+2', '1d6 + 2'],
    ['2d6 - 1', '2d6 − 1'],
    ['1d6 + 1 per 3 spell levels', '1d6 + 3'],
    ['1d6 + 2 per skill level', '1d6 + 10'],
    ['1d6 per 5 spell levels', '1d6 × 2'],
  ])('reads the damage value %s as %s', (dv, shown) => expect(figuresOf({ dv }).dv).toBe(shown));

  test.each([
    ['no', undefined],
    ['yes', 'impact'],
  ])('hands a rolled damage value to Blow, where aimed "%s" meets armour as %s', (aimed, kind) => {
    const { entries } = read({ 'spells/a.md': file({ ...DART, dv: '2d6 + 1 per 3 spell levels', aimed }) });
    const plan = spellPlan(entries[0]?.rows.spells as never, books.guide, () => []);
    const roll = { path: '', figures: plan.figures, values: { skill: 5, level: 10 } };
    const [{ key }] = figureDice(roll);
    expect(blowOf({ ...roll, plan, shown: { [key]: 7 }, settled: [key] })).toMatchObject({ dv: 10, kind });
  });

  test('gives the same row however the file is saved', () => {
    const clean = read({ 'spells/a.md': file(DART) }).entries[0]?.rows;
    const text = `\ufeff\n${file(DART)}`.replace('colour: Black', 'Color: BLACK').replace('area', 'Area of Effect');
    const saved = read({ 'Spells/Mine/DART (1).TXT': text.replaceAll('\n', '\r\n').replaceAll('---', '—') });
    expect(clean?.spells).toMatchObject({ id: 'ember-dart', attributes: ['MAG'], mastery: 'VIII', house: 'added' });
    expect(saved.entries[0]?.rows).toEqual(clean);
  });

  test.each(['STR MAG', 'str/mag', 'STR and MAG', 'Strength and Magic Affinity', '[strength, Mag]'])(
    'reads the attributes %s',
    (attributes) => {
      const { entries } = read({ 'skills/a.md': file({ name: 'Hexing', group: 'Guild', column: 'A', attributes }) });
      expect(entries[0]?.rows.skills).toMatchObject({ attributes: ['STR', 'MAG'] });
    },
  );

  test('refuses a price for a weapon whose name heads part of the price list', () => {
    const fields = { name: 'Furniture', replaces: 'yes', skill: 'U', damage: 'Impact', swing: 0 };
    const faults = (more: object) => read({ 'weapons/a.md': file({ ...fields, ...more }) }).faults;
    expect([faults({}), faults({ price: 5 })]).toEqual([[], [expect.stringContaining('Remove the price.')]]);
  });

  test('refuses a value that # would cut short, and allows a comment', () => {
    expect(faultsOf({ area: 'whoever drew card #25' })).toEqual([expect.stringMatching(/:7: .*#25.* in quotes/)]);
    expect(faultsOf({ area: '1 target # 2 was too many' })).toEqual([]);
  });

  test('reports every fault with its line, value and repair', () => {
    const { range: _range, area: _area, ...rest } = DART;
    const fields = { ...rest, colour: 'Blak', type: 'strong', rnage: 'touch', dv: '1d8', purposes: '[atack]' };
    expect(read({ 'spells/a.md': file(fields) }).faults).toEqual([
      'spells/a.md:2: The header has no area. Add a line such as "area: 1 target".',
      'spells/a.md:3: colour: "Blak" is not known. Did you mean "Black"?',
      expect.stringMatching(/^spells\/a.md:4: type: "strong" .* Write "any level"/),
      'spells/a.md:7: "rnage" is not a field here. Did you mean "range"?',
      expect.stringMatching(/^spells\/a.md:8: dv: "1d8" .* six-sided dice/),
      'spells/a.md:9: purposes: "atack" is not known. Did you mean "attack"?',
    ]);
  });

  test.each(['5 feet per level', '5 feet per skil level', '5 feet per 0 skill levels'])('refuses %s', (range) =>
    expect(faultsOf({ range })).toEqual([expect.stringContaining(`a.md:5: range: "${range}"`)]),
  );

  test('reads a missile, a price in silver and the grants of a deity', () => {
    const { entries, faults } = read({
      'weapons/a.md': file({
        name: 'Dart',
        replaces: 'yes',
        skill: 'Tw',
        damage: 'edge',
        dv: '−2',
        range: '5,10,15,20,25',
        price: '2 sp',
      }),
      'deities/a.md': file({ name: 'Ool', focus: 'God of fog', races: 'Elf', grants: 'bow (d66), 2 guild skills 3d6' }),
    });
    expect(faults).toEqual([]);
    const [deity, dart] = entries;
    expect(dart?.rows.missile).toMatchObject({ dv: -2, fixedDv: false, maximum: 25 });
    expect(dart?.rows.prices).toMatchObject({ price: { cp: 20 } });
    expect(deity?.rows.deities).toMatchObject({
      spheres: ['elves'],
      grants: [
        { name: 'Bow', choice: false },
        { name: 'Guild', choice: true, count: 2, dice: { count: 3 } },
      ],
    });
  });
});

describe('a name', () => {
  test.each([
    [{ name: 'FIRE' }, 'is already in the book. Choose another name, or add "replaces: yes"'],
    [{ name: 'Swimming' }, "is already among the book's skills"],
    [{ name: 'Firre', replaces: 'yes' }, 'replaces nothing. Did you mean "Fire"?'],
    [{ name: 'Constructor' }, 'is a word that the site uses'],
    [{ name: '???' }, 'gives no usable address'],
  ])('is refused in %o', (fields, fault) => expect(faultsOf(fields)).toEqual([expect.stringContaining(fault)]));

  test('of a replaced item keeps the category and unit that packs count it by', () => {
    const rope = file({ name: 'Rope', replaces: 'yes', category: 'Herbs', price: '5 per day' });
    expect(read({ 'equipment/a.md': rope }).faults).toEqual([
      expect.stringContaining('a.md:4: category: "Herbs" is not the book\'s'),
      expect.stringContaining('a.md:5: price: "5 per day" is not in the form'),
    ]);
  });

  test('is given out once', () => {
    expect(read({ 'spells/a.md': file(DART), 'spells/b.md': file(DART) }).faults).toEqual([
      'spells/b.md:2: "Ember Dart" is also the name in spells/a.md. Rename one of them.',
    ]);
  });
});

test.each([
  '[a](javascript:alert(1))',
  '[a](//example.com)',
  '[a](/\\example.com)',
  '![a](data:text/html,x)',
  '<vbscript:x>',
  '[a][b]\n\n[b]: JavaScript:x',
])('the link %s is refused', (text) =>
  expect(faultsOf({}, text)).toEqual([expect.stringMatching(/a\.md:1[02]: .* is not an address/)]),
);

describe('text that Markdown would misread', () => {
  const blocksOf = (text: string) => {
    const { entries, faults } = read({ 'spells/a.md': file(DART, text) });
    expect(faults).toEqual([]);
    return entries[0].tree.children;
  };

  test.each(['2d6*10 feet or 3d6*5', 'level*2 or (1d6+1)*level', '1~3 or 4~6', `Name: ${'_'.repeat(80)}.`])(
    '%s is kept as typed',
    (value) => expect(blocksOf(value)).toMatchObject([{ children: [{ type: 'text', value }] }]),
  );

  test('emphasis and code are still read', () => {
    expect(blocksOf('*2d6*10* `2*3`')[0].children).toMatchObject([
      { type: 'emphasis', children: [{ value: '2d6*10' }] },
      { value: ' ' },
      { type: 'inlineCode', value: '2*3' },
    ]);
  });

  test.each(['_'.repeat(80), '*'.repeat(80), '* '.repeat(40)])('a long ruled line is a rule (%#)', (line) => {
    expect(blocksOf(`A\n\n${line}\n\nB`)[1].type).toBe('thematicBreak');
  });

  test.each(['\u200b', '\u200e'])('an invisible character may stand before the header (%#)', (mark) => {
    expect(read({ 'spells/a.md': mark + file(DART) }).faults).toEqual([]);
  });
});

test('a number that is a thousand in some countries and one in others is refused', () => {
  expect(faultsOf({ range: '1.000 feet' })).toEqual([expect.stringMatching(/:5: range: "1.000" .* Write 1000,/)]);
  for (const range of ['1,000 feet', '0.125 miles', '1.5 miles']) expect(faultsOf({ range })).toEqual([]);
});

test('any header gives rows that fit the schemas, or else a fault with a line', () => {
  const pieces = [
    '0',
    '1',
    '7',
    '999999999',
    '1/2',
    'd66',
    '0d6',
    '2d6',
    '+',
    '-',
    'x',
    'X',
    '/',
    'per',
    'feet',
    'level',
  ];
  const words = [
    ...pieces,
    'skill level',
    'spell levels',
    '(',
    ')',
    'sp',
    'or',
    'n/a',
    'bow',
    'constructor',
    ',',
    "5'",
  ];
  const value = fc.oneof(
    { weight: 4, arbitrary: fc.array(fc.constantFrom(...words), { maxLength: 5 }).map((all) => `"${all.join(' ')}"`) },
    fc.string({ unit: 'grapheme', maxLength: 20 }),
    fc.json({ maxDepth: 2 }),
  );
  const power = { ...DART, attributes: 'WIL', dv: '3', mastery: 'V' };
  const samples: [string, Record<string, string>, string?][] = [
    ['spells', power],
    ['invocations', { ...power, cost: '5', 'failed-cost': '1' }],
    ['talents', { ...power, wdp: '5', edp: '1' }],
    ['skills', { group: 'Guild', attributes: 'WIL', column: 'A' }],
    ['deities', { focus: 'God', races: 'all', titles: 'A', grants: 'bow d66' }],
    ['spells', { sphere: 'Dark', level: '1', mana: '1', keywords: 'touch' }, 'supplement'],
    ['equipment', { category: 'Tools', price: '1' }],
    ['weapons', { skill: 'H', damage: 'Edge', hack: '1', hands: 'two', dv: '1', range: '1 2 3 4 5', price: '1' }],
  ];
  const context = { books, names: { skills: ['Bow'], learnables: ['Bow'] } };
  let accepted = 0;
  const property = fc.property(fc.constantFrom(...samples), fc.nat(), value, (sample, at, text) => {
    const [folder, fields, book = 'guide'] = sample;
    const keys = Object.keys(fields);
    const house = openHouse(undefined);
    const changed = { ...fields, [keys[at % keys.length] as string]: text };
    const yaml = parseYaml(house, 'a.md', headerText(changed));
    const rows = yaml && folderNamed(folder).readers[book](headerOf(house, 'a.md', yaml), context);
    if (!rows) expect(house.faults.length).toBeGreaterThan(0);
    for (const { line, repair } of house.faults) expect(line && repair).toBeTruthy();
    for (const [table, row] of Object.entries(rows ?? {}).filter(([, row]) => row)) {
      const { effectDv: _effectDv, ...columns } = row as { effectDv?: unknown };
      const { row: schema } = definitionsOf(book)[table] ?? {};
      expect(schema?.safeParse({ id: 'a', name: 'A', aliases: [], ...columns }).error).toBeUndefined();
      accepted++;
    }
  });
  fc.assert(property, { numRuns: 1000 });
  expect(accepted).toBeGreaterThan(100);
});
