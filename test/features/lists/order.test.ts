import { expect, test } from 'vitest';
import { kindOf } from '../../../src/content/catalog/kinds.build.ts';
import { meanOf, statText } from '../../../src/content/catalog/stats.build.ts';
import { compareCells } from '../../../src/lib/sorting.ts';

const [spells, weapons] = ['guide/spells', 'guide/weapons'].map(kindOf);

function sortedTexts(kind, label) {
  const stats = kind.entries.flatMap((entry) => entry.stats.filter((stat) => stat.label === label));
  const key = (stat) => stat.order ?? statText(stat);
  return [...new Set(stats.sort((a, b) => compareCells(key(a), key(b))).map(statText))];
}

test('figures sort by value, then words, then blanks, both ways', () => {
  const cells = ['–', '+2', 'any level', '−10', '100', '−3', '0', '25'];
  expect(cells.toSorted(compareCells)).toEqual(['−10', '−3', '0', '+2', '25', '100', 'any level', '–']);
  expect(cells.toSorted((a, b) => compareCells(a, b, -1))).toEqual([
    '100',
    '25',
    '+2',
    '0',
    '−3',
    '−10',
    'any level',
    '–',
  ]);
});

test('ranges run from nothing to no limit', () => {
  const wanted = [
    'zero',
    'self',
    'touch',
    '3 feet',
    '200 feet',
    '1 mile per skill level',
    'line of sight',
    'unlimited',
  ];
  expect(sortedTexts(spells, 'Range').filter((text) => wanted.includes(text))).toEqual(wanted);
});

test('durations run from an instant to for ever', () => {
  const wanted = [
    'instantaneous',
    '3d6 phases',
    'half a turn per skill level',
    '2 turns',
    '1d6 x 10 turns',
    '1d6 hours',
    '1d6 days',
    'until destroyed',
    'permanent',
    'special',
  ];
  expect(sortedTexts(spells, 'Duration').filter((text) => wanted.includes(text))).toEqual(wanted);
});

test('missiles run from the weakest', () => {
  expect(sortedTexts(weapons, 'Missile DV').slice(-5)).toEqual(['STR −1', 'STR +0', 'STR +1', '10', '15']);
});

test('dice count at their mean', () => {
  const costs = ['2d6', '1d6 + 5', 'd66 X 3', '1d6 / 2 plus 1 per 5 words', '100+', 'special'];
  expect(costs.map(meanOf)).toEqual([7, 8.5, 115.5, 2.75, 100, Number.NaN]);
});
