import { globSync, readFileSync } from 'node:fs';
import { getProperty } from 'dot-prop';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { books, CONTENT_FOLDER, errata, printedBooks } from '../../../src/content/books.build.ts';
import { cellText } from '../../../src/content/cells/text.build.ts';
import { gapIdsIn } from '../../../src/content/gaps.build.ts';
import { applyErrata } from '../../../src/content/overlay.build.ts';
import { RULED_NUMBERS } from '../../../src/rules/ruled.ts';
import { inWords, ourFiles, read, settable } from './rulings-support.ts';

const cellIn = (tables, address, field) => {
  const [book, table, id] = address.split('/');
  return getProperty(
    tables[book][table].find((row) => row.id === id),
    field,
  );
};
const tablesWith = (yaml) => {
  const rulings = read(yaml);
  expect(rulings.faults).toEqual([]);
  return applyErrata(printedBooks, rulings.errata).books;
};

test('"printed: true" on any ruling gives the printed cells, or a refusal that offers a note', () => {
  const { faults, byId, numbers, errata: theirs } = read(errata.map(({ id }) => `${id}:\n  printed: true\n`).join(''));
  const tables = applyErrata(printedBooks, theirs).books;
  for (const [index, { id }] of errata.entries()) {
    const refusals = faults.filter((fault) => fault.startsWith(`rulings.yaml:${index * 2 + 2}: "${id}" `));
    expect(refusals.length, id).toBe(byId.has(id) ? 0 : 1);
    for (const refusal of refusals)
      expect(refusal).toMatch(/(cannot follow another|to go back to)\. Replace "printed: true" with a "note"/);
    for (const { place, printed } of (byId.has(id) && settable.get(id)) || []) {
      if ('number' in place) expect(numbers[place.number]).toBe(printed);
      else
        expect(cellIn(tables, place.cell.row, place.field)).toEqual(cellIn(printedBooks, place.cell.row, place.field));
    }
  }
  expect(byId.size).toBeGreaterThan(45);
});

test('each of our own values, written as a page shows it, is read back as itself', () => {
  for (const [id, settings] of settable) {
    expect(new Set(settings.map(({ name }) => name)).size, id).toBe(settings.length);
  }
  const values = (settings) => Object.fromEntries(settings.map(({ name, ours }) => [name, cellText(ours)]));
  const yaml = [...settable].map(([id, settings]) => `${id}:\n  value: ${JSON.stringify(values(settings))}\n`).join('');
  expect(tablesWith(yaml)).toEqual(books);
  expect(read(yaml).numbers).toEqual(
    Object.fromEntries(Object.entries(RULED_NUMBERS).map(([key, { value }]) => [key, value])),
  );
});

test.each([
  ['chainmail-legs', '{ Knee: 3 }', 'guide/armour-locations/knee', 'chainmail', 3],
  ['chainmail-legs', '{ Knee: 3 }', 'guide/armour-locations/calf', 'chainmail', 10],
  ['magic-page-price', '200 cp', 'guide/prices/magic-book', 'price.printed', '200 per page'],
  ['rod-price', '50,000', 'guide/prices/magic-source-of-power-rod', 'price.cp', 50000],
  ['shoes-price', '20', 'guide/prices/shoes', 'price.cp', 20],
  ['incantation-only', '“−1”', 'guide/casting-modifiers/incantations-only', 'modifier', -1],
  ['quarterstaff-attributes', '[str, dex]', 'guide/skills/quarterstaff', 'attributes', ['STR', 'DEX']],
  ['litigation-columns', '{ column: c }', 'guide/skills/litigation', 'column', 'C'],
  ['transfer-dice', '{ 211-245: 2D6 + 1 }', 'guide/power-transfer/211-245', 'wdp.plus', 1],
  ['standard-pack-total', '{ items: "backpack, 3 × torches" }', 'guide/packs/standard-pack', 'items.1.count', 3],
])('%s takes %s', (id, value, row, field, expected) => {
  expect(cellIn(tablesWith(`${id}:\n  value: ${value}`), row, field)).toEqual(expected);
});

test.each([
  ['chainmail-punctur:\n  value: 5', /:1: "chainmail-punctur" is not the id.*Did you mean "chainmail-puncture"\?/],
  ['natural-heeling:\n  note: A day.', /:1: .*Did you mean "natural-healing"\?/],
  ['chainmail-puncture: 5', /:1: .*just "5".*indented line/],
  ['chainmail-puncture:\n  vaule: 5', /:2: .*"vaule".*printed, value, note/],
  ['chainmail-puncture:\n  note: Hm.\n  value: 5.5', /:3: .*"5.5".*whole number from 0/],
  ['chainmail-puncture:\n  value: -1', /:2: .*"-1".*whole number from 0/],
  ['chainmail-puncture:\n  value:', /:2: .*"".*such as "7"/],
  ['chainmail-puncture:\n  printed: 4', /:2: .*"4" for "printed"/],
  ['chainmail-puncture:\n  printed: true\n  value: 5', /:3: .*both.*"5". Keep one/],
  ['chainmail-legs:\n  value: 3', /:2: .*"3".*value: \{ knee: 5, calf: 10, foot: 5 \}/],
  ['chainmail-legs:\n  value:\n    knee: 3\n    shin: 3', /:4: .*"shin".*knee, calf, foot/],
  ['litigation-columns:\n  value: { column: Z }', /:2: .*"Z".*one of: A, B/],
  ['muster-duration:\n  value: 1 turn per banana', /:2: .*banana.*such as "1 turn per skill level"/],
  ['rank-overlap:\n  value: { 150: 160+ }', /:2: .*"160\+". Write 151\+ or 150\+/],
  ['standard-pack-total:\n  value: { items: anvil }', /:2: .*"anvil".*one of: backpack/],
  ['kick-strength:\n  value: double', /:2: .*"double".*half, full/],
  ['kick-strength:\n  printed: true', /:2: .*no other printed value.*value: half/],
  ['paired-locations:\n  value: 16', /:2: .*way of reading a rule.*"16" with a "note"/],
  ['stuns:\n  value: 2', /:2: .*gap in the book.*"2" with a "note"/],
  [`stuns:\n  note: ${'a'.repeat(2001)}`, /:2: .*1 to 2000 characters/],
  ['- chainmail-puncture', /:1: .*not a set of rulings/],
])('fault %# has its line, bad value and repair', (yaml, message) => {
  expect(read(yaml).faults).toEqual([expect.stringMatching(message)]);
});

test('any text is either a value that fits the tables, or a fault', () => {
  const pieces = [
    '0',
    '1',
    '12',
    '999999999',
    ' ',
    '+',
    '-',
    '/',
    'd6',
    'x',
    ',',
    ' per ',
    'skill level',
    'turns',
    'level ',
    '{',
    'é',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (value) => {
      const values = (settings) => JSON.stringify(Object.fromEntries(settings.map(({ name }) => [name, value])));
      const rulings = read([...settable].map(([id, settings]) => `${id}:\n  value: ${values(settings)}\n`).join(''));
      expect(rulings.faults.length).toBeGreaterThan(0);
      applyErrata(printedBooks, rulings.errata);
    }),
    { numRuns: 10 },
  );
});

test('a file from a word processor gives the clean result', () => {
  const clean = read('chainmail-puncture:\n  value: 5\n  note: We split it.\nherb-pack-total:\n  printed: true\n');
  const saved =
    '\ufeffChainmail Puncture:\r\n\tValue: 5\r\n\tNote: “We split it.”\r\nHERB-PACK-TOTAL:\r\n\tPrinted: Yes\r\n';
  expect(read(saved, 'Rulings.YML')).toEqual(clean);
  expect(clean.byId.get('herb-pack-total')?.value).toBe('315, as printed');
});

test('every "Not in the book" box has an id, and the manual lists each id that a house can use', () => {
  expect(ourFiles.filter(({ source }) => /<Missing(?! id="[a-z-]+">)/.test(source)).map(({ path }) => path)).toEqual(
    [],
  );
  const manual = readFileSync('docs/house-rulings.md', 'utf8');
  const listed = [...manual.matchAll(/^\| `([a-z-]+)` \|/gm)]
    .map(([, id]) => id)
    .filter((id) => !['printed', 'value', 'note'].includes(id));
  expect(listed.sort()).toEqual([...settable.keys(), ...gapIdsIn(CONTENT_FOLDER)].sort());
});

test('a ruling in words takes any answer, since no code overrides it, and the manual lists each', () => {
  const { byId, faults } = read('preparation-time: { value: 1 phase. }\nfireball-dodge: { printed: true }');
  expect([faults, ...[...byId.values()].map(({ value }) => value)]).toEqual([[], '1 phase', 'As printed']);
  expect(read('thieves-dues:\n  value: [1]').faults).toEqual([expect.stringMatching(/:2: .*1 to 300 characters/)]);

  const code = globSync('src/**/*.{ts,tsx}').map((file) => readFileSync(file, 'utf8'));
  // Piety's card gives way to a house's words, as rulings-followed.test.ts shows.
  expect(inWords.filter((id) => code.some((text) => text.includes(`'${id}'`)))).toEqual(['ceremony-attendance']);
  const [section] = /## Rulings in words.*?\n## /s.exec(readFileSync('docs/house-rulings.md', 'utf8'));
  expect(section).toContain(
    `\n${inWords
      .toSorted()
      .map((id) => `\`${id}\``)
      .join(', ')}.`,
  );
});
