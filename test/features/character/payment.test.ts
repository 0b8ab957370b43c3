import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { readSource } from '../../../src/calculators/casting/inputs.ts';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { takeSnapshot } from '../../../src/calculators/character/take-snapshot.ts';
import { valuesFor } from '../../../src/calculators/fills.ts';
import { paySaved } from '../../../src/features/character/turn/pay-saved.ts';
import { edit, openDraft, undoOrRedo } from '../../../src/features/saved-characters/storage/draft.ts';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { checkOfSkill } from '../../../src/rules/character/checks.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { emptyBrowser, set } from './browser-storage.ts';
import { blank, play } from './support.ts';

let browser: ReturnType<typeof emptyBrowser>;
let id: string;
beforeEach(() => {
  browser = emptyBrowser();
  vi.stubGlobal('localStorage', browser.store.storage());
  onTestFinished(() => void vi.unstubAllGlobals());
  id = browser.add({ ...blank, name: 'Mira', bought: { piety: 3, hex: 9 }, play: play({ ritualPoints: 50 }) }).id;
});

const draft = () => openDraft(browser.store, id);
const FUMBLE = [
  { id: 'ritual', by: -20 },
  { id: 'piety', by: -5 },
  { id: 'wdp', by: -1 },
  { id: 'points', by: -2 },
];
const pay = (charges = FUMBLE) => paySaved(rulebook, id, charges, 'hex', () => {});

test('a roll’s charges are one step of the history, and no skill loses more points than it has', () => {
  const before = draft().character;
  const receipt = pay();
  expect(draft().character.play).toMatchObject({
    ritualPoints: 30,
    lost: { wdp: 1 },
    practised: { piety: -3, hex: -2 },
  });
  expect(receipt.text).toContain('Mira paid 20 ritual points (30 left), lost 3 skill points in Piety');
  undoOrRedo(browser.store, draft(), 'undo');
  expect(draft().character).toEqual(before);
  expect(receipt.isUndone()).toBe(true);
  receipt.undo();
  expect(draft().character).toEqual(before);
});

test('undoing on the spot keeps what another tab has changed, and refuses if it changed the same points', () => {
  const before = draft().character;
  const first = pay();
  edit(browser.store, draft(), set({ name: 'Mira the Bold' }));
  first.undo();
  expect(draft().character).toEqual({ ...before, name: 'Mira the Bold' });

  const second = pay();
  pay([{ id: 'ritual', by: -5 }]);
  expect(second.undo).toThrow('changed again');
  expect(draft().character.play.ritualPoints).toBe(25);
});

test('a payment that cannot be stored says so, and changes nothing', () => {
  browser.state.full = true;
  expect(pay).toThrow('nothing was changed');
  expect(draft().character.play.ritualPoints).toBe(50);
});

test('a receipt gives a skill’s level when it changes, and only then', () => {
  const practise = (by: number) => paySaved(rulebook, id, [{ id: 'points', by }], 'bow', () => {}).text;
  expect(practise(41)).toBe('Mira gained 41 skill points in Bow (now level 5).');
  expect(practise(1)).toBe('Mira gained 1 skill point in Bow.');
  expect(practise(-2)).toBe('Mira lost 2 skill points in Bow (now level 4).');
});

test('the longest toll is stored as a timed condition, and can be undone', () => {
  const receipt = pay([{ id: 'condition', by: -84, unit: 'day', cause: 'No spells or invocations' }]);
  expect(draft().character.play.conditions).toContainEqual({ name: 'No spells or invocations', turns: 120_960 });
  receipt.undo();
  expect(receipt.isUndone()).toBe(true);
});

test('rest, a shutdown and a lost source are recorded, and undone with the rest of the payment', () => {
  const before = draft().character;
  const receipt = pay([
    { id: 'rest', by: -2, unit: 'month', cause: 'Life Giving' },
    { id: 'rest', by: -9, unit: 'turn', cause: 'Battle Rage' },
    { id: 'shutdown', by: -3, unit: 'day' },
    { id: 'source', by: -1 },
  ]);
  expect(draft().character.play).toMatchObject({
    restOwed: [
      { cause: 'Life Giving', amount: 60, unit: 'days' },
      { cause: 'Battle Rage', amount: 9, unit: 'turns' },
    ],
    source: { shutHours: 72, isDestroyed: true },
  });
  expect(receipt.text).toContain('owes 9 turns of rest, cannot use the source for 3 days and lost the source of power');
  expect(receipt.isUndone()).toBe(false);
  receipt.undo();
  expect(draft().character).toEqual(before);
});

test.each([
  [{}, true],
  [{ source: 'object' }, false],
  [{ source: 'object', play: play({ source: { shutHours: 5 } }) }, true],
  [{ source: 'object', play: play({ source: { isDestroyed: true } }) }, true],
])('a caster with %j pays in endurance: %s', (changes, isEndurance) => {
  const snapshot = takeSnapshot('', sheetOf(rulebook, { ...blank, ...changes }));
  const read = readQuery({}, valuesFor(snapshot, { calculator: 'casting', entry: 'fly' }, {}));
  expect(readSource(read).isEndurance).toBe(isEndurance);
});

test('each Prayer roll uses one of the day’s hours, and the last forbids another', () => {
  const forbids = () =>
    checkOfSkill(sheetOf(rulebook, draft().character), 'prayer').effects.forbids.map(({ label }) => label);
  for (let hour = 1; hour <= 5; hour++) {
    expect(forbids()).not.toContain('Hours used');
    pay([{ id: 'prayer', by: 1 }]);
    expect(draft().character.play.hoursPrayed).toBe(hour);
  }
  expect(forbids()).toContain('Hours used');
});
