import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { activate, activateIfFirst } from '../../../src/features/saved-characters/active/activate.ts';
import { moveToBin } from '../../../src/features/saved-characters/storage/characters.ts';
import { checkFor, checksOf } from '../../../src/rules/character/checks.ts';
import { belongingsOf, withFewer } from '../../../src/rules/character/gear.ts';
import { browser, read } from './browser-storage.ts';
import { blank, sheetWith } from './support.ts';

const sheet = sheetWith(read(readFileSync(new URL('version-2.json', import.meta.url), 'utf8')));

describe('a sheet in play', () => {
  it('finds each row by its kind and id alone', () => {
    for (const check of checksOf(sheet)) expect(checkFor(sheet, check).label).toBe(check.label);
    const defences = ['parry:0', 'block', 'dodge', 'riding-dodge'];
    expect(defences.map((id) => checkFor(sheet, { kind: 'defence', id }).target)).toEqual([5, 7, 4, 5]);
  });

  it('loses any one belonging without touching the money or the others', () => {
    const names = (of) => belongingsOf(of).map(({ name }) => name);
    expect(names(sheet)).toHaveLength(7);
    for (const [at, belonging] of belongingsOf(sheet).entries()) {
      const after = sheetWith(withFewer(sheet, belonging, belonging.quantity));
      expect([names(after), after.funds.left]).toEqual([names(sheet).toSpliced(at, 1), 695]);
    }
  });
});

describe('becoming active unasked', () => {
  function opened() {
    const { store, items, draft, add } = browser();
    function activeAfterOpening(id) {
      activateIfFirst(store, rulebook, id);
      return JSON.parse(items.get('guidepost:active:1') ?? '{}').id;
    }
    return { store, draft, add, activeAfterOpening };
  }

  it('does not happen to one character among several', () => {
    const { add, activeAfterOpening } = opened();
    expect(activeAfterOpening(add(blank).id)).toBeUndefined();
  });

  it('happens again after the active character is deleted, but not after one is switched off', () => {
    const { store, draft, add, activeAfterOpening } = opened();
    expect(activeAfterOpening(draft.id)).toBe(draft.id);
    moveToBin(store, draft.id, true);
    activate(store, rulebook, draft.id);
    const next = add(blank).id;
    expect(activeAfterOpening(next)).toBe(next);
    activate(store, rulebook, undefined);
    expect(activeAfterOpening(next)).toBeUndefined();
  });
});
