import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { readAwardForm } from '../../../src/features/party/everyone/award-form.ts';
import { describeAward, withAccepted } from '../../../src/features/saved-characters/awards/award.ts';
import { awardFragment, readAward } from '../../../src/features/saved-characters/awards/award-link.ts';
import { describeChange } from '../../../src/features/saved-characters/storage/describe.ts';
import { editSaved, openDraft, undoOrRedo } from '../../../src/features/saved-characters/storage/draft.ts';
import { shareFragment } from '../../../src/features/saved-characters/storage/share-link.ts';
import { faultsOf, readQuery } from '../../../src/lib/query/reader.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { browser, read } from './browser-storage.ts';
import { blank, play } from './support.ts';

const { coins } = rulebook.shop;
const award = { id: 'mill-7', points: 8, cp: 250, items: [{ name: 'torch', quantity: 3 }], note: 'For the mill' };
const version1 = readFileSync(new URL('award-version-1.txt', import.meta.url), 'utf8').trim();
const ILSA = readFileSync(new URL('version-2.json', import.meta.url), 'utf8');
const accept = (character) => withAccepted(rulebook, character, award);

describe('an award’s link', () => {
  it('opens at version 1, even with a full stop after it', async () => {
    expect([await readAward(version1), await readAward(`${version1}.`)]).toEqual([award, award]);
    expect(describeAward(award, coins)).toEqual(['8 skill points', '1 gp 5 sp', '3 × torch']);
  });

  it('holds any text', async () => {
    const odd = { ...award, items: [{ name: '<b>Å & 🎲</b>, 100%', quantity: 1 }] };
    expect(await readAward(await awardFragment(odd))).toEqual(odd);
  });

  it.each([
    ['cut short', () => version1.slice(0, -9), /cut short/],
    ['huge', () => `#award=${'A'.repeat(2_000_000)}`, /longer than the limit/],
    ['huge once inflated', () => shareFragment(' '.repeat(2_000_000), '#award='), /larger than the limit/],
    ['something else', () => shareFragment('{"format":"guidepost-character"}', '#award='), /not hold an award/],
    ['newer', () => shareFragment('{"format":"guidepost-award","version":2,"award":0}', '#award='), /version 2/],
    ['negative', () => awardFragment({ ...award, cp: -5 }), /damaged/],
    ['too generous', () => awardFragment({ ...award, points: 10_000 }), /more than an award may/],
    ['empty', () => awardFragment({ ...award, points: 0, cp: 0, items: [] }), /gives nothing/],
  ])('is refused with a message when it is %s', async (_, fragment, message) => {
    await expect(readAward(await fragment())).rejects.toThrow(message);
  });
});

describe('accepting an award', () => {
  it('adds to what the character has', () => {
    const before = { ...blank, play: play({ awarded: 2, money: -10, loot: [{ name: 'Torch', quantity: 1 }] }) };
    const loot = [{ name: 'Torch', quantity: 4 }];
    expect(accept(before).play).toEqual(play({ awarded: 10, money: 240, loot, acceptedAwards: ['mill-7'] }));
    expect(describeChange(rulebook, before, accept(before))).toMatch(/^Accepted an award/);
  });

  it('adds to a line of the price list that the character has, at no cost', () => {
    const before = { ...read(ILSA), basket: [{ ware: 'torch', quantity: 5 }] };
    const items = [
      { name: 'torch', quantity: 3 },
      { name: 'Torches', quantity: 2 },
    ];
    const after = withAccepted(rulebook, before, { ...award, cp: 0, items });
    expect([after.basket, after.play.loot]).toEqual([[{ ware: 'torch', quantity: 10 }], before.play.loot]);
    expect(sheetOf(rulebook, after).funds.left).toBe(sheetOf(rulebook, before).funds.left);
    expect(sheetOf(rulebook, after).funds.left).toBeTypeOf('number');
  });

  it('is one step of the history, however often it is done', () => {
    const { store, draft } = browser();
    editSaved(store, draft.id, accept);
    editSaved(store, draft.id, accept);
    const after = openDraft(store, draft.id);
    expect(after.character).toEqual(accept(draft.character));
    expect(undoOrRedo(store, after, 'undo').draft.character).toEqual(draft.character);
  });

  it('changes nothing when the sheet or the storage is full', () => {
    expect(() => accept({ ...blank, play: play({ awarded: 99_995 }) })).toThrow('at most 99999 awarded skill points');
    const { store, draft, state } = browser();
    state.full = true;
    expect(() => editSaved(store, draft.id, accept)).toThrow('nothing was changed');
    expect(openDraft(store, draft.id).character).toEqual(draft.character);
  });
});

describe('the gamemaster’s form', () => {
  it('adds up coins, and takes a count only with its x', () => {
    const read = readQuery({ 'award-gp': '2', 'award-cp': '5', 'award-items': '10 foot pole,3x torch, 1,000 × nail,' });
    expect(describeAward(readAwardForm(read, coins), coins)).toEqual([
      '2 gp 5 cp',
      '10 foot pole',
      '3 × torch',
      '1000 × nail',
    ]);
  });

  it('takes a count after the name too, but not a size', () => {
    const read = readQuery({ 'award-items': 'potion x2, Torch × 5, gem (x3), box 2, plank 2 x 4' });
    expect(describeAward(readAwardForm(read, coins), coins)).toEqual([
      '2 × potion',
      '5 × Torch',
      '3 × gem',
      'box 2',
      'plank 2 x 4',
    ]);
  });

  it.each(['0 x torch', '2.5 x torch', 'a,'.repeat(21), 'a'.repeat(201)])(
    'marks items that no link can hold (%#)',
    (text) => {
      const read = readQuery({ 'award-items': text });
      readAwardForm(read, coins);
      expect(faultsOf(read)).toEqual([expect.stringMatching(/^Items: /)]);
    },
  );
});
