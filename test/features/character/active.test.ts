import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { armourData } from '../../../src/calculators/armour/definition.build.ts';
import { armour } from '../../../src/calculators/armour/model.ts';
import { castingData } from '../../../src/calculators/casting/definition.build.ts';
import { casting } from '../../../src/calculators/casting/model.ts';
import { argrass } from '../../../src/calculators/character/argrass.build.ts';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { panelData } from '../../../src/calculators/character/panels.build.ts';
import { powerNotes } from '../../../src/calculators/character/powers.ts';
import { takeSnapshot } from '../../../src/calculators/character/take-snapshot.ts';
import { pantheon } from '../../../src/calculators/deities/definition.build.ts';
import { browseDeities } from '../../../src/calculators/deities/model.ts';
import { divineIntervention } from '../../../src/calculators/divine-intervention/definition.ts';
import { valuesFor } from '../../../src/calculators/fills.ts';
import { ability } from '../../../src/calculators/powers/ability.ts';
import { invocationData } from '../../../src/calculators/powers/definition.build.ts';
import { resultAt } from '../../../src/calculators/registry.build.ts';
import { shopData } from '../../../src/calculators/shop/definition.build.ts';
import { shop } from '../../../src/calculators/shop/model.ts';
import { readPricing } from '../../../src/calculators/skill-cost/catalogue.ts';
import { catalogue } from '../../../src/calculators/skill-cost/definition.build.ts';
import { skillCost } from '../../../src/calculators/skill-cost/model.ts';
import { weaponData } from '../../../src/calculators/weapon/definition.build.ts';
import { weapon } from '../../../src/calculators/weapon/model.ts';
import { guide } from '../../../src/content/books.build.ts';
import { rowsOf } from '../../../src/features/character/sheet/use-rows.ts';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { blankCharacter } from '../../../src/rules/character/character.ts';
import { sheetWith } from './support.ts';

const first = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8')).character;
const ilsa = { ...first, play: { ...first.play, conditions: [] } };

const MODELS = {
  casting: (read, entry) => casting(read, castingData(entry)),
  powers: (read, entry) => ability(read, invocationData(entry)),
  'skill-cost': (read) => skillCost(read, readPricing(read, catalogue)),
  armour: (read) => armour(read, armourData),
  weapon: (read, entry) => weapon(read, weaponData(entry)),
  shop: (read) => shop(read, shopData),
  deities: (read) => browseDeities(read, pantheon),
  'divine-intervention': (read) => divineIntervention(read, guide['intervention-chance']),
};

function shown(character, subject: string, link = {}) {
  const [calculator, entry] = subject.split('/');
  const read = readQuery(link, valuesFor(takeSnapshot('id', sheetWith(character)), { calculator, entry }, link));
  const { outputs } = MODELS[calculator](read, entry);
  expect([...read.fields.values()].flatMap(({ message }) => message ?? [])).toEqual([]);
  return outputs;
}

describe('the active character', () => {
  it.each([
    ['casting/fire', {}, { range: '160 feet', sst: '9' }],
    ['casting/ice', {}, { sst: '6' }],
    ['powers/remedy', {}, { sst: `${sheetWith(ilsa).skills.line('remedy').sst}` }],
    ['skill-cost', { skill: 'fire' }, { level: '7', points: '28' }],
    ['weapon/dagger', {}, { 'dv-thrust': '4', price: '800' }],
    ['weapon', {}, { sst: '7' }],
    ['shop', {}, { left: '695' }],
    ['deities', {}, { count: resultAt('/guide/deities/?race=half-elf', 'count') }],
    ['divine-intervention', {}, { target: '4' }],
  ])('fills in %s', (subject, link, outputs) => {
    expect(shown(ilsa, subject, link)).toMatchObject(outputs);
  });

  it('puts Martial Arts into a punch, unless it wears metal', () => {
    const monk = { ...argrass, bought: { 'martial-arts': 41 } };
    const plated = { ...monk, outfit: { ...monk.outfit, layers: [{ slot: 'chest', material: 'plate' }] } };
    expect([monk, plated].map((character) => shown(character, 'weapon/punch')['dv-thrust'])).toEqual(['8', '4']);
  });

  it('counts a part-paid level, but only from the character’s own level', () => {
    const { character } = sheetWith({ bought: { entertainment: 81 } });
    const cost = (link) => shown(character, 'skill-cost', { skill: 'entertainment', to: '9', ...link }).points;
    expect([cost({}), cost({ from: '8' }), cost({ paid: '0' })]).toEqual(['5', '5', '11']);
    expect(cost({ from: '7' })).toBe(resultAt('/tools/skill-cost/?skill=entertainment&from=7&to=9', 'points'));
  });

  it('warns a caster outside the Circle above spell level 50', () => {
    const warned = (circle, level) => {
      const snapshot = takeSnapshot('id', sheetWith({ circle, bought: { 'power-channelling': 400 } }));
      const read = readQuery({ level }, valuesFor(snapshot, { calculator: 'casting', entry: 'fire' }, {}));
      return casting(read, castingData('fire')).warnings.some(({ text }) => text.includes('Outside the Circle'));
    };
    expect([warned(false, '51'), warned(false, '50'), warned(true, '51')]).toEqual([true, false, false]);
  });

  it('dresses the armour calculator', () => {
    expect(shown(argrass, 'armour')).toMatchObject({ encumbrance: '213', balance: '−2' });
  });

  it.each([
    ['casting/fire', { skill: '2' }, { range: '120 feet', sst: '7' }],
    ['skill-cost', { skill: 'fire', to: '2' }, { points: '23' }],
    ['skill-cost', { column: 'A', to: '4', STR: '12' }, { sst: '8' }],
    ['weapon', { weapon: 'mace' }, { sst: '4' }],
  ])('gives way to a link on %s', (subject, link, outputs) => {
    expect(shown(ilsa, subject, link)).toMatchObject(outputs);
  });

  it('gives the supplement nothing, though it has an INT and a Heal too', () => {
    const snapshot = takeSnapshot('id', sheetWith(ilsa));
    const values = ['mana', 'spell-planner', 'spell-learning'].map((calculator) =>
      valuesFor(snapshot, { calculator, entry: 'heal' }, {}),
    );
    expect(values).toEqual([{}, {}, {}]);
  });

  it('has a note on the sheet for every power in the book, with no gap in it', () => {
    const powers = rulebook.learnables.filter(({ kind }) => kind !== 'skills');
    const notes = powerNotes(sheetWith({ bought: Object.fromEntries(powers.map(({ id }) => [id, 70])) }), panelData);
    expect(notes.size).toBe(powers.length);
    expect([...notes.values()].filter((note) => /undefined|NaN/.test(Object.values(note).join()))).toEqual([]);
    expect(notes.get('fire').full).toContain('Range: 150 feet.');
  });

  it('shows no number for a spell before its note, which counts a caster too clumsy for gestures', () => {
    const sheet = sheetWith({ bought: { fire: 70 }, attributes: { ...blankCharacter(rulebook).attributes, DEX: 3 } });
    const fireIn = (notes) => rowsOf(sheet, notes).find(({ id }) => id === 'fire');
    expect(fireIn(new Map()).target).toBeNull();
    expect(fireIn(powerNotes(sheet, panelData)).target).toBeLessThan(sheet.skills.line('fire').sst);
  });

  it('gives the example’s numbers to a link in the text', () => {
    const names = ['mr', 'edp', 'bdp', 'wdp', 'feet'];
    expect(names.map((name) => resultAt('/tools/character/?example=argrass', name))).toEqual([
      '25',
      '23',
      '53',
      '24',
      '30',
    ]);
  });
});
