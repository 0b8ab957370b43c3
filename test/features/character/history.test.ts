import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { argrass } from '../../../src/calculators/character/argrass.build.ts';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { changesBetween, describeChange } from '../../../src/features/saved-characters/storage/describe.ts';
import { edit, openDraft, undoOrRedo } from '../../../src/features/saved-characters/storage/draft.ts';
import { writeCharacter } from '../../../src/features/saved-characters/storage/file.ts';
import { newHistory, undoneOrRedone, withChange } from '../../../src/features/saved-characters/storage/history.ts';
import { LIMITS } from '../../../src/features/saved-characters/storage/limits.ts';
import { randomCharacter } from '../../../src/rules/character/auto/random-character.ts';
import { browser, read, set } from './browser-storage.ts';
import { blank } from './support.ts';

const ilsa = read(readFileSync(new URL('version-2.json', import.meta.url), 'utf8'));

describe('a history', () => {
  it('leads back through any texts and forward again, after being stored', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b', '🎲', '🎯'), maxLength: 6 });
    fc.assert(
      fc.property(fc.uniqueArray(text, { minLength: 1 }), (texts) => {
        let history = JSON.parse(JSON.stringify(texts.reduce(withChange, newHistory(texts[0]))));
        for (const [direction, order] of [
          ['undo', texts.toReversed()],
          ['redo', texts],
        ]) {
          for (const expected of order) {
            expect(history.text).toBe(expected);
            history = undoneOrRedone(history, direction);
          }
        }
      }),
      { seed: 1 },
    );
  });

  it('keeps the newest steps within its limits', () => {
    const after = (count, size) =>
      Array.from({ length: count }, (_, at) => 'ab'[at % 2].repeat(size)).reduce(withChange, newHistory('')).undo
        .length;
    expect([after(150, 1), after(10, 10_000), after(3, 60_000)]).toEqual([LIMITS.historySteps, 2, 1]);
  });

  it('is shared by two tabs and a reload, and a change that changes nothing is no step', () => {
    const { store, draft } = browser();
    const first = edit(store, draft, set({ race: 'elf' })).draft;
    const second = edit(store, draft, set({ deity: 'loma' })).draft;
    expect(undoOrRedo(store, first, 'undo').draft.character).toMatchObject({ race: 'elf', deity: null });
    expect(undoOrRedo(store, second, 'undo').draft.character).toEqual(draft.character);
    edit(store, draft, set({}));
    expect(undoOrRedo(store, openDraft(store, draft.id), 'redo').draft.character.race).toBe('elf');
  });

  it('counts typing in one field as one change, unless another tab comes between', () => {
    const { store, draft } = browser();
    const field = {};
    const type = (from, ...names) => names.reduce((last, name) => edit(store, last, set({ name }), field).draft, from);
    expect(type(draft, 'Ilsa T', 'Ilsa').history.undo).toHaveLength(0);
    const typed = type(draft, 'Ilsa ', 'Ilsa T', 'Ilsa Th');
    expect(typed.history.undo).toHaveLength(1);
    edit(store, draft, set({ race: 'elf' }));
    const undone = undoOrRedo(store, type(typed, 'Ilsa Tho', 'Ilsa Thorn'), 'undo');
    expect(undone.draft.character).toMatchObject({ name: 'Ilsa Th', race: 'elf' });
  });

  it('takes in a save that bypassed it, and starts afresh when it is damaged', () => {
    const { store, draft, items, key } = browser();
    edit(store, draft, set({ race: 'elf' }));
    items.set(key, writeCharacter(argrass));
    expect(undoOrRedo(store, openDraft(store, draft.id), 'undo').draft.character.race).toBe('elf');
    items.set(`guidepost:history:${draft.id}`, '{"undo":');
    expect(openDraft(store, draft.id)).toMatchObject({ character: { race: 'elf' }, history: { undo: [] } });
  });

  it('makes way for a save when storage is nearly full, and still undoes in the open tab', () => {
    const { store, draft, add, state, used, items, key } = browser();
    edit(store, add(argrass), set({ race: 'elf' }));
    const notes = { notes: 'x'.repeat(used(new Map([...items].filter(([name]) => name.includes('history')))) - 20) };
    state.quota = used();
    const saved = edit(store, draft, set({ notes }));
    expect([saved.problem, read(items.get(key)).notes]).toEqual([undefined, notes]);
    expect(undoOrRedo(store, saved.draft, 'undo').draft.character).toEqual(draft.character);
  });

  it('shares a bounded room with the other characters’ histories', () => {
    const { store, add, items } = browser();
    for (let count = 0; count < 30; count++) edit(store, add(blank), set({ notes: { notes: 'x'.repeat(20_000) } }));
    const size = [...items].flatMap(([key, text]) => (key.includes('history') ? text : [])).join('').length;
    expect(size).toBeLessThanOrEqual(LIMITS.allHistories);
    expect(size).toBeGreaterThan(LIMITS.allHistories * 0.9);
  });
});

describe('a change in words', () => {
  const play = (changes) => ({ play: { ...ilsa.play, ...changes } });
  const dagger = { weapon: 'dagger', quality: 'average', metal: 0, silver: false };
  const whole = { ...ilsa, ...play({ lost: { ...ilsa.play.lost, edp: 0 } }) };

  it.each([
    [whole, play({ lost: { ...ilsa.play.lost, edp: 5 } }), 'Endurance 21 to 16'],
    [ilsa, play({ money: ilsa.play.money - 95 }), 'Copper 695 to 600'],
    [blank, { bought: { 'climb-rope': 3 } }, 'Bought Climb Rope'],
    [{ ...blank, bought: { 'climb-rope': 3 } }, { bought: {} }, 'Removed Climb Rope'],
    [blank, { name: 'Bren', race: 'elf' }, 'Name set to “Bren”; Race Human to Elf'],
    [blank, { rolls: { wealth: 14 } }, 'Starting money roll set to 14'],
    [blank, { circle: true, allowed: ['in-play:circle'] }, 'Joined the Circle of Magic'],
    [{ ...blank, circle: true }, { circle: false, allowed: ['in-play:circle'] }, 'Left the Circle of Magic'],
    [{ ...blank, circle: true, allowed: ['in-play:circle'] }, { allowed: [] }, 'In the Circle of Magic from the start'],
    [
      ilsa,
      play({ conditions: [{ name: 'Poisoned' }, { name: 'Prone' }] }),
      'Now “Prone”; No longer “Left arm in a sling”',
    ],
    [ilsa, play({ loot: ilsa.play.loot.slice(0, 1) }), 'Removed 3 × Garnet'],
    [blank, { play: { ...blank.play, improved: { fire: 0 } } }, 'Took up Fire'],
    [{ ...blank, play: { ...blank.play, improved: { fire: 0 } } }, { play: blank.play }, 'Gave up Fire'],
    [{ ...blank, weapons: [dagger] }, { weapons: [{ ...dagger, silver: true }] }, 'Dagger now silver'],
    [blank, { notes: { history: 'Born.' } }, 'Edited history'],
  ])('%# is told from the two states', (before, changes, words) => {
    expect(describeChange(rulebook, before, { ...before, ...changes })).toBe(words);
  });

  it('has words of its own for every field, both ways', () => {
    const changes = [
      ...Object.keys(blank).map((key) => ({ [key]: blank[key] })),
      ...Object.keys(blank.play).map((key) => play({ [key]: blank.play[key] })),
    ];
    for (const change of changes.filter((each) => !('custom' in each || 'identity' in each))) {
      const other = { ...ilsa, ...change };
      for (const words of [describeChange(rulebook, ilsa, other), describeChange(rulebook, other, ilsa)])
        expect(words, JSON.stringify(change)).not.toMatch(/a detail|undefined|null|NaN/);
    }
  });

  it('lists money that differs only in what was paid, beside any other difference', () => {
    const paying = (paid) => ({
      ...blank,
      rolls: { wealth: 10 },
      weapons: [dagger],
      receipts: [{ item: 'weapon:dagger', quantity: 1, paid }],
    });
    expect(changesBetween(rulebook, paying(200), { ...paying(0), name: 'Bo' })).toEqual([
      'Name set to “Bo”',
      'Copper 1000 to 1200',
    ]);
    expect(describeChange(rulebook, paying(200), paying(0))).toBe('Copper 1000 to 1200');
    expect(changesBetween(rulebook, ilsa, { ...ilsa, ...play({ money: ilsa.play.money - 95 }) })).toEqual([
      'Copper 695 to 600',
    ]);
  });

  it.each([
    [{ receipts: [{ item: 'shield:kite', quantity: 1, paid: 0, stowed: true }] }, /^Now carrying Shield, kite/],
    [{ play: { ...blank.play, source: { isDestroyed: true } } }, /^Now with a destroyed source/],
    [{ play: { ...blank.play, source: { shutHours: 6 } } }, /source of power opens 0 to 6$/],
    [
      { play: { ...blank.play, restOwed: [{ cause: 'Battle Rage', amount: 2, unit: 'turns' }] } },
      /rest for Battle Rage/,
    ],
    [{ play: { ...blank.play, hoursPrayed: 3 } }, /^Hours of prayer today 0 to 3$/],
  ])('lists side effect %# in full, and leaves it out of the few words', (changes, phrase) => {
    const after = { ...blank, ...changes, name: 'Bo' };
    expect(changesBetween(rulebook, blank, after)).toEqual(['Name set to “Bo”', expect.stringMatching(phrase)]);
    expect(describeChange(rulebook, blank, after)).toBe('Name set to “Bo”');
  });

  it('stays short between any two characters', () => {
    for (let seed = 0; seed < 10; seed++)
      expect(describeChange(rulebook, ilsa, randomCharacter(rulebook, seed, {}))).toMatch(/^.{10,150}; and \d+ more$/);
  });
});
