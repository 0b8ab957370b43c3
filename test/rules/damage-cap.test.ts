import { expect, test } from 'vitest';
import { erratumOf } from '../../src/content/catalog/rulings.build.ts';
import { damageValue } from '../../src/content/house/entries/values.build.ts';
import { damageCapModifier } from '../../src/rules/magic/casting.ts';
import { houseDescription } from '../../src/rules/powers/damage-authoring.ts';

const dice = (count: number, plus: number) => ({ count, sides: 6 as const, times: 1, divide: 1, plus });

test('the damage cap counts a rolled DV at its average, rounded down', () => {
  expect(damageCapModifier(dice(1, 0), 3).value).toBe(0);
  expect(damageCapModifier(dice(2, 13), 6)).toMatchObject({
    value: damageCapModifier(dice(0, 20), 6).value,
    text: expect.stringContaining('2d6 + 13, counted as 20, is 14 above'),
  });
});

test('a rolled DV cites that ruling, but only where the cap applies', () => {
  const cited = (dv: string, hasCap: boolean) =>
    houseDescription({ effectDv: damageValue('spell level')(dv) }, hasCap).figures?.[0]?.errata;
  expect(cited('2d6 + 3', true)?.map((id) => erratumOf(id).ruling)).toEqual([expect.stringContaining('its average')]);
  expect([cited('10', true), cited('2d6 + 3', false)]).toEqual([undefined, undefined]);
});
