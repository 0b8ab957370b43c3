import { expect, test } from 'vitest';
import { d6 } from '../../src/rules/dice/dice.ts';
import { D66 } from '../../src/rules/dice/faces.ts';
import { feetIn, hoursIn, phasesIn, rolledIn } from '../../src/rules/typed.ts';

test.each([
  ['1 turn', '60 phases'],
  ['1 turn', '1 minute'],
  ['1 hour', '60 turns'],
  ['An Hour', '1+hour'],
  ['1.1 hours', '66turns'],
  ['1 week', '168 h'],
  ['2 days', '48-hours'],
  ['1 hour 30 minutes', '90 turns'],
  ['1h30m', '1½ hours'],
  ['1 day, 2 hrs and 5 min.', '1565 turns'],
  ['half an hour', '0,5 h'],
  ['1 month', '30 days'],
  ['a year', '12 months'],
])('%s is as long as %s', (first, second) => {
  expect(phasesIn(first)).toBeGreaterThan(0);
  expect(phasesIn(first)).toBe(phasesIn(second));
});

test('a span is counted in phases', () => {
  expect(['0 turns', '3 phases', '10 turns'].map(phasesIn)).toEqual([0, 3, 600]);
});

test.each(['', '10', 'turns', '-1 hour', '2d6 turns', '3 answers', '1 hour of dream', 'permanent', 'as'])(
  '“%s” is no span of time',
  (text) => expect(phasesIn(text)).toBeUndefined(),
);

test.each([
  ['200', 200],
  ['200 ft', 200],
  ['200ft.', 200],
  ['200’', 200],
  ['２００ Feet', 200],
  ['1,000 feet', 1000],
  ['1 000 feet', 1000],
  ['12.5 feet', 13],
  ['30 yards', 90],
  ['0.5 mile', 2640],
  ['0.125 miles', 660],
  ['1/4 mile', 1320],
  ['1 1/2 miles', 7920],
  ['a mile and 20 feet', 5300],
])('%s is %i feet', (text, feet) => expect(feetIn(text)).toBe(feet));

test.each([
  '',
  'far',
  '-5',
  '-5 ft',
  '2.5',
  '200 m',
  '1.2.3 ft',
  '. ft',
  '1/0 mile',
  '10 20 ft',
  '5 ft tall',
  '1 hour',
])('“%s” is no distance', (text) => expect(feetIn(text)).toBeUndefined());

test('a field of hours takes a bare number or a span', () => {
  expect(['8', '8 h', '1 day', '120 minutes', 'long'].map(hoursIn)).toEqual([8, 8, 24, 2, undefined]);
});

test('dice are typed as a total or as every face', () => {
  const read = (dice, texts) => texts.map((text) => rolledIn(text, dice));
  expect(read(d6(2), ['7', '3 + 4', '3+4', '3, 4', '3 4', '3 and 4', '３＋４'])).toEqual(Array(7).fill(7));
  expect(read(d6(3), ['6 6 1', '13'])).toEqual([13, 13]);
  expect(read(D66, ['34', '3 4', '37'])).toEqual([34, 34, undefined]);
  expect(read(d6(2), ['', '1', '34', '7 + 1', '3 +', '1 1 1', '2.5', '-4']).filter(Boolean)).toEqual([]);
});
