import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { toString as textOf } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { afterEach, expect, test, vi } from 'vitest';
import { errata } from '../../../src/content/books.build.ts';
import { leadWithHouseValues, markHouseValues } from '../../../src/content/markdown/house-values.build.ts';
import { parseMdx } from '../../../src/content/markdown/mdx.build.ts';
import { RULED_NUMBERS } from '../../../src/rules/ruled.ts';
import { atPackPrice } from '../../../src/rules/shop/shop.ts';
import * as plain from '../../../src/settings.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { ourFiles, read, settable } from './rulings-support.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.doUnmock('#settings');
  vi.resetModules();
});

/** Loads the calculators afresh with a house. A mock stands in for the settings that a build provides. */
async function siteWith(yaml: string, ruledOut?: string) {
  const { numbers, faults, byId } = read(yaml);
  expect(faults).toEqual([]);
  vi.stubEnv('GUIDEPOST_HOUSE', scratchFolder({ 'rulings.yaml': yaml }));
  vi.doMock('#settings', () => ({ ...plain, ...numbers, houseRulingIds: [...byId.keys()] }));
  vi.resetModules();
  const site = {
    ...(await import('../../../src/calculators/registry.build.ts')),
    ...(await import('../../../src/content/catalog/kinds.build.ts')),
    ...(await import('../../../src/content/published.build.ts')),
    ...(await import('../../../src/calculators/character/data.build.ts')),
    ...(await import('../../../src/calculators/character/argrass.build.ts')),
    ...(await import('../../../src/rules/character/sheet.ts')),
  };
  // All that a build works out must still work out: each entry's panel, and each example in our text.
  for (const { id, entry } of site.entries.flatMap(({ calculators = [] }) => calculators.map(({ props }) => props)))
    site.dataFor(id, entry);
  for (const { source } of ourFiles) {
    for (const [, href, name] of source.matchAll(/<Result of="([^"]+)" name="([^"]+)"/g))
      if (!ruledOut || !href.includes(ruledOut)) expect.soft(() => site.resultAt(href, name)).not.toThrow();
  }
  return { ...site, sheet: site.sheetOf(site.rulebook, site.argrass) };
}

test('with every ruling put back that can be, the calculators and the sheet follow the book', async () => {
  const asPrinted = (ids) => ids.map((id) => `${id}:\n  printed: true\n`).join('');
  const { resultAt, sheet } = await siteWith(asPrinted([...read(asPrinted([...settable.keys()])).byId.keys()]));
  expect(resultAt('/tools/armour/?wear=left-calf:chainmail', 'encumbrance')).toBe('4');
  expect(resultAt('/guide/equipment/?basket=horse-war', 'total')).toBe('100');
  expect(resultAt('/guide/spells/liturgy/?skill=10', 'range')).toBe('105 feet');
  expect(resultAt('/guide/spells/ice/?mode=kishon&level=7', 'dv')).toBe('7');
  expect(sheet.vitals.feet.value).toBe(35);
});

test('a group’s own values reach the calculators, the sheet and the JSON', async () => {
  const { resultAt, dataFor, sheet, argrass, PUBLISHED } = await siteWith(`
herb-pack-total:
  printed: true
chainmail-puncture:
  value: 5
  note: We split the difference.
kick-strength: { value: full }
halfling-willpower: { value: 5 }
guidance-cost: { value: { cost: 50, step: 10 } }
dispel-magic-area: { value: 10 }
invocation-radius: { value: { insect-plague: 20 foot radius + 2 foot per skill level } }
bastard-sword-hack: { value: +1 }
`);
  expect(resultAt('/tools/armour/?wear=chest:chainmail&hit=chest', 'rdv-puncture')).toBe('5');
  const { purchases } = dataFor('shop').bundles.find(({ id }) => id === 'herb-pack-1');
  const basket = purchases.map(({ ware, quantity, agreed }) => [ware, quantity, agreed ?? []].flat().join(':'));
  expect(resultAt(`/guide/equipment/?basket=${basket}`, 'total')).toBe('315');
  expect(resultAt('/guide/weapons/kick/?STR=8', 'dv-thrust')).toBe('6');
  expect(resultAt('/guide/weapons/sword-bastard/?STR=10', 'dv-hack')).toBe('11');
  expect(resultAt('/tools/divine-guidance/?offering=100', 'target')).toBe('7');
  expect(resultAt('/guide/spells/dispel-magic/', 'area')).toBe('10 foot cube');
  expect(resultAt('/guide/invocations/insect-plague/?skill=5', 'area')).toBe('30 foot radius');
  expect(sheet.vitals.wdp.value).toBe(5 * argrass.attributes.WIL);
  expect(PUBLISHED.find(({ id }) => id === 'armour-materials').document().rows).toContainEqual(
    expect.objectContaining({
      puncture: 5,
      rulings: [
        expect.objectContaining({
          printed: 7,
          changed: true,
          atOurTable: { value: '5', note: 'We split the difference.' },
        }),
      ],
    }),
  );
});

test('an example whose inputs the group’s value rules out says so, and shows no number', async () => {
  const { exampleResult } = await siteWith('ice-wall-level: { value: 20 }', 'ice/?skill=6&level=25');
  expect(exampleResult('/guide/spells/ice/?mode=kishon', 'dv')).toBe('20');
  expect(exampleResult('/guide/spells/ice/?skill=6&level=25&mode=kishon', 'dv')).toBe('[not possible at our table]');
});

test.each(['min', 'max'])('the site can be built with every number at its %s', async (end) => {
  const byRuling = Map.groupBy(
    Object.values(RULED_NUMBERS).filter((number) => end in number),
    ({ ruling }) => ruling,
  );
  const yaml = [...byRuling].map(
    ([id, numbers]) => `${id}: { value: { ${numbers.map((each) => `${each.name}: ${each[end]}`).join(', ')} } }`,
  );
  const { resultAt } = await siteWith(yaml.join('\n'));
  expect(resultAt('/tools/divine-guidance/', 'target')).toBe(`${RULED_NUMBERS.guidanceTarget[end]}`);
});

test('the rules use every number that a house may set', () => {
  const files = readdirSync('src/rules', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const code = files.map((file) => readFileSync(`src/rules/${file}`, 'utf8')).join('\n');
  expect(Object.keys(RULED_NUMBERS).filter((key) => !code.includes(`settings.${key}`))).toEqual([]);
});

test('a pack’s items always come to its total, in whole copper pieces', () => {
  const item = fc.record({ ware: fc.uuid(), quantity: fc.integer({ min: 1, max: 50 }), cp: fc.nat(300) });
  fc.assert(
    fc.property(fc.uniqueArray(item, { minLength: 1, selector: ({ ware }) => ware }), fc.nat(5000), (items, total) => {
      const lines = atPackPrice(items, total).map(({ ware, quantity, agreed }) => [
        quantity,
        agreed ?? items.find((each) => each.ware === ware).cp,
      ]);
      expect(lines.every(([, cp]) => Number.isInteger(cp) && cp >= 0)).toBe(true);
      expect(lines.reduce((sum, [quantity, cp]) => sum + quantity * cp, 0)).toBe(total);
      expect(lines.reduce((sum, [quantity]) => sum + quantity, 0)).toBe(
        items.reduce((sum, { quantity }) => sum + quantity, 0),
      );
    }),
  );
});

// Each pattern is written apart from the finder, and is looked for in all of our text.
test.each([
  ['source-maximum', '{ points: 800, rod: 1500 }', /\b700\b(?! ritual)|rod gives 2,?000/],
  ['intervention-bonus', '100', /\b125 (ritual|RP)/],
  ['guidance-cost', '{ cost: 80 }', /100 ritual points to ask|beyond the first 100|2 for 100 RP/],
  ['halfling-willpower', '5', /4 × WIL|WIL × 4|four times/],
  ['feet-per-map', 'up', /nearest 5/],
  ['casting-target-cap', '12', /(at most|above|cap of) 11\b/],
  ['damage-cap-rounding', '5', /1 to 10 over|DV − skill level\) ÷ 10|DV.*(every|per|each) 10.*(over|above)/],
  ['starting-skill-cap', '6', /(up to|past|beyond|above) level 5\b/],
  ['weapon-skill-bonus', '2', /\b3 (\w+ )?levels above 10/],
  ['gesture-dexterity', '6', /DEX 8 or more/],
  ['kick-strength', 'full', /kick.*half|Half STR/],
  ['warhorse-price', '500', /warhorse.*1,?000/],
  ['dispel-magic-area', '10', /area as a 30 foot cube/],
])('each passage that states our value for %s carries the group’s', (id, value, stated) => {
  const theirs = read(`${id}: { value: ${value} }`).byId.get(id);
  const erratum = errata.find((each) => each.id === id);
  const passages = ourFiles
    .filter(({ source }) => stated.test(source))
    .flatMap(({ path, source }) => {
      const tree = parseMdx(source);
      markHouseValues(tree, path, erratum, theirs);
      const found = [];
      visit(tree, ['paragraph', 'tableRow'], (node) => {
        if (stated.test(textOf(node)))
          found.push({ path, text: textOf(node), marked: JSON.stringify(node).includes('HouseValue') });
      });
      return found;
    });
  expect(passages.length).toBeGreaterThan(0);
  expect(passages.filter(({ marked }) => !marked)).toEqual([]);
});

test('an opening sentence carries the group’s value into lists, and a note alone changes no text', () => {
  const lead = 'Farmers whose willpower damage points are four times their Willpower.';
  const leadWith = (yaml) => leadWithHouseValues(lead, '/guide/races/halfling/', errata, read(yaml).byId);
  expect(leadWith('halfling-willpower: { value: 5 }')).toMatch(/Willpower\. \[At our table, .*: 5\]$/);
  expect(leadWith('halfling-willpower: { note: Fine by us. }')).toBe(lead);
});

test('Piety’s card leaves the attendance to a house that has ruled on it in words', async () => {
  await siteWith('ceremony-attendance:\n  value: Multiply first\n');
  const { rolled } = await import('../../ui/support.ts');
  const { follows } = rolled('/guide/skills/piety/?mode=service&skill=5&dice=3,attendance:7');
  expect(follows.map(({ text }) => text)).toEqual(['Work out the attendance by your table’s ruling.']);
});
