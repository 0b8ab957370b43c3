import { describe, expect, test } from 'vitest';
import { negativePower } from '../../../src/calculators/negative-power/definition.ts';
import { powerTransfer } from '../../../src/calculators/power-transfer/definition.ts';
import { spellLevel } from '../../../src/calculators/spell-level/model.ts';
import { guide } from '../../../src/content/books.build.ts';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { guildRank } from '../../../src/rules/magic/rank.ts';
import { sourceMaximum } from '../../../src/rules/magic/source.ts';
import { ranksOf } from '../../../src/rules/magic/tables.ts';
import { expectSoundOnAnyQuery } from '../../calculators/support.ts';

const overdraw = (query: string) => negativePower(readQuery(query), guide['negative-power']).outputs;
const lend = (query: string) => powerTransfer(readQuery(query), guide['power-transfer']);

test.each([
  ['level=15', '15'],
  ['level=15&range=2&area=2', '30'],
  ['level=10&duration=4', '25'],
  ['level=1&range=2', '2'],
])('the effective level of %s is %s, added up and rounded once', (query, level) => {
  expect(spellLevel(readQuery(query)).outputs['effective-level']).toBe(level);
});

test('a rank holds up to the end of its row', () => {
  const highest = (level: number) => guildRank(ranksOf(guide.ranks), level).value?.maxLevel;
  expect([0, 1, 2, 120, 121, 150, 151].map(highest)).toEqual([undefined, 10, 15, 375, 400, 400, null]);
});

test('a source grows above Power Channelling 10, but a rod does not', () => {
  expect([1, 10, 14].map((level) => sourceMaximum(level).value)).toEqual([700, 700, 720]);
  expect([sourceMaximum(50, 'near').value, sourceMaximum(50, 'far').value]).toEqual([2000, 600]);
});

describe('negative power', () => {
  test('saves by the row', () => {
    expect([1, 30, 31, 160, 161, 5000].map((deficit) => +overdraw(`deficit=${deficit}`).target)).toEqual([
      11, 11, 10, 3, 2, 2,
    ]);
  });
});

describe('a transfer', () => {
  test('moves whole groups of 35', () => {
    expect(lend('extra=36').outputs).toEqual({
      target: '10',
      chance: '92%',
      wdp: '1d6 − 1',
      lent: '70',
      seconds: '60',
    });
  });

  test('warns above 350 points', () => {
    expect(lend('extra=350').warnings).toEqual([]);
    expect(lend('extra=351')).toMatchObject({
      outputs: { target: '2' },
      warnings: [{ text: expect.stringContaining('350') }],
    });
  });
});

test('the tools answer any query', () => {
  expectSoundOnAnyQuery(spellLevel);
  expectSoundOnAnyQuery((read) => powerTransfer(read, guide['power-transfer']));
});
