import { expect, test } from 'vitest';
import { drawMagic, powerPaid } from '../../../src/rules/cards/magic.ts';
import { seeded } from '../../../src/rules/character/auto/choices.ts';
import { SOURCE_POINTS } from '../../../src/rules/magic/source.ts';
import { starter } from './starter.ts';

function castingsInDay(level, primaryColour, random) {
  let count = -1;
  for (let left = SOURCE_POINTS; left >= 0; count++)
    left -= powerPaid(drawMagic(starter.magic, { channelling: 0, primaryColour }, random).value, level).value.points;
  return count;
}

// docs/house-decks.md gives these figures.
test('a full source pays for a day of small spells, or a few great ones, with the starter cards', () => {
  const medians = [5, 20, 60].map((level) =>
    [false, true].map((isPrimary) => {
      const days = Array.from({ length: 201 }, (_, seed) => castingsInDay(level, isPrimary, seeded(seed)));
      return days.sort((a, b) => a - b)[100];
    }),
  );
  expect(medians).toEqual([
    [29, 48],
    [9, 17],
    [3, 6],
  ]);
});
