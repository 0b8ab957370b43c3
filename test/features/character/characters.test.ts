import { describe, expect, it } from 'vitest';
import { argrass } from '../../../src/calculators/character/argrass.build.ts';
import { distinctTitles, matches } from '../../../src/features/character/home/titles.ts';
import {
  duplicate,
  eraseFromBin,
  isExported,
  listSaved,
  markExported,
  moveToBin,
  restoreFromBin,
} from '../../../src/features/saved-characters/storage/characters.ts';
import { edit, newDraft, openDraft, undoOrRedo } from '../../../src/features/saved-characters/storage/draft.ts';
import { writeCharacter } from '../../../src/features/saved-characters/storage/file.ts';
import { LIMITS } from '../../../src/features/saved-characters/storage/limits.ts';
import { sharedText, shareFragment } from '../../../src/features/saved-characters/storage/share-link.ts';
import { browser, read, set } from './browser-storage.ts';

describe('the library', () => {
  it('keeps several characters', () => {
    const { store, names } = browser();
    edit(store, newDraft(store, argrass), set({}));
    expect(names()).toEqual(['Argrass', 'Ilsa']);
  });

  it.each([
    ['full', /storage is full/],
    ['blocked', /blocks storage/],
  ])('reports a %s store, keeps the old data, and saves all once it can', (fault, cause) => {
    const { store, items, state, draft, key } = browser();
    const before = [...items];
    state[fault] = true;
    const failed = edit(store, draft, set({ name: 'Ilsa Thorn' }));
    expect(failed.problem).toMatch(cause);
    expect([...items]).toEqual(before);

    state[fault] = false;
    expect(edit(store, failed.draft, set({ race: 'elf' })).problem).toBeUndefined();
    expect(read(items.get(key))).toMatchObject({ name: 'Ilsa Thorn', race: 'elf' });
  });

  it('keeps the changes of two tabs that have one character open', () => {
    const { store, items, draft, key } = browser();
    edit(store, draft, set({ race: 'elf' }));
    edit(store, draft, set({ deity: 'loma' }));
    expect(read(items.get(key))).toMatchObject({ race: 'elf', deity: 'loma' });
  });

  it('keeps both when one tab has unsaved changes and the other has saved', () => {
    const { store, state, draft, names } = browser();
    state.full = true;
    const unsavedDrafts = edit(store, draft, set({ name: 'First' })).draft;
    state.full = false;
    edit(store, draft, set({ name: 'Second' }));
    expect(edit(store, unsavedDrafts, set({})).problem).toMatch(/Both are kept/);
    expect(names()).toEqual(['First', 'Second']);
  });

  it.each([
    ['{"format":"guidepost-character","version":4,"character":{}}', /version 4/],
    ['{"format":"guidepost-char', /not valid JSON/],
  ])('lists %s with the cause, and never writes over it', (text, cause) => {
    const { store, items, draft, key } = browser();
    items.set(key, text);
    expect(listSaved(store)[0].cause).toMatch(cause);
    edit(store, draft, set({ race: 'elf' }));
    expect([items.get(key), listSaved(store).length]).toEqual([text, 2]);
  });

  it('saves nothing that it could not read back', () => {
    const { store, draft, names } = browser();
    expect(edit(store, draft, set({ name: 'x'.repeat(201) }))).toMatchObject({
      draft,
      problem: expect.stringMatching(/name/),
    });
    expect(names()).toEqual(['Ilsa']);
  });

  it('counts a character as exported until it changes', () => {
    const { store, draft } = browser();
    markExported(store, { id: draft.id, text: draft.stored });
    expect(isExported(store, draft.id)).toBe(true);
    edit(store, draft, set({ race: 'elf' }));
    expect(isExported(store, draft.id)).toBe(false);
    markExported(store, { id: draft.id, text: draft.stored });
    expect(isExported(store, draft.id)).toBe(false);
  });

  it('names each duplicate apart, within the limit of a name', () => {
    const { store, draft, names } = browser();
    const copy = duplicate(store, draft.character);
    duplicate(store, openDraft(store, copy).character);
    expect(names()).toEqual(['Ilsa', 'Ilsa (copy 2)', 'Ilsa (copy)']);
    const long = duplicate(store, { ...draft.character, name: 'x'.repeat(LIMITS.line) });
    expect(openDraft(store, long).character.name).toMatch(/x \(copy\)$/);
  });

  it('numbers namesakes from the oldest, and filters without regard to case or accents', () => {
    const list = ['Ilsa', 'Bren', 'Ilsa'].map((name, at) => ({ id: `${3 - at}`, character: { name } }));
    expect(Object.fromEntries(distinctTitles(list))).toEqual({ 3: 'Ilsa, no. 2', 2: 'Bren', 1: 'Ilsa, no. 1' });
    expect(['ELF  eowyn', 'dwarf'].map((filter) => matches('Éowyn Half-elf', filter))).toEqual([true, false]);
  });
});

describe('the bin', () => {
  it('gives a character back with its history and whether it was active, however often either is asked', () => {
    const { store, draft, names } = browser();
    edit(store, draft, set({ race: 'elf' }));
    moveToBin(store, draft.id, true);
    moveToBin(store, draft.id, false);
    expect([names(), names('bin')]).toEqual([[], ['Ilsa']]);
    expect(() => openDraft(store, draft.id)).toThrow(/in the bin/);
    expect(restoreFromBin(store, draft.id)).toEqual({ id: draft.id, wasActive: true });
    expect(restoreFromBin(store, draft.id)).toBeUndefined();
    expect(undoOrRedo(store, openDraft(store, draft.id), 'undo').draft.character).toEqual(draft.character);
    expect([names(), names('bin')]).toEqual([['Ilsa'], []]);
  });

  it('takes a character when storage is full, and keeps it when there is no room to restore it', () => {
    const { store, draft, names, state, used } = browser();
    state.quota = used();
    moveToBin(store, draft.id, false);
    state.quota = used();
    expect(() => restoreFromBin(store, draft.id)).toThrow(/full/);
    expect([names(), names('bin')]).toEqual([[], ['Ilsa']]);
  });

  it('gives up a character that another tab goes on changing', () => {
    const { store, draft, names } = browser();
    moveToBin(store, draft.id, false);
    edit(store, draft, set({ name: 'Ilsa Thorn' }));
    expect([names(), names('bin')]).toEqual([['Ilsa Thorn'], []]);
  });

  it('erases only what was confirmed, and leaves no trace of it', () => {
    const { store, draft, items, add, names } = browser();
    edit(store, draft, set({ race: 'elf' }));
    store.storage().setItem(`guidepost:settings:${draft.id}`, '{"fire":{"level":"12"}}');
    for (const { id } of [draft, add(argrass)]) moveToBin(store, id, false);
    eraseFromBin(store, [draft.id]);
    expect([[...items.keys()].filter((key) => key.includes(draft.id)), names('bin')]).toEqual([[], ['Argrass']]);
  });
});

describe('a shared link', () => {
  const text = writeCharacter({ ...argrass, name: 'Årgrass 🎲' });

  it('holds the whole character in under 2,000 characters that need no escaping', async () => {
    const fragment = await shareFragment(text);
    expect(fragment).toMatch(/^#share=[\w-]{1,1990}$/);
    expect(await sharedText(fragment)).toBe(text);
    for (const tail of [').', '%3E', '%E2%80%9D', '**,']) expect(await sharedText(fragment + tail)).toBe(text);
  });

  it('is refused when cut short or mangled', async () => {
    const fragment = await shareFragment(text);
    const swapped = fragment.slice(0, 300) + (fragment[300] === 'A' ? 'B' : 'A') + fragment.slice(301);
    for (const damaged of [fragment.slice(0, -40), swapped, '#share=', '#share=not base64!']) {
      await expect(sharedText(damaged)).rejects.toThrow(/cut short or damaged/);
    }
  });

  it('is refused when it inflates past the limit', async () => {
    await expect(sharedText(await shareFragment(' '.repeat(LIMITS.bytes + 1)))).rejects.toThrow(
      /larger than the limit/,
    );
  });
});
