import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { blankCharacter, type Character } from '../../../src/rules/character/character.ts';
import { recorded } from '../../../src/rules/character/record.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';

export const blank = blankCharacter(rulebook);

export const sheetWith = (changes: Partial<Character>) => sheetOf(rulebook, { ...blank, ...changes });
export const flagsWith = (changes: Partial<Character>) => sheetWith(changes).violations.map(({ id }) => id);
export const scores = (changes: Partial<Character['attributes']>) => ({ ...blank.attributes, ...changes });
export const play = (changes: Partial<Character['play']>) => ({ ...blank.play, ...changes });

/** What Ilsa or Bren of version 1 should be once read. Their prices are left to the tests of their money. */
export function migrated(old, identity: string | null) {
  const keys = { 'scanellum:1': 'scanellum:succour', 'scanellum:2': 'scanellum:astronomy' };
  return recorded(rulebook, {
    ...old,
    identity,
    rolls: Object.fromEntries(Object.entries(old.rolls).map(([key, roll]) => [keys[key] ?? key, roll])),
    receipts: [],
    play: { ...old.play, loot: [], conditions: [], acceptedAwards: [] },
  });
}

/** The rulebook of a house that multiplies every price. */
export function withPrices(book, factor: number) {
  const { shop, weapons, armourTables } = book;
  const times = (rows, key = 'cp') => rows.map((row) => ({ ...row, [key]: row[key] && row[key] * factor }));
  return {
    ...book,
    shop: { ...shop, items: shop.items.map((item) => ({ ...item, price: times([item.price])[0] })) },
    weapons: times(weapons),
    armourTables: {
      ...armourTables,
      garments: times(armourTables.garments),
      shields: times(armourTables.shields),
      materials: times(armourTables.materials, 'costPerEnc'),
    },
  };
}
