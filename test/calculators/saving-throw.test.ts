import { expect, test } from 'vitest';
import { savingThrow } from '../../src/calculators/saving-throw/model.ts';
import { readQuery } from '../../src/lib/query/reader.ts';
import { consequencesOf } from '../../src/rules/powers/consequences.ts';
import { expectSoundOnAnyQuery } from './support.ts';

const rollOf = (query: string) => savingThrow(readQuery(query));

test('only a skill is capped at 11', () => {
  expect(rollOf('target=10&modifier=2').outputs).toEqual({ target: '12', chance: '100%' });
  expect(rollOf('target=10&modifier=2&use=skill').outputs).toEqual({ target: '11', chance: '97%' });
});

test.each([
  ['attribute', 2, []],
  ['defence', 12, []],
  ['block', 5, ['shield']],
  ['block', 9, []],
  ['skill', 5, []],
  ['skill', 12, ['points']],
  ['untrained', 5, ['points']],
  ['untrained', 12, []],
])('use=%s, with a roll of %i against 7, changes %j', (use, rolled, changed) => {
  expect(consequencesOf(rollOf(`use=${use}`).attempt, rolled).items.map(({ cost }) => cost.account)).toEqual(changed);
});

test('any query gives a whole result', () => {
  expectSoundOnAnyQuery((read) => savingThrow(read));
});
