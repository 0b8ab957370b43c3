import { expect, test } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { plainWeapon } from '../../../src/rules/character/auto/equip.ts';
import { actionsInPhase, phaseNumbersOf } from '../../../src/rules/party/phases.ts';
import { pointsForLevel } from '../../../src/rules/skills/advancement.ts';
import { blank, sheetWith } from '../../features/character/support.ts';

// Like the handbook's Sarb, this caster has a saving throw of 10 in Power Channelling: (MAG 12 + level 8) / 2.
const caster = phaseNumbersOf(
  sheetWith({
    attributes: { ...blank.attributes, MAG: 12, DEX: 9, INT: 7 },
    rolls: { movement: 5 },
    bought: { 'power-channelling': 95, 'sonic-disruption': 21, fire: 0, 'laying-of-the-hands': 15 },
  }),
);
const labels = (phase) => actionsInPhase(phase, caster).skills.map(({ label }) => label);

test('a learnt spell waits for Power Channelling, and not for its own saving throw', () => {
  expect(labels(10)).toEqual(['Power Channelling', 'Sonic Disruption']);
  expect(labels(7)).not.toContain('Sonic Disruption');
});

test('an invocation has no phase without Piety, and a defence or an attribute never has one', () => {
  expect(new Set(caster.skills.map(({ subject }) => subject.kind))).toEqual(new Set(['weapon', 'skill', 'spell']));
});

test('a thrown dagger waits for Thrown Weapon, and a broken one for nothing', () => {
  const daggerPhases = (conditions: string[]) =>
    phaseNumbersOf(
      sheetWith({
        attributes: Object.fromEntries(Object.keys(blank.attributes).map((code) => [code, 8])),
        bought: { 'hafted-weapon': pointsForLevel(rulebook.levelCosts.D, 6) },
        weapons: [plainWeapon('dagger')],
        play: { ...blank.play, conditions: conditions.map((name) => ({ name })) },
      }),
    ).skills.flatMap(({ label, number }) => (label.startsWith('Dagger') ? `${label} ${number}` : []));
  // Halfway from an attribute of 8 to level 6 is 7, and to level 0 it is 4.
  expect(daggerPhases([])).toEqual(['Dagger 7', 'Dagger, thrown 4']);
  expect(daggerPhases(['Dagger broken'])).toEqual([]);
});

test('a move comes on the movement number, and a random action on Dexterity', () => {
  expect(actionsInPhase(12, caster)).toEqual({ skills: [], moves: true, randomAction: false });
  expect(actionsInPhase(9, caster)).toEqual({ skills: [], moves: false, randomAction: true });
});

test('a house’s card calls ranges of numbers, for each kind of action apart', () => {
  const card = { number: 4, name: '', text: '', skill: [{ from: 7, to: 9 }], movement: [{ from: 0 }], random: [] };
  const bite = { label: 'Bite', number: 8 };
  const wolf = { skills: [bite, { label: 'Howl', number: 10 }], movement: 14, random: 8 };
  expect(actionsInPhase(card, wolf)).toEqual({ skills: [bite], moves: true, randomAction: false });
  expect(actionsInPhase(card, { skills: [] })).toEqual({ skills: [], moves: false, randomAction: false });
});
