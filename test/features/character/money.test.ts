import { describe, expect, it } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { examplesFor } from '../../../src/calculators/character/examples.build.ts';
import { READY_MADE } from '../../../src/calculators/character/ready-made.ts';
import { edit } from '../../../src/features/saved-characters/storage/draft.ts';
import { characterReader, writeCharacter } from '../../../src/features/saved-characters/storage/file.ts';
import { LIMITS } from '../../../src/features/saved-characters/storage/limits.ts';
import { seeded } from '../../../src/rules/character/auto/choices.ts';
import { plainWeapon } from '../../../src/rules/character/auto/equip.ts';
import { completeCharacter } from '../../../src/rules/character/auto/random-character.ts';
import { withCondition, withOutfit } from '../../../src/rules/character/changes.ts';
import {
  belongingsOf,
  canReturn,
  withFewer,
  withGear,
  withSold,
  withWeapon,
} from '../../../src/rules/character/gear.ts';
import { poolsOf, withPoolChange } from '../../../src/rules/character/play.ts';
import { withStartingMoneyAdjusted } from '../../../src/rules/character/record.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { withNewArmourWorn, withWorn } from '../../../src/rules/character/wearing.ts';
import { usableChecks } from '../../../src/rules/party/combatant.ts';
import { withPurchases } from '../../../src/rules/shop/shop.ts';
import { emptyBrowser, set } from './browser-storage.ts';
import { blank, scores, withPrices } from './support.ts';

/** The sheet of a character that is saved, and then opened on a site with these tables. */
const saved = (character, book = rulebook) => sheetOf(book, characterReader(book)(writeCharacter(character)));
const buying =
  (ware, quantity = 1) =>
  (character) => ({
    ...character,
    basket: withPurchases(character.basket, [{ ware, quantity }]),
  });
const arming = (weapon, quantity?) => (character) => withWeapon(character, { ...plainWeapon(weapon), quantity });
const held = (sheet, name: RegExp) => belongingsOf(sheet).find((each) => name.test(each.name));
const hits = (sheet) => poolsOf(sheet).find(({ id }) => id === 'shield')?.now;
const withShield = ({ character }, shield) => withOutfit(character, { ...character.outfit, shield });

const corvin = saved({ ...blank, ...READY_MADE.corvin });
/** Has 2,000 cp and nothing else. */
const rich = saved({ ...blank, rolls: { wealth: 18, 'free:moving-in-armour': 66 } });
const dear = withPrices(rulebook, 900);

describe('a later change to the tables', () => {
  it('leaves money alone, and prices only what is bought after it', () => {
    const later = saved(corvin.character, dear);
    expect([corvin.funds.left, later.funds.left]).toEqual([126, 126]);
    const bought = saved(buying('torch')(later.character), dear);
    expect([bought.funds.left, held(bought, /Torch/).quantity]).toEqual([126 - 900, 6]);
  });

  it('neither bills nor refunds what was bought or found, when its entry goes and comes back', () => {
    const found = withGear(corvin, arming('mace'), { isFound: true });
    const shop = { ...rulebook.shop, items: rulebook.shop.items.filter(({ id }) => id !== 'torch') };
    const without = { ...rulebook, shop, weapons: rulebook.weapons.filter(({ id }) => id !== 'mace') };
    const away = saved(found, without);
    expect(away.character.absent.ids).toEqual(['mace', 'torch']);
    const { absent: _absent, ...removed } = away.character;
    const sheets = [saved(found, dear), away, saved(away.character, dear), saved(removed, without)];
    expect(sheets.map(({ funds }) => funds.left)).toEqual([126, 126, 126, 126]);
  });

  it('leaves the starting money, which still follows the player’s own changes', () => {
    const rows = rulebook.tables['social-standing'].map((row) => ({ ...row, standing: row.standing + 5 }));
    const later = saved(rich.character, { ...rulebook, tables: { ...rulebook.tables, 'social-standing': rows } });
    const after = (changes) => saved(withStartingMoneyAdjusted(later, { ...later.character, ...changes }), later.book);
    expect([later.funds.startingByRules, later.funds.left]).toEqual([2500, 2000]);
    expect([after({ name: 'Bo' }), after({ rolls: { wealth: 20 } })].map(({ funds }) => funds.left)).toEqual([
      2000, 2200,
    ]);
    expect(after({ rolls: {} }).character).not.toHaveProperty('startingMoney');
  });

  it('keeps a deity’s roll with its skill, when a grant is added above it', () => {
    const deities = rulebook.deities.map((deity) => ({
      ...deity,
      skillGrants: [{ ...deity.skillGrants[0], skill: 'tracking' }, ...deity.skillGrants],
    }));
    const points = ({ skills }) => ['astronomy', 'weather-watching', 'tracking'].map((id) => skills.line(id).rolled);
    expect(points(corvin).slice(0, 2)).toEqual([34, 2]);
    expect(points(saved(corvin.character, { ...rulebook, deities }))).toEqual(points(corvin));
  });

  it('keeps a weapon that can no longer be held as it was', () => {
    const armed = saved({ ...rich.character, weapons: [{ ...plainWeapon('mace'), grip: 'off' }] });
    const weapons = rulebook.weapons.map((each) => ({ ...each, melee: each.melee && { ...each.melee, hands: '2H' } }));
    const later = saved(armed.character, { ...rulebook, weapons });
    expect([later.weapons[0].weapon.id, later.weapons[0].grip, later.funds.left]).toEqual(['mace', 'two', 600]);
  });

  it('does not charge again for a weapon that version 2 hid and refunded', () => {
    const weapons = rulebook.weapons.map((each) => ({ ...each, melee: each.melee && { ...each.melee, hands: '2H' } }));
    const book = { ...rulebook, weapons };
    const file = JSON.parse(writeCharacter(rich.character));
    const { receipts: _receipts, startingMoney: _startingMoney, ...character } = file.character;
    const old = (...grips) =>
      JSON.stringify({
        ...file,
        version: 2,
        character: { ...character, weapons: grips.map((grip) => ({ ...plainWeapon('dagger'), grip })) },
      });
    const opened = sheetOf(book, characterReader(book)(old('one', 'two')));
    expect(belongingsOf(opened)).toHaveLength(2);
    const sheets = [opened, saved(opened.character, book), saved(opened.character)];
    expect(sheets.map(({ funds }) => funds.left)).toEqual([1800, 1800, 1800]);
    expect(sheetOf(rulebook, characterReader(rulebook)(old('one', 'off'))).funds.left).toBe(1600);
  });

  it.each(Object.keys(READY_MADE))('leaves the ready-made %s the money that the handbook’s prices leave', (slug) => {
    const moneyOn = (book) => saved({ ...blank, ...examplesFor(book)[slug] }, book).funds.left;
    const { left } = saved({ ...blank, ...READY_MADE[slug] }).funds;
    expect([moneyOn(rulebook), moneyOn(dear)]).toEqual([left, left]);
  });
});

describe('money comes back', () => {
  const daggers = saved(withGear(saved(arming('dagger', 2)(rich.character)), arming('dagger'), { isFound: true }));
  const left = (character) => saved(character, dear).funds.left;

  it('for a return, as much as was paid, and for a sale, as much as was agreed', () => {
    const three = held(daggers, /Dagger/);
    const later = saved(daggers.character, dear);
    expect([1, 2, 3].map((count) => left(withFewer(later, three, count, 'returned')))).toEqual([1800, 2000, 2000]);
    expect([left(withSold(later, three, 2, 70)), left(withFewer(later, three, 3))]).toEqual([1670, 1600]);
  });

  it('not for what was found, nor for what a change merely leaves out', () => {
    const found = saved(withGear(rich, arming('sword-long'), { isFound: true }));
    expect(canReturn(held(found, /Sword/))).toBe(false);
    expect(left(withGear(found, set({ weapons: [] }), { gone: 'returned' }))).toBe(2000);
    const dropped = saved({ ...daggers.character, weapons: [] });
    expect([dropped.funds.left, saved(arming('dagger')(dropped.character)).funds.left]).toEqual([1600, 1400]);
  });

  it('not for a number that is typed on the way to a larger one', () => {
    const { store, add } = emptyBrowser();
    let draft = add(withGear(rich, buying('torch', 5), { isFound: true }));
    const field = {};
    for (const quantity of [1, 12])
      draft = edit(store, draft, set({ basket: [{ ware: 'torch', quantity }] }), field).draft;
    expect(left(draft.character)).toBe(2000 - 7);
  });
});

describe('a shield', () => {
  const bought = (sheet) =>
    saved(withNewArmourWorn(saved(buying('shield-round-wood')(sheet.character)), 'shield:round-wood'));
  const inUse = bought(rich);
  const destroyed = saved(withPoolChange(inUse, 'shield', -15));

  it('from the price list is in use at once, for one price', () => {
    expect([hits(inUse), inUse.funds.left, belongingsOf(inUse)]).toEqual([15, 1800, []]);
    const again = saved(withShield(saved(withShield(inUse, null)), 'round-wood'));
    expect([hits(again), again.funds.left]).toEqual([15, 1800]);
  });

  it('that is destroyed is not refunded by taking it off, nor mended by putting it on', () => {
    const off = saved(withGear(destroyed, () => withShield(destroyed, null), { gone: 'returned' }));
    const stowed = held(off, /Shield/);
    expect([off.funds.left, stowed.name, canReturn(stowed)]).toEqual([1800, 'Shield, round (wood), destroyed', false]);
    const on = saved(withShield(off, 'round-wood'));
    expect([hits(on), on.funds.left]).toEqual([0, 1800]);
  });

  it('replaces a destroyed one, and each keeps its own damage', () => {
    const second = saved(withPoolChange(bought(destroyed), 'shield', -4));
    const swapped = saved(withWorn(rulebook, second.character, held(second, /destroyed/).receipts[0]));
    expect([hits(second), hits(swapped), swapped.funds.left]).toEqual([11, 0, 1600]);
    expect(belongingsOf(swapped).map(({ name }) => name)).toEqual(['Shield, round (wood), 11 of 15 hits']);
  });

  it('of metal is only carried by a caster', () => {
    const carried = saved(withNewArmourWorn(saved(buying('buckler-metal')(corvin.character)), 'shield:buckler'));
    expect([hits(carried), held(carried, /buckler/).list]).toEqual([undefined, 'receipts']);
  });
});

it('any armour that is taken off can be put on again for nothing', () => {
  const layers = ['head', 'chest'].map((slot) => ({ slot, material: 'leather' }));
  const garments = [{ garment: 'mitten-chainmail', side: null }];
  const dressed = saved(withOutfit(rich.character, { layers, garments, helmet: 'coif', shield: 'round-wood' }));
  let sheet = saved(withOutfit(dressed.character, blank.outfit), dear);
  expect(belongingsOf(sheet)).toHaveLength(4);
  for (let count = 0; count < 5; count++)
    sheet = saved(withWorn(dear, sheet.character, belongingsOf(sheet)[0].receipts[0]), dear);
  const summary = (of) => [
    of.funds.left,
    of.armour.value.total.encumbrance,
    of.character.outfit.helmet,
    belongingsOf(of),
  ];
  expect(summary(sheet)).toEqual(summary(dressed));
  expect(dressed.funds.spent).toBe(dressed.armour.value.cost);
});

it('sixty caltrops are one row, which one broken caltrop does not take out of a fight', () => {
  const sheet = saved(withCondition(arming('caltrop', 48)(arming('caltrop', 12)(rich.character)), 'Caltrop broken'));
  expect(
    usableChecks(sheet)
      .flatMap(({ kind, weapon }) => (kind === 'weapon' ? weapon : []))
      .map(({ weapon, quantity }) => [weapon.id, quantity]),
  ).toEqual([
    ['caltrop', 60],
    ['punch', 1],
    ['kick', 1],
  ]);
  expect(sheet.funds.spent).toBe(60 * 75);
});

it('one kind of weapon too many is refused with the limit', () => {
  const { store, add } = emptyBrowser();
  const weapons = Array(LIMITS.weapons + 1).fill(plainWeapon('dagger'));
  expect(edit(store, add(blank), set({ weapons })).problem).toMatch(/holds at most 50 kinds of weapon/);
});

it('a hundred purchases can all be undone', () => {
  const { store, add } = emptyBrowser();
  let draft = add(corvin.character);
  for (let count = 0; count < LIMITS.historySteps; count++) draft = edit(store, draft, buying('torch')).draft;
  expect(draft.history.undo).toHaveLength(LIMITS.historySteps);
});

it('finishing a character spends the money that its final standing gives', () => {
  const begun = saved({ ...blank, livelihood: 'cleric', attributes: scores({ EDC: 2 }), rolls: { wealth: 9 } });
  for (let seed = 0; seed < 3; seed++) {
    const { funds, character } = saved(completeCharacter(begun, seeded(seed)));
    expect(character.startingMoney).toBe(funds.startingByRules);
    expect(character.startingMoney).not.toBe(begun.character.startingMoney);
    expect(funds.left).toBeGreaterThanOrEqual(0);
  }
});
