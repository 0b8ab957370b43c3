import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { READY_MADE } from '../../../src/calculators/character/ready-made.ts';
import { Restoration } from '../../../src/features/backup/restore.ts';
import { writeBackup } from '../../../src/features/backup/write.ts';
import { withAccepted } from '../../../src/features/saved-characters/awards/award.ts';
import { editSaved, openDraft, undoOrRedo } from '../../../src/features/saved-characters/storage/draft.ts';
import { characterReader } from '../../../src/features/saved-characters/storage/file.ts';
import { plainWeapon } from '../../../src/rules/character/auto/equip.ts';
import { withOutfit } from '../../../src/rules/character/changes.ts';
import { belongingsOf, withFewer, withGear, withSold, withWeapon } from '../../../src/rules/character/gear.ts';
import { withPoolChange } from '../../../src/rules/character/play.ts';
import { withStartingMoneyAdjusted } from '../../../src/rules/character/record.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { withWorn } from '../../../src/rules/character/wearing.ts';
import { withPurchases } from '../../../src/rules/shop/shop.ts';
import { emptyBrowser, read } from './browser-storage.ts';
import { blank, withPrices } from './support.ts';

/** Things that no ready-made character starts with, and their prices in the book. */
const GOODS = [
  { id: 'horn', name: 'Horn', cp: 1000 },
  { id: 'blanket-wool', name: 'Blanket, Wool', cp: 140 },
  { id: 'mace', name: 'Mace', cp: 1400, isWeapon: true },
  { id: 'caltrop', name: 'Caltrop', cp: 75, isWeapon: true },
];
const KITE = 2600;

/** A house with other prices, another social standing, a further grant for each deity, and some entries removed. */
function houseOf({ factor, standing, removed }) {
  const book = withPrices(rulebook, factor);
  const kept = (rows) => rows.filter(({ id }) => !removed.includes(id));
  const standings = book.tables['social-standing'].map((row) => ({ ...row, standing: row.standing + standing }));
  return {
    ...book,
    tables: { ...book.tables, 'social-standing': standings },
    shop: { ...book.shop, items: kept(book.shop.items) },
    weapons: kept(book.weapons),
    deities: kept(book.deities).map((deity) => ({
      ...deity,
      skillGrants: [{ ...deity.skillGrants[0], skill: 'piety' }, ...deity.skillGrants],
    })),
  };
}

const act = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const good = fc.constantFrom(...GOODS);
const count = fc.integer({ min: 1, max: 4 });
const cp = fc.nat(500);
const acquire = act('acquire', { good, count, isFound: fc.boolean() });
const acts = fc.oneof(
  acquire,
  acquire,
  act('part', { good, count, cp, how: fc.constantFrom('drop', 'sell', 'return') }),
  act('part', { good, count, cp, how: fc.constant('return') }),
  act('shield'),
  act('undress'),
  act('wear'),
  act('wound', { pool: fc.constantFrom('edp', 'bdp', 'shield'), count }),
  act('award', { cp, count }),
  act('backUp'),
  act('restore'),
  act('undo'),
  act('house', {
    factor: fc.constantFrom(1, 3, 900),
    standing: fc.nat(3),
    removed: fc.subarray([...GOODS.map(({ id }) => id), 'torch', 'quarterstaff', 'durin']),
  }),
);

/** A saved character, and beside it the test's own account: the purse, and what was paid for each thing held. */
function campaign(example) {
  const { store, add } = emptyBrowser();
  vi.stubGlobal('localStorage', store.storage());
  const { id, character: start } = add({ ...blank, ...READY_MADE[example] });
  let [book, factor, awards] = [rulebook, 1, 0];
  let account = { money: { brenna: 51, corvin: 126, hildur: 33, pim: 81 }[example], paid: {} };
  let backup: { text: string; account: typeof account } | undefined;
  const earlier = [];
  const open = () => openDraft(store, id);
  const sheet = () => sheetOf(book, open().character);

  function step(action, next) {
    const before = open().history.undo.length;
    action();
    if (open().history.undo.length > before) earlier.push(account);
    account = next;
  }
  function change(apply, gain = 0, paid = {}) {
    const now = sheet();
    const next = { money: account.money + gain, paid: { ...account.paid, ...paid } };
    step(() => editSaved(store, id, () => withStartingMoneyAdjusted(now, apply(now))), next);
  }
  const buying = (ware, quantity) => (character) => ({
    ...character,
    basket: withPurchases(character.basket, [{ ware, quantity }]),
  });

  const play = {
    acquire({ good, count, isFound }) {
      if (!book.shop.items.some((item) => item.id === good.id)) return;
      const each = isFound ? 0 : good.cp * factor;
      const arming = (character) => withWeapon(character, { ...plainWeapon(good.id), quantity: count });
      const paid = [...(account.paid[good.id] ?? []), ...Array(count).fill(each)].sort((a, b) => a - b);
      const add = good.isWeapon ? arming : buying(good.id, count);
      change((now) => withGear(now, add, { isFound }), -each * count, { [good.id]: paid });
    },
    part({ good, count: wanted, cp, how }) {
      const held = belongingsOf(sheet()).find(({ name }) => name === good.name);
      const paid = account.paid[good.id] ?? [];
      expect(held?.quantity ?? 0).toBe(book.shop.items.some((item) => item.id === good.id) ? paid.length : 0);
      if (!held) return;
      const count = Math.min(wanted, paid.length);
      const cheapestGone = { [good.id]: paid.slice(count) };
      if (how === 'drop') return change((now) => withFewer(now, held, count), 0, cheapestGone);
      if (how === 'sell') return change((now) => withSold(now, held, count, cp), cp, cheapestGone);
      const refund = paid.slice(-count).reduce((total, each) => total + each);
      change((now) => withFewer(now, held, count, 'returned'), refund, { [good.id]: paid.slice(0, -count) });
    },
    shield: () => change(({ character }) => buying('shield-kite-metal', 1)(character), -KITE * factor),
    undress: () => change(({ character }) => withOutfit(character, blank.outfit)),
    wear() {
      const at = sheet().character.receipts.findLastIndex(({ stowed }) => stowed);
      if (at >= 0) change(({ character }) => withWorn(book, character, character.receipts[at]));
    },
    wound: ({ pool, count }) => change((now) => withPoolChange(now, pool, -count)),
    award({ cp, count }) {
      const award = { id: `award${awards++}`, cp, points: count, items: [{ name: 'Ruby', quantity: count }] };
      change(({ character }) => withAccepted(book, character, award), cp);
    },
    backUp() {
      backup = { text: writeBackup(store, new Date(0)), account };
    },
    restore() {
      if (!backup) return;
      const restoration = new Restoration(store, book, backup.text);
      expect(restoration.outcome.problems).toEqual([]);
      step(() => restoration.outcome.differences.map(({ take }) => restoration.choose(take)), backup.account);
    },
    undo() {
      undoOrRedo(store, open(), 'undo');
      account = earlier.pop() ?? account;
    },
    house(house) {
      [book, factor] = [houseOf(house), house.factor];
      store.read = characterReader(book);
    },
  };
  return { start, play, open, money: () => [sheet().funds.left, account.money] };
}

/** An entry that a site lacks moves to the end of its list. */
function inOrder(character) {
  const sorted = (lines) => lines.map((line) => JSON.stringify(line)).sort();
  return { ...character, basket: sorted(character.basket), weapons: sorted(character.weapons) };
}

afterEach(() => vi.unstubAllGlobals());

it('in any campaign, money changes only by a recorded act, and undoing everything gives back the start', () => {
  const campaigns = fc.array(acts, { minLength: 10, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(READY_MADE)), campaigns, (example, all) => {
      const { start, play, open, money } = campaign(example);
      function check({ kind, ...fields }) {
        play[kind](fields);
        const [onSheet, expected] = money();
        expect(onSheet, kind).toBe(expected);
      }
      all.forEach(check);
      while (open().history.undo.length > 0) check({ kind: 'undo' });
      expect(inOrder(read(open().history.text))).toEqual(inOrder(start));
    }),
    { numRuns: 25 },
  );
}, 60_000);
