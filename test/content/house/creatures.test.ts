import { describe, expect, test } from 'vitest';
import { books } from '../../../src/content/books.build.ts';
import { CREATURE_LIMITS } from '../../../src/content/house/entries/creature.build.ts';
import { readEntries } from '../../../src/content/house/entries/read.build.ts';
import { describeFaults } from '../../../src/content/house/files.build.ts';
import { PARTY_LIMITS } from '../../../src/features/party/storage/schema.ts';
import { LIMITS } from '../../../src/features/saved-characters/storage/limits.ts';
import { scratchHouse, withHouse } from './support.ts';

const NUMBERS = 'name: Bog Hound\nendurance: 18\nbody: 40\nobservation: 8\n';
const HOUND = `${NUMBERS}mr: 10\n`;

function read(header: string, folder = 'creatures') {
  const house = scratchHouse({ [`${folder}/a.md`]: `---\n${header}\n---\n` });
  const [entry] = readEntries(house, books).entries;
  return { row: Object.values(entry?.rows ?? {})[0], faults: describeFaults(house) };
}

describe('a creature', () => {
  test('has its attacks, and the same armour against each kind of damage unless one is given', () => {
    const attacks = 'attacks:\n  - Two Claws 7, DV 10 edge\n  - Spit 6 dv 4 Impact (missile)';
    expect(read(`${HOUND}${attacks}\narmour: 2\nedge: 5\ndodge: 5`).row).toMatchObject({
      attacks: [
        { name: 'Two Claws', target: 7, dv: 10, kind: 'edge', isMissile: false },
        { name: 'Spit', target: 6, dv: 4, kind: 'impact', isMissile: true },
      ],
      rdv: { impact: 2, edge: 5, puncture: 2 },
      ...{ edp: 18, bdp: 40, wdp: null, mr: 10, dodge: 5, parry: null },
    });
  });

  test('takes the labels of the tracker’s form', () => {
    const labelled = 'name: Golem\nEDP: 1,200\nBDP: 90\nObservation: 3\nNo magic affinity: yes\nFeet in a move: 20';
    expect(read(labelled).row).toMatchObject({ edp: 1200, bdp: 90, isImmune: true, mr: 0, feet: 20, attacks: [] });
  });

  test.each([
    [NUMBERS, 'The header has no mr.'],
    [`${HOUND}immune: yes`, 'has no mr'],
    [`${HOUND}dodge: 2.5`, 'a.md:7: dodge: "2.5" is not a whole number from 0 to 99'],
    [`${HOUND}attacks: Bite 12, DV 3 edge`, '"12" is not a whole number from 0 to 11'],
    [`${HOUND}attacks: Bite 7, DV 1d6 edge`, '"1d6" is not a whole number'],
    [`${HOUND}attacks: Bite 7, DV 3 fire`, 'Use one of: impact, edge, puncture'],
    [`${HOUND}attacks: Bite 7, DV 3 edge, Claw 6, DV 2 edge`, 'is not an attack'],
    [HOUND.replace('Bog Hound', 'Brigand'), "is already among the book's livelihoods"],
  ])('is refused with its cause: %#', (header, cause) => {
    expect(read(header).faults).toEqual([expect.stringContaining(cause)]);
  });

  test('holds no more than the tracker can store', () => {
    expect(CREATURE_LIMITS.attacks).toBeLessThanOrEqual(PARTY_LIMITS.attacks);
    expect(CREATURE_LIMITS).toMatchObject({ number: PARTY_LIMITS.number, score: LIMITS.score });
  });
});

describe.each(['creatures', 'livelihoods'])('a free-form file in %s/', (folder) => {
  test.each([
    ['plain.md', '# Ghoul\n\nEndurance: 20\nBody: 40'],
    ['tagged.md', '---\nname: Ghoul\nhp: [20\ngroup: undead\nbody: large\n---\nIt bites.'],
    ['open.md', '---\nIt is 100%% dead.'],
    ['sheet.pdf', '%PDF-1.4\0'],
  ])('is left out with a warning, and the other entries stay: %s', (name, text) => {
    const house = scratchHouse({ [`${folder}/${name}`]: text, 'creatures/hound.md': `---\n${HOUND}---\n` });
    expect(readEntries(house, books).entries.map(({ id }) => id)).toEqual(['bog-hound']);
    expect(house.faults).toEqual([]);
    expect(house.warnings).toMatchObject([{ file: `${folder}/${name}`, problem: expect.stringContaining('left out') }]);
  });

  test('gives no warning if it is a draft', () => {
    const house = scratchHouse({ [`${folder}/a.md`]: '---\ndraft: true\n---\n' });
    readEntries(house, books);
    expect([...house.faults, ...house.warnings]).toEqual([]);
  });
});

test('an item that replaces the book’s keeps its category, and a new item needs one', () => {
  expect(read('name: Rope\nreplaces: yes\nprice: 9 per foot', 'equipment')).toMatchObject({
    faults: [],
    row: { category: books.guide.prices.find(({ id }) => id === 'rope')?.category, price: { cp: 9 } },
  });
  expect(read('name: Eel Trap\nprice: 9', 'equipment').faults).toEqual([expect.stringContaining('has no category')]);
});

const shownWith = (files) =>
  withHouse(files, async () => {
    const { KINDS } = await import('../../../src/content/catalog/kinds.build.ts');
    const { listsOf, NAVIGATION } = await import('../../../src/content/catalog/navigation.build.ts');
    const { PUBLISHED } = await import('../../../src/content/published.build.ts');
    const places = [KINDS, listsOf('guide'), NAVIGATION.flatMap(({ links }) => links), PUBLISHED];
    return {
      isShown: places.map((each) => each.some(({ path }) => path.includes('/creatures'))),
      tracked: (await import('../../../src/content/creatures.build.ts')).houseCreatures,
      json: PUBLISHED.find(({ id }) => id === 'creatures')?.document(),
    };
  });

describe('the site', { timeout: 120_000 }, () => {
  test('has no list, tile, link or JSON of creatures without one', async () => {
    expect((await shownWith({})).loaded).toEqual({ tracked: [], isShown: [false, false, false, false] });
  });

  test('lists and publishes a creature, and gives it to the tracker', async () => {
    const { loaded, faults } = await shownWith({ 'creatures/a.md': `---\n${HOUND}---\nIt [bays](/guide/creatures/).` });
    expect(faults).toEqual([]);
    expect(loaded).toMatchObject({
      isShown: [true, true, true, true],
      tracked: [{ id: 'bog-hound', name: 'Bog Hound', notes: 'It bays.', creature: { edp: 18 } }],
      json: { rows: [{ id: 'bog-hound', edp: 18, summary: 'It bays.' }] },
    });
  });
});

describe('a livelihood', () => {
  const PILOT = 'name: Pilot\ngroup: sphere of knowledge\nattributes: Dexterity, OBS\n';

  test.each([
    [`${PILOT}skills: Swiming`, 'Did you mean "Swimming"?'],
    [`${PILOT}colour: Red`, 'Only the Circle of Magic has a colour.'],
  ])('is refused with its cause: %#', (header, cause) => {
    expect(read(header, 'livelihoods').faults).toEqual([expect.stringContaining(cause)]);
  });

  test('makes opponents, with or without skills and magic', { timeout: 120_000 }, async () => {
    const files = {
      'livelihoods/a.md': `---\n${PILOT}skills: swimming, Melee Weapon\n---`,
      'livelihoods/b.md': '---\nname: Idler\ngroup: Realm of Fighting\nattributes: STR\n---',
      'livelihoods/c.md': '---\nname: Tide Caller\ngroup: Circle of Magic\nattributes: MAG\ncolour: blue\n---',
    };
    const { loaded, faults } = await withHouse(files, async () => {
      const { rulebook } = await import('../../../src/calculators/character/data.build.ts');
      const { makeOpponents } = await import('../../../src/rules/party/make-opponents.ts');
      const groups = ['pilot', 'idler', 'tide-caller'].map((livelihood) => ({
        livelihood,
        count: 1,
        experience: 'novice' as const,
      }));
      return [...makeOpponents(rulebook, groups, 1)];
    });
    expect(faults).toEqual([]);
    expect(loaded).toMatchObject([
      { livelihood: 'pilot' },
      { livelihood: 'idler' },
      { livelihood: 'tide-caller', circle: true },
    ]);
  });
});
