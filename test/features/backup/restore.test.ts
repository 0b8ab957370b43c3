import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { Restoration } from '../../../src/features/backup/restore.ts';
import { MOST_CHARACTERS } from '../../../src/features/backup/sections/saved.ts';
import { writeBackup } from '../../../src/features/backup/write.ts';
import { affecting, removing } from '../../../src/features/party/changes.ts';
import { addPins, readStored } from '../../../src/features/pins/store.ts';
import { activate } from '../../../src/features/saved-characters/active/activate.ts';
import { moveToBin } from '../../../src/features/saved-characters/storage/characters.ts';
import { editSaved, openDraft, undoOrRedo } from '../../../src/features/saved-characters/storage/draft.ts';
import { emptyBrowser, set } from '../character/browser-storage.ts';
import { creature, tabIn } from '../party/support.ts';
import partyFixture from '../party/version-1.json';
import pinsFixture from '../pins/version-1.json';

// Players hold files like this one. It must open for ever, so it is never edited.
const VERSION_1 = readFileSync(new URL('../character/backup-version-1.json', import.meta.url), 'utf8');
const fixture = JSON.parse(VERSION_1);
const [ilsa, bren] = fixture.sections.characters;
const holding = (sections) => JSON.stringify({ ...fixture, sections });
const renamed = (entry, name) => ({ ...entry, file: { ...entry.file, character: { ...entry.file.character, name } } });

function device(...backups) {
  const browser = emptyBrowser();
  const { state, add } = tabIn(browser);
  function restore(text) {
    vi.stubGlobal('localStorage', browser.store.storage());
    const restoration = new Restoration(browser.store, rulebook, text);
    return Object.assign(restoration, restoration.outcome);
  }
  for (const text of backups) restore(text);
  function rows() {
    state.reload();
    return state.allRows.map(({ name, harm }) => `${name} ${harm?.lost.edp}`);
  }
  return {
    ...browser,
    tab: state,
    join: add,
    restore,
    rows,
    wound: (id, edp) => state.act(() => affecting(state.rowOf(id), { lose: { edp } })),
    backup: () => writeBackup(browser.store, new Date(fixture.made)),
    saved: () => new Map([...browser.items].filter(([key]) => !key.endsWith('before-restore'))),
  };
}
const textsOf = (log) => log.map(({ text }) => text);
const brensRow = { kind: 'saved', id: 'row', group: 'Party', character: bren.id, identity: bren.id };
afterEach(() => vi.unstubAllGlobals());

describe('characters', () => {
  it('of version 1 are restored whole, with their dates and the active one, and can be taken out again', () => {
    const { restore, backup, store, items } = device();
    const { said, problems, undoAdding } = restore(VERSION_1);
    expect([said, problems]).toEqual([['Restored 2 characters.'], []]);
    const opened = ({ file, ...entry }) => ({ ...entry, ...store.read(JSON.stringify(file)), identity: entry.id });
    expect(JSON.parse(backup()).sections.characters.map(opened)).toEqual([ilsa, bren].map(opened));
    undoAdding();
    expect(items.size).toBe(0);
  });

  it('are not doubled under another id, and identical twins are both kept', () => {
    const { restore, names } = device(holding({ characters: [{ ...bren, id: 'other' }] }));
    const twins = holding({ characters: [ilsa, { ...ilsa, id: 'twin' }, bren] });
    expect(restore(twins).said).toEqual(['Restored 2 characters.', 'Already here: 1 character.']);
    expect(restore(twins).said).toEqual(['Already here: 3 characters.']);
    expect(names()).toEqual(['Bren', 'Ilsa Thorn', 'Ilsa Thorn']);
  });

  it('that differ stay until the reader chooses, and each choice can be undone', () => {
    const { restore, names, saved, store } = device(VERSION_1);
    const before = saved();
    const restoration = restore(holding({ characters: [renamed(bren, 'Brenna')] }));
    const [{ changes, take, keepBoth }] = restoration.differences;
    expect([changes, saved()]).toEqual([['Name “Bren” to “Brenna”'], before]);
    for (const [choice, expected] of [
      [take, ['Brenna', 'Ilsa Thorn']],
      [keepBoth, ['Bren', 'Brenna', 'Ilsa Thorn']],
    ]) {
      const undo = restoration.choose(choice);
      expect(names()).toEqual(expected);
      undo();
      expect(saved()).toEqual(before);
    }
    restoration.choose(take);
    expect(undoOrRedo(store, openDraft(store, bren.id), 'undo').draft.character.name).toBe('Bren');
  });

  it('give the calculators the numbers that were taken, and keep a change made since from being undone', () => {
    const { restore, names, store, items } = device(VERSION_1);
    activate(store, rulebook, bren.id);
    const restoration = restore(holding({ characters: [renamed(bren, 'Brenna')] }));
    const undo = restoration.choose(restoration.differences[0].take);
    expect(JSON.parse(items.get('guidepost:active:1')).name).toBe('Brenna');
    editSaved(store, bren.id, set({ name: 'Later' }));
    expect(undo).toThrow(/changed since/);
    expect(names()).toContain('Later');
  });

  it('come out of the bin', () => {
    const { store, names, restore } = device(VERSION_1);
    moveToBin(store, bren.id, false);
    restore(VERSION_1);
    expect([names(), names('bin')]).toEqual([['Bren', 'Ilsa Thorn'], []]);
  });

  it('are restored if sound, with the cause for each of the others', () => {
    const { restore, state, names } = device();
    state.quota = device(holding({ characters: [bren] })).used() + 20;
    const characters = [null, { id: 'a', file: {} }, { id: 'b', file: '{"for' }];
    expect(restore(holding({ characters })).problems[0]).toMatch(
      /1: .*damaged.*2: .*not a Guidepost.*3: .*not valid JSON/,
    );
    expect(restore(holding({ characters: [ilsa, bren] })).problems[0]).toMatch(/^Not restored: 1\. .*is full/);
    expect(names()).toEqual(['Bren']);
  });
});

describe('the party', () => {
  function phoneAndLaptop() {
    const phone = device(holding({ characters: [bren] }));
    phone.join(brensRow, creature('wolf'));
    return [phone, device(phone.backup())];
  }

  it('of version 1 goes whole to an empty browser, with its log', () => {
    const { tab, rows, restore } = device(holding({ party: partyFixture }));
    expect(rows()).toHaveLength(partyFixture.members.length);
    expect(textsOf(tab.party.log)).toEqual(textsOf(partyFixture.log));
    expect(restore(holding({ party: partyFixture })).said).toEqual(['The party is the same.']);
  });

  it('that cannot be read is replaced only by choice', () => {
    const { items, restore } = device();
    items.set('guidepost:party', '{"version":2}');
    expect(restore(holding({ party: partyFixture })).differences[0].changes[0]).toMatch(/cannot be read/);
    expect(items.get('guidepost:party')).toBe('{"version":2}');
  });

  it('comes back from another device with its wounds and log, and no second copy of a character', () => {
    const [phone, laptop] = phoneAndLaptop();
    const before = phone.saved();
    laptop.wound('row', 5);
    laptop.wound('wolf', 3);
    const restoration = phone.restore(laptop.backup());
    expect(restoration.differences).toMatchObject([
      { title: 'Bren', changes: [expect.stringMatching(/^Endurance .* to /)] },
      { title: 'The party', changes: ['wolf: Endurance 12 to 9', expect.stringMatching(/1 entry.*3 entries/)] },
    ]);
    const undos = restoration.differences.map(({ take }) => restoration.choose(take));
    expect([phone.rows(), phone.names()]).toEqual([['Bren 5', 'wolf 3'], ['Bren']]);
    expect(phone.backup()).toBe(laptop.backup());
    expect(phone.restore(laptop.backup()).differences).toEqual([]);
    for (const undo of undos) undo();
    expect(phone.saved()).toEqual(before);
  });

  it('that was replaced can be brought back after the page has gone', () => {
    const [phone, laptop] = phoneAndLaptop();
    laptop.wound('wolf', 3);
    for (const [text, wolf] of [
      [laptop.backup, 'wolf 3'],
      [() => phone.items.get('guidepost:before-restore'), 'wolf 0'],
    ]) {
      const restoration = phone.restore(text());
      restoration.choose(restoration.differences[0].take);
      expect(phone.rows()).toContain(wolf);
    }
  });

  it('brings its log to a tracker that was used and emptied', () => {
    const { tab, join, restore, rows } = device();
    join(creature('bear'));
    tab.act(() => removing(tab.party, tab.allRows));
    const restoration = restore(holding({ party: partyFixture }));
    restoration.choose(restoration.differences[0].take);
    expect(rows()).toHaveLength(partyFixture.members.length);
    expect(textsOf(tab.party.log)).toEqual(textsOf(partyFixture.log));
  });

  it('can instead gain only the combatants that it lacks, as an entry of its own log', () => {
    const [phone, laptop] = phoneAndLaptop();
    laptop.join(creature('bear'));
    phone.join(creature('boar'));
    const restoration = phone.restore(laptop.backup());
    const [{ changes, keepBoth }] = restoration.differences;
    expect(changes.slice(0, 2)).toEqual(['Adds bear', 'Removes boar']);
    restoration.choose(keepBoth);
    expect(phone.rows()).toEqual(['Bren 0', 'wolf 0', 'boar 0', 'bear 0']);
    phone.tab.step('undo');
    expect(phone.rows()).toHaveLength(3);
  });

  it('finds a character that this browser has under another id', () => {
    const [phone] = phoneAndLaptop();
    const { rows, tab } = device(holding({ characters: [{ ...bren, id: 'other' }] }), phone.backup());
    tab.step('undo');
    tab.step('redo');
    expect(rows()).toEqual(['Bren 0', 'wolf 0']);
  });
});

describe('pins', () => {
  const [calculation, section, entry] = pinsFixture.pins;
  const pinned = (...pins) => holding({ pins: { version: 1, pins } });

  it('are added where that loses none, and are otherwise the reader’s choice', () => {
    const { restore } = device(pinned(entry));
    expect(restore(pinned(section, entry)).said).toEqual(['Restored 1 pin.']);
    addPins([calculation]);
    const restoration = restore(pinned(entry));
    const undo = restoration.choose(restoration.differences[0].take);
    expect(readStored().pins).toEqual([entry]);
    undo();
    expect(readStored().pins).toEqual(pinsFixture.pins);
  });

  it('that are damaged or newer are reported, and stop no other section', () => {
    const { restore, names } = device();
    expect(restore(pinned(entry, {}))).toMatchObject({
      said: ['Restored 1 pin.'],
      problems: [expect.stringMatching(/damaged/)],
    });
    expect(restore(holding({ pins: { version: 2 }, characters: [bren] })).problems).toEqual([
      expect.stringMatching(/newer/),
    ]);
    expect(names()).toEqual(['Bren']);
  });
});

it('a backup names sections that it does not know, and is refused when newer, damaged or past the limit', () => {
  const { restore, items } = device();
  expect(restore(holding({ maps: [] })).problems[0]).toMatch(/also holds “maps”/);
  expect(() => restore(JSON.stringify({ ...fixture, version: 2 }))).toThrow(/version 2/);
  expect(() => restore(holding(3))).toThrow(/damaged/);
  expect(restore(holding({ characters: 3 })).problems[0]).toMatch(/damaged/);
  expect(restore(holding({ characters: Array(MOST_CHARACTERS + 1) })).problems[0]).toMatch(/limit is 10000/);
  expect(items.size).toBe(0);
});

it('a backup made with storage blocked holds what the tab could not save', () => {
  const { store, state } = device();
  state.blocked = true;
  expect(() => writeBackup(store, new Date())).toThrow(/blocks storage/);
  const unsaved = { characters: [JSON.stringify(bren.file)], party: JSON.stringify(partyFixture) };
  const { names, rows } = device(writeBackup(store, new Date(), { unsaved }));
  expect([names(), rows().length]).toEqual([['Bren'], partyFixture.members.length]);
});

it('a site without the handbook takes in its characters whole, and its next backup holds them', () => {
  const { store } = device(holding({}));
  const backup = holding({ characters: [bren, { id: 'junk', file: '{}' }], pins: pinsFixture });
  expect(new Restoration(store, undefined, backup).outcome).toMatchObject({
    said: ['Restored 1 character.', 'Restored 3 pins.'],
    problems: [expect.stringMatching(/Character 2: It is not a Guidepost character/)],
  });
  const [{ file }] = JSON.parse(writeBackup(store, new Date())).sections.characters;
  expect(file).toMatchObject({ ...bren.file, character: { ...bren.file.character, identity: expect.any(String) } });
  expect(new Restoration(store, undefined, backup).outcome.said[0]).toBe('Already here: 1 character.');
});
