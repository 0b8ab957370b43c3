import { expect, test } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { READY_MADE } from '../../../src/calculators/character/ready-made.ts';
import { withBasketBought } from '../../../src/rules/character/buying.ts';
import { readyWares } from '../../../src/rules/character/gear.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { billFor } from '../../../src/rules/shop/bill.ts';
import { readPurchase } from '../../../src/rules/shop/shop.ts';
import { sheetWith } from '../../features/character/support.ts';

const corvin = sheetWith(READY_MADE.corvin);
const basketOf = (text: string) => text.split(',').map((line) => readPurchase(rulebook.shop, line));
const after = (text: string, sheet = corvin) => sheetOf(rulebook, withBasketBought(sheet, basketOf(text)));

test.each([
  ...readyWares(rulebook).map(({ id }) => `${id}:2`),
  'torch:3:1,torch:2,cloak:1:good,holy-water:2:45',
  'mace:1:superior:silver:dv2,quarterstaff:1:7,dagger:2:99',
])('%s costs the character what the shop says', (text) => {
  expect(corvin.funds.left - after(text).funds.left).toBe(billFor(rulebook.shop, basketOf(text)).value.total.least);
});

test('a weapon is wielded with its make', () => {
  const { make } = after('mace:1:superior:silver').weapons.find(({ weapon }) => weapon.id === 'mace');
  expect(make).toEqual({ quality: 'superior', silver: true, metal: 0 });
});

test('armour that is made to measure is refused by name', () => {
  const { id, name } = rulebook.shop.items.find(({ price }) => price.unit === 'Enc');
  expect(() => after(`torch,${id}`)).toThrow(`${name} is made to measure`);
});

const staffOf = ({ weapons: [{ grip, damage }] }) => [grip, damage.find(({ attack }) => attack === 'hack').dv];

test('a staff is held in two hands until a sound shield or a second weapon takes one, or the player says so', () => {
  const { weapons, play } = corvin.character;
  expect(staffOf(corvin)).toEqual(['two', 5]);
  const shielded = after(rulebook.armourTables.shields.find(({ id }) => id === 'round-wood').ware);
  const withShield = { ...shielded.character, outfit: { ...shielded.character.outfit, shield: 'round-wood' } };
  expect(staffOf(sheetWith(withShield))).toEqual(['one', 2]);
  expect(staffOf(sheetWith({ ...withShield, play: { ...play, lost: { ...play.lost, shield: 999 } } }))[0]).toBe('two');
  const gripped = (...held) => staffOf(sheetWith({ ...corvin.character, weapons: held }))[0];
  expect(gripped({ ...weapons[0], grip: 'one' })).toBe('one');
  expect(gripped(weapons[0], { ...weapons[0], weapon: 'dagger', grip: 'off' })).toBe('one');
});
