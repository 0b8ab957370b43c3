import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { characterReader, writeCharacter } from '../../../src/features/saved-characters/storage/file.ts';
import { withAward } from '../../../src/rules/character/changes.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';

const { character: plain } = JSON.parse(readFileSync(new URL('version-3.json', import.meta.url), 'utf8'));
const read = characterReader(rulebook);
const stored = (character) => JSON.parse(writeCharacter(character)).character;
const [, weapon] = plain.weapons;

const character = {
  ...plain,
  deity: 'hesk',
  picks: { ...plain.picks, occupation: 'ferrying' },
  bought: { ...plain.bought, 'ember-dart': 12 },
  weapons: [...plain.weapons, { ...weapon, weapon: 'boat-hook' }],
  basket: [...plain.basket, { ware: 'cork-vest', quantity: 2 }, { ware: 'torch', quantity: 1, grade: 'good' }],
  play: { ...plain.play, improved: { ...plain.play.improved, 'ember-dart': 3 } },
};
const opened = read(writeCharacter(character));

it('names each entry that the site lacks, or has in another form', () => {
  expect(opened.absent?.ids).toEqual(['hesk', 'ember-dart', 'ferrying', 'boat-hook', 'cork-vest', 'torch']);
  expect(read(writeCharacter(plain))).not.toHaveProperty('absent');
});

it('keeps those entries through an edit and an export', () => {
  const edited = read(writeCharacter(withAward(opened, 5)));
  expect(stored(edited)).toEqual(withAward(character, 5));
});

it('leaves the points spent on them spent', () => {
  const [before, after] = [sheetOf(rulebook, plain).skills, sheetOf(rulebook, opened).skills];
  expect([after.budget.spent - before.budget.spent, after.earned.spent - before.earned.spent]).toEqual([12, 3]);
});

it('gives up an absent deity for one that is chosen', () => {
  expect(stored({ ...opened, deity: 'aflay' }).deity).toBe('aflay');
});
