import fc from 'fast-check';
import { expect, test } from 'vitest';
import { manaTables } from '../../../src/calculators/mana/definition.build.ts';
import { Restoration } from '../../../src/features/backup/restore.ts';
import { writeBackup } from '../../../src/features/backup/write.ts';
import { readCaster, writeCaster } from '../../../src/features/caster/format.ts';
import { activateCaster } from '../../../src/features/caster/store.ts';
import { listSaved, moveToBin, saveText } from '../../../src/features/saved-characters/storage/characters.ts';
import { editSaved, openDraft, undoOrRedo } from '../../../src/features/saved-characters/storage/draft.ts';
import { cast, rested, skillIn, withMaximum } from '../../../src/rules/supplement/caster.ts';
import { daysToRecover } from '../../../src/rules/supplement/mana.ts';
import { browser, emptyBrowser, read } from '../character/browser-storage.ts';
import file from './version-1.json' with { type: 'json' };

const text = JSON.stringify(file);
const ysolde = readCaster(text);
const { die } = manaTables();
const castersOf = ({ store }) => ({ storage: store.storage, read: readCaster });

test('a file of version 1 opens whole, with a spell that this site lacks', () => {
  expect(ysolde).toEqual(file.caster);
  expect(writeCaster(ysolde)).toBe(text);
});

test.each([
  [{ ...file, version: 2 }, 'version 2'],
  [{ ...file, format: 'guidepost-character' }, 'not a Guidepost caster'],
  [{ ...file, caster: { ...file.caster, mana: -1 } }, 'damaged at caster.mana'],
  [{ ...file, caster: { ...file.caster, spells: { fireball: 'two' } } }, 'damaged at caster.spells.fireball'],
])('a bad file is refused with its cause (%#)', (bad, cause) => {
  expect(() => readCaster(JSON.stringify(bad))).toThrow(cause);
});

test('a spell’s skill rises with its sphere', () => {
  const fireball = { id: 'fireball', sphere: 'Elemental', level: 3 };
  const at = (elemental) => skillIn({ ...ysolde, spheres: { elemental } }, fireball);
  expect([at(3), at(5), at(6)]).toEqual([undefined, 4, 5]);
  expect(skillIn(ysolde, { ...fireball, id: 'ravine' })).toBeUndefined();
});

test.each([
  [5, [], { mana: 4, maximum: 12 }, false],
  [11, [3, 6], { mana: 0, maximum: 12 }, false],
  [11, [2, 6], { mana: 0, maximum: 12 }, true],
  [12, [1, 1, 4], { mana: 0, maximum: 10 }, true],
])('casting for %i mana from 9, with the dice %j', (cost, faces, caster, isWasted) => {
  expect(cast(ysolde, cost, faces, die)).toMatchObject({ caster, isWasted });
});

test('rest restores half of what is missing, and fills the pool in the days that the panel gives', () => {
  expect(rested({ ...ysolde, mana: 5 }).mana).toBe(9);
  expect(rested({ ...ysolde, mana: 15 }).mana).toBe(15);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 999 }), (maximum) => {
      let days = 0;
      for (let caster = { ...ysolde, maximum, mana: 0 }; caster.mana !== maximum; caster = rested(caster)) days++;
      return days === daysToRecover(maximum).value;
    }),
    { seed: 1 },
  );
});

test('new maximum mana starts empty', () => {
  expect([withMaximum(ysolde, 15).mana, withMaximum(ysolde, 6).mana]).toEqual([9, 6]);
});

test('casters have the history and the bin of characters, in lists of their own', () => {
  const device = browser();
  const casters = castersOf(device);
  saveText(casters, 'y', text, 1);
  editSaved(casters, 'y', rested, 'Rested');
  expect(openDraft(casters, 'y').character.mana).toBe(11);
  expect(undoOrRedo(casters, openDraft(casters, 'y'), 'undo').draft.character).toEqual(ysolde);
  moveToBin(casters, 'y', false);
  expect([listSaved(casters).length, listSaved(casters, 'bin').length]).toEqual([0, 1]);
  expect([device.names(), device.names('bin')]).toEqual([['Ilsa'], []]);
  expect(() => read(text)).toThrow('not a Guidepost character');
});

test('a backup carries casters and which is active, and asks before it replaces one', () => {
  const [phone, laptop] = [emptyBrowser(), emptyBrowser()];
  saveText(castersOf(phone), 'y', text, 1);
  activateCaster('y', phone.store);
  const restore = () => new Restoration(laptop.store, undefined, writeBackup(phone.store, new Date())).outcome;
  expect(restore().said).toEqual(['Restored 1 caster.']);
  expect(laptop.items.get('guidepost:active-caster')).toBe('{"id":"y"}');

  editSaved(castersOf(phone), 'y', rested);
  const [difference] = restore().differences;
  expect(difference).toMatchObject({ title: 'Ysolde', changes: ['Mana left 9 to 11'] });
  expect(openDraft(castersOf(laptop), 'y').character.mana).toBe(9);
  difference.take();
  expect(openDraft(castersOf(laptop), 'y').character.mana).toBe(11);
});
