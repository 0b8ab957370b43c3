import { describe, expect, it } from 'vitest';
import { plainWeapon } from '../../../src/rules/character/auto/equip.ts';
import { openViolations } from '../../../src/rules/character/sheet.ts';
import { blank, flagsWith, play, scores, sheetWith } from './support.ts';

const keysOf = (sheet, prefix: string) => sheet.dice.map(({ key }) => key).filter((key) => key.startsWith(prefix));
const wearing = (material: string) => ({ ...blank.outfit, layers: [{ slot: 'chest', material }] });

describe('race', () => {
  it.each([
    ['dwarf', 16, 21, 104, 21, 35],
    ['elf', 22, 25, 80, 21, 40],
    ['gnome', 27, 21, 42, 21, 30],
    ['half-elf', 20, 21, 92, 21, 40],
    ['halfling', 25, 21, 53, 28, 30],
    ['human', 18, 21, 102, 21, 40],
    ['reptiliad', 12, 21, 177, 21, 50],
  ])('gives a %s with every score at 7 its MR, pools and feet', (race, ...expected) => {
    const { mr, edp, bdp, wdp, feet } = sheetWith({ race }).vitals;
    expect([mr, edp, bdp, wdp, feet].map(({ value }) => value)).toEqual(expected);
  });

  it.each([
    [2, 96, 24, ['language-speak:elvish', 'language-read-write:elvish', 'artistry']],
    [5, 96, 23, ['language-speak:elvish', 'language-read-write:elvish', 'artistry']],
    [7, 96, 21, ['language-speak:elvish', 'general']],
    [9, 97, 21, ['general']],
    [12, 98, 21, ['general', 'guild']],
  ])('applies a half-elf’s trait roll of %i', (roll, points, edp, skills) => {
    const sheet = sheetWith({ race: 'half-elf', rolls: { 'half-elf': roll, attributes: 2 } });
    expect([sheet.attributes.budget.total, sheet.vitals.edp.value]).toEqual([points, edp]);
    expect(keysOf(sheet, 'race:')).toEqual(skills.map((skill) => `race:${skill}`));
  });

  it('gives an elf aged 26 years 16 points and 120 cp, as the book does', () => {
    const sheet = sheetWith({ race: 'elf', yearsAdded: 26, rolls: { 'age:elf': 11, livelihood: 11, wealth: 10 } });
    expect(sheet.age.value).toEqual({ years: 237, points: 16, cp: 120 });
    expect([sheet.skills.budget.total, sheet.funds.total]).toEqual([255, 1320]);
    expect(sheetWith({ race: 'elf', yearsAdded: 25 }).age.value.points).toBe(8);
  });

  it('counts a reptiliad’s skin as leather', () => {
    const rdv = (changes) => sheetWith(changes).armour.value.covers.find(({ slot }) => slot.id === 'chest').rdv;
    expect(rdv({ race: 'reptiliad' })).toEqual(rdv({ outfit: wearing('leather') }));
  });
});

describe('rolled skills and traits', () => {
  it('applies a limp and left-handedness after the points', () => {
    expect(sheetWith({ rolls: { physical: 2 } }).attributes).toMatchObject({
      scores: { AGL: 6 },
      budget: { spent: 91 },
    });
    expect(sheetWith({ rolls: { physical: 11 } }).attributes.scores.DEX).toBe(8);
  });

  it('gives a talent on 12, or on 11 with INT or WIL of 10', () => {
    const talents = (psionic: number, attributes = {}) =>
      keysOf(sheetWith({ rolls: { psionic }, attributes: scores(attributes) }), 'talent').length;
    expect([
      talents(11),
      talents(12),
      talents(11, { WIL: 10 }),
      talents(12, { INT: 10 }),
      talents(10, { INT: 12 }),
    ]).toEqual([0, 1, 1, 1, 0]);
  });

  it('adds a grant to a racial skill, and never grants less than 1 point', () => {
    const smith = sheetWith({
      race: 'dwarf',
      deity: 'strolumin',
      rolls: { 'race:smithing': 25, 'strolumin:smithing': 7 },
    });
    expect(smith.skills.line('smithing').points).toBe(32);
    expect(sheetWith({ deity: 'paxton', rolls: { 'paxton:fire-swarm': 11 } }).skills.line('fire-swarm')).toMatchObject({
      points: 1,
      sst: null,
    });
  });

  it('doubles the cost of an obscure language', () => {
    const { line } = sheetWith({ bought: { 'language-speak:troll': 14, 'language-speak:orcish': 14 } }).skills;
    expect([line('language-speak:troll').level, line('language-speak:orcish').level]).toEqual([2, 3]);
  });
});

describe('social standing', () => {
  it.each([
    [{ attributes: scores({ EDC: 4 }) }, 1],
    [{ attributes: scores({ EDC: 12 }) }, 4],
    [{ bought: { piety: 36, 'power-channelling': 41 } }, 2],
    [{ livelihood: 'cleric', bought: { piety: 36 } }, 4],
    [{ livelihood: 'cleric', attributes: scores({ EDC: 9 }) }, 3],
    [{ livelihood: 'cleric', bought: { piety: 250 } }, 8],
    [{ circle: true, attributes: scores({ EDC: 12 }), bought: { 'power-channelling': 41 } }, 3],
  ])('for %j is %i', (changes, standing) => {
    expect(sheetWith({ ...changes, rolls: { wealth: 10 } }).funds.total).toBe((10 + standing) * 100);
  });
});

describe('broken rules', () => {
  it.each([
    ['aging', { yearsAdded: 11 }, { yearsAdded: 10 }],
    ['score:str', { attributes: scores({ STR: 13 }) }, { attributes: scores({ STR: 12 }) }],
    ['score:agl', { attributes: scores({ AGL: 2 }), rolls: { physical: 2 } }, { attributes: scores({ AGL: 2 }) }],
    [
      'attribute-points',
      { attributes: scores({ STR: 12, AGL: 10 }), rolls: { attributes: 2 } },
      { attributes: scores({ STR: 12, AGL: 10 }), rolls: { attributes: 3 } },
    ],
    ['colour', { colour: 'Red', rolls: { colour: 11 } }, { colour: 'Red', rolls: { colour: 61 } }],
    ['worship:durin', { deity: 'durin' }, { deity: 'durin', race: 'dwarf' }],
    ['cap:riding', { bought: { riding: 31 } }, { bought: { riding: 30 } }],
    [
      'cap:climb-rope',
      { rolls: { 'free:climb-rope': 31 }, bought: { 'climb-rope': 1 } },
      { rolls: { 'free:climb-rope': 66 } },
    ],
    ['channelling', { bought: { fire: 17 } }, { bought: { fire: 17, 'power-channelling': 7 } }],
    ['invocations', { bought: { piety: 8, hex: 17, remedy: 17 } }, { bought: { piety: 14, hex: 17, remedy: 17 } }],
    ['invocations', { bought: { hex: 17 } }, { deity: 'rochen', rolls: { 'rochen:1': 66, 'rochen:2': 66 } }],
    ['rod', { source: 'rod' }, { source: 'place' }],
    [
      'money',
      { rolls: { wealth: 4 }, basket: [{ ware: 'torch', quantity: 1, agreed: 601 }] },
      { rolls: { wealth: 4 }, basket: [{ ware: 'torch', quantity: 1, agreed: 600 }] },
    ],
    [
      'metal:martial-arts',
      { bought: { 'martial-arts': 7 }, outfit: wearing('plate') },
      { bought: { 'martial-arts': 7 }, outfit: wearing('leather') },
    ],
    [
      'metal:spells',
      { bought: { fire: 17, 'power-channelling': 7 }, outfit: wearing('plate') },
      { outfit: wearing('plate') },
    ],
    ['armour:armour-types', { outfit: wearing('studs') }, { outfit: wearing('fur') }],
    [
      'unlearnt:bow',
      { play: play({ awarded: 9, improved: { bow: 9 } }) },
      { bought: { bow: 7 }, play: play({ awarded: 9, improved: { bow: 9 } }) },
    ],
    [
      'earned-points',
      { bought: { bow: 7 }, play: play({ awarded: 8, improved: { bow: 9 } }) },
      { play: play({ awarded: 8 }) },
    ],
  ])('flags %s, and not the nearest legal character', (id, broken, legal) => {
    expect(flagsWith(broken)).toEqual([id]);
    expect(flagsWith(legal)).toEqual([]);
  });

  it('flags spending more skill points than there are', () => {
    const bought = Object.fromEntries(['bow', 'sling', 'spear', 'whip', 'bola', 'net'].map((id) => [id, 40]));
    expect(flagsWith({ rolls: { livelihood: 11 }, bought })).toEqual(['skill-points']);
    expect(flagsWith({ rolls: { livelihood: 12 }, bought })).toEqual([]);
  });

  it('keeps the numbers, and closes only the flag that the gamemaster allows', () => {
    const sheet = sheetWith({ bought: { riding: 44, dance: 44 }, allowed: ['cap:riding'] });
    expect(openViolations(sheet).map(({ id }) => id)).toEqual(['cap:dance']);
    expect(sheet.skills.line('riding').level).toBe(6);
  });
});

describe('in play', () => {
  it('lets skills and scores change without touching the starting budgets', () => {
    const before = { livelihood: 'cleric', bought: { piety: 36 }, rolls: { livelihood: 11, wealth: 10 } };
    const later = play({
      awarded: 40,
      improved: { piety: 30 },
      practised: { piety: 5 },
      attributes: { LAB: 3, MAG: -2 },
      money: 50,
      resistance: 4,
    });
    const sheet = sheetWith({ ...before, play: later });
    expect(sheet.violations).toEqual([]);
    expect(sheet.devotion.rank.value).toBe('Priest/(Monk)');
    expect([sheet.skills.budget.total, sheet.skills.earned.left, sheet.funds.total, sheet.vitals.mr.value]).toEqual([
      239, 10, 1450, 24,
    ]);
  });

  it('gives an invocation the title of its caster’s Piety', () => {
    expect(sheetWith({ bought: { piety: 36, hex: 17 } }).skills.line('hex').mastery).toBe('Curate I');
  });

  it('holds an outsider to the Third Circle', () => {
    const rank = (circle: boolean) => sheetWith({ circle, bought: { 'power-channelling': 160 } }).magic.rank.value.rank;
    expect([rank(false), rank(true)]).toEqual(['Initiate of the Third Circle', 'Initiate of the Fourth Circle']);
  });

  it('works out weapon lines, with Martial Arts in the unarmed ones', () => {
    const lines = (changes) =>
      sheetWith({ attributes: scores({ STR: 10 }), ...changes }).weapons.map(({ weapon, damage, parry }) => [
        weapon.name,
        damage[0].dv,
        parry,
      ]);
    const sword = { ...plainWeapon('sword-bastard'), grip: 'two' };
    expect(lines({ weapons: [sword] })[0].slice(0, 2)).toEqual(['Sword, Bastard', 15]);
    expect(lines({})).toEqual([
      ['Punch', 5, 1],
      ['Kick', 1, 0],
    ]);
    expect(lines({ bought: { 'martial-arts': 41 } })).toEqual([
      ['Closed hand (Martial Arts)', 9, 3],
      ['Open hand (Martial Arts)', 7, 3],
      ['Kick (Martial Arts)', 3, 2],
    ]);
  });
});
