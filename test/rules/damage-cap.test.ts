import { expect, test } from 'vitest';
import { damageCapModifier } from '../../src/rules/magic/casting.ts';

const dice = (count: number, plus: number) => ({ count, sides: 6 as const, times: 1, divide: 1, plus });

test('the damage cap counts a rolled DV at its average, rounded down', () => {
  expect(damageCapModifier(dice(1, 0), 3).value).toBe(0);
  expect(damageCapModifier(dice(2, 13), 6)).toMatchObject({
    value: damageCapModifier(dice(0, 20), 6).value,
    text: expect.stringContaining('2d6 + 13, counted as 20, is 14 above'),
  });
});
