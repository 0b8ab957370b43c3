import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import {
  duplicate,
  isExported,
  moveToBin,
  readSaved,
  restoreFromBin,
} from '../../../src/features/saved-characters/storage/characters.ts';
import { edit, openDraft, undoOrRedo } from '../../../src/features/saved-characters/storage/draft.ts';
import { characterReader, writeCharacter } from '../../../src/features/saved-characters/storage/file.ts';
import { newHistory, undoneOrRedone, withChange } from '../../../src/features/saved-characters/storage/history.ts';
import { LIMITS } from '../../../src/features/saved-characters/storage/limits.ts';
import { sharedText, shareFragment } from '../../../src/features/saved-characters/storage/share-link.ts';
import { upgradeAllSaved } from '../../../src/features/saved-characters/storage/upgrade.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { browser, emptyBrowser, read, set } from './browser-storage.ts';
import { blank, migrated, withPrices } from './support.ts';

// Players hold files like this one. It must open for ever, so it is never edited.
const saved = readFileSync(new URL('version-1.json', import.meta.url), 'utf8');
const file = JSON.parse(saved);

describe('a version 1 character', () => {
  it('opens whole from a file or a link', async () => {
    expect(read(saved)).toEqual(migrated(file.character, null));
    expect(read(await sharedText(await shareFragment(saved)))).toEqual(read(saved));
  });

  it('opens whole from the bin and the list, with its id as its identity, and is stored again once opened', () => {
    const { store, items } = emptyBrowser();
    items.set('guidepost:bin:old', saved);
    expect(readSaved(store, 'old', 'bin').character).toEqual(migrated(file.character, 'old'));
    restoreFromBin(store, 'old');
    expect(openDraft(store, 'old')).toMatchObject({
      character: migrated(file.character, 'old'),
      history: { undo: [] },
    });
    expect(items.get('guidepost:character:old')).toBe(writeCharacter(readSaved(store, 'old').character));
  });

  it('keeps its whole history and its identity through new changes, however long its notes', () => {
    const { store, items } = emptyBrowser();
    const story = 'x'.repeat(LIMITS.story);
    const named = (name) => ({ ...file.character, name, notes: { history: story, notes: story } });
    const texts = ['A', 'B', 'C', 'D'].map((name) => JSON.stringify({ ...file, character: named(name) }));
    const history = undoneOrRedone(
      texts.reduce((all, text) => withChange(all, text), newHistory(texts[0])),
      'undo',
    );
    items.set('guidepost:character:old', history.text).set('guidepost:history:old', JSON.stringify(history));

    let { draft } = undoOrRedo(store, openDraft(store, 'old'), 'redo');
    draft = edit(store, draft, set({ name: 'E' })).draft;
    for (const name of ['D', 'C', 'B', 'A']) {
      draft = undoOrRedo(store, openDraft(store, 'old'), 'undo').draft;
      expect(draft.character).toEqual(migrated(named(name), 'old'));
    }
    expect(draft.history.redo.at(-1).time).toBe(history.undo[0].time);
  });
});

describe('an identity', () => {
  it('outlasts any change, travels with the file, and is new in a duplicate', () => {
    const { store, draft } = browser();
    const { character } = edit(store, draft, () => blank).draft;
    expect(character.identity).toBe(draft.id);
    expect(emptyBrowser().add(read(writeCharacter(character))).character.identity).toBe(draft.id);
    const copy = duplicate(store, character);
    expect(openDraft(store, copy).character.identity).toBe(copy);
  });
});

// The last release stored this character and made these links, and `steps` and `numbers` are what its sheet gave.
const released = JSON.parse(readFileSync(new URL('stored-version-2.json', import.meta.url), 'utf8'));

function numbersOf(character, book = rulebook) {
  const { funds, armour, skills, weapons } = sheetOf(book, character);
  const { shield } = armour.value;
  const attacks = weapons.map(
    ({ weapon, sst, damage }) => `${weapon.id} ${sst} ${damage.map(({ dv }) => dv).join('/')}`,
  );
  return {
    money: funds.left,
    shield: shield && shield.hits - character.play.lost.shield,
    skills: skills.lines.map(({ learnable, points }) => `${learnable.id} ${points}`).join(', '),
    attacks: [...new Set(attacks)].join(', '),
  };
}

describe('a version 2 character', () => {
  const { id, steps } = released;
  const dear = withPrices(rulebook, 7);
  function stored() {
    const empty = emptyBrowser();
    for (const [key, text] of Object.entries(released.storage)) empty.items.set(key, text);
    return empty;
  }

  it('opens from a file as the version 3 file does, but for what version 3 added', () => {
    const [old, now] = ['version-2.json', 'version-3.json'].map((name) =>
      read(readFileSync(new URL(name, import.meta.url), 'utf8')),
    );
    expect(numbersOf(old)).toEqual({ ...numbersOf(now), money: 695 });
    expect(old.play.conditions).toEqual([{ name: 'Poisoned' }, { name: 'Left arm in a sling' }]);
  });

  it('opens from a link with the numbers that it had', async () => {
    for (const { link, numbers } of released.links) expect(numbersOf(read(await sharedText(link)))).toEqual(numbers);
  });

  it('has one row for twelve caltrops, and can wear the shield that it carried', () => {
    const sheet = sheetOf(rulebook, openDraft(stored().store, id).character);
    expect(sheet.weapons.filter(({ weapon }) => weapon.id === 'caltrop')).toMatchObject([{ quantity: 12 }]);
    expect(sheet.character.receipts).toContainEqual({ item: 'shield:kite', quantity: 1, paid: 2600, stowed: true });
  });

  it.each(['character', 'bin'])(
    'in the %s list is out of reach of later prices, at each step of its history',
    (list) => {
      const { store, items } = stored();
      if (list === 'bin') moveToBin(store, id, false);
      items.set(`guidepost:exported:${id}`, 'confirmed');
      const details = items.get(`guidepost:details:${id}`);
      upgradeAllSaved(store);
      expect([items.get(`guidepost:details:${id}`), isExported(store, id)]).toEqual([details, true]);

      const later = { ...store, read: characterReader(dear) };
      restoreFromBin(later, id);
      const after = (direction) => numbersOf(undoOrRedo(later, openDraft(later, id), direction).draft.character, dear);
      expect([after('redo'), after('redo')]).toEqual(steps.slice(-2));
      for (const numbers of steps.slice(0, -1).reverse()) expect(after('undo')).toEqual(numbers);
    },
  );

  it('opens and undoes when there is no room to store it again', () => {
    const { store, items, state } = stored();
    state.full = true;
    upgradeAllSaved(store);
    const draft = openDraft(store, id);
    expect(Object.fromEntries(items)).toEqual(released.storage);
    expect(numbersOf(undoOrRedo(store, draft, 'undo').draft.character)).toEqual(steps.at(-4));
  });
});
