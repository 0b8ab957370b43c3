import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readBackup, restoreBackup, writeBackup } from '../../../src/features/character/storage/backup.ts';
import { listSaved, moveToBin } from '../../../src/features/character/storage/characters.ts';
import { edit, openDraft } from '../../../src/features/character/storage/draft.ts';
import { LIMITS } from '../../../src/features/character/storage/limits.ts';
import { readDetails } from '../../../src/features/character/storage/local-storage.ts';
import { emptyBrowser, set } from './browser-storage.ts';
import { migrated } from './support.ts';

// Players hold files like this one. It must open for ever, so it is never edited.
const text = readFileSync(new URL('backup-version-1.json', import.meta.url), 'utf8');
const fixture = JSON.parse(text);
const [ilsa, bren] = fixture.sections.characters;
const holding = (...characters) => readBackup(JSON.stringify({ ...fixture, sections: { characters } }));

function restored() {
  const empty = emptyBrowser();
  return { ...empty, result: restoreBackup(empty.store, readBackup(text)) };
}

describe('a backup', () => {
  it('of version 1 is restored whole, and written again with its characters in version 3', () => {
    const { store, result } = restored();
    expect(result).toMatchObject({ added: 2, failures: [], active: ilsa.id });
    const items = listSaved(store).map((saved) => ({
      ...saved,
      ...readDetails(store, saved.id),
      active: saved.id === ilsa.id,
    }));
    const characters = [ilsa, bren].map((entry) => ({
      ...entry,
      file: { ...entry.file, version: 3, character: migrated(entry.file.character, entry.id) },
    }));
    expect(JSON.parse(writeBackup(items, new Date(fixture.made)))).toEqual({ ...fixture, sections: { characters } });
  });

  it('doubles nothing that is here under any id, and keeps identical twins', () => {
    const { store, add, names } = emptyBrowser();
    add(migrated(bren.file.character, null));
    const twins = holding(ilsa, { ...ilsa, id: 'twin' }, bren);
    expect(restoreBackup(store, twins)).toMatchObject({ added: 2, present: 1 });
    expect(restoreBackup(store, twins)).toMatchObject({ added: 0, present: 3 });
    expect(names()).toEqual(['Bren', 'Ilsa Thorn', 'Ilsa Thorn']);
  });

  it('overwrites nothing: an older version goes to the bin, a newer one beside, each once', () => {
    const { store, names } = restored();
    edit(store, openDraft(store, ilsa.id), set({ name: 'Ilsa the Gray' }));
    const later = {
      ...bren,
      changed: fixture.made,
      file: { ...bren.file, character: set({ name: 'Brenna' })(bren.file.character) },
    };
    const backup = holding({ ...ilsa, changed: '2020-01-01T00:00:00Z' }, later);
    expect(restoreBackup(store, backup)).toMatchObject({ older: 1, newer: 1 });
    expect(restoreBackup(store, backup)).toMatchObject({ present: 2 });
    expect([names(), names('bin')]).toEqual([['Bren', 'Brenna', 'Ilsa the Gray'], ['Ilsa Thorn']]);
  });

  it('takes a deleted character out of the bin', () => {
    const { store, names } = restored();
    moveToBin(store, bren.id, false);
    restoreBackup(store, readBackup(text));
    expect([names(), names('bin')]).toEqual([['Bren', 'Ilsa Thorn'], []]);
  });

  it('restores the sound characters, and names the cause for each of the others', () => {
    const { store, state, names } = emptyBrowser();
    state.quota = 1500;
    const { failures } = restoreBackup(
      store,
      holding(null, { id: 'a', file: {} }, { id: 'b', file: '{"for' }, ilsa, bren),
    );
    expect(failures.join('|')).toMatch(/1: .*damaged.*2: .*not a Guidepost character.*3: .*not valid JSON.*is full/);
    expect(names()).toEqual(['Bren']);
  });

  it('names sections that it does not know, and is refused when newer, damaged or past the limit', () => {
    const changed = (changes) => () => readBackup(JSON.stringify({ ...fixture, ...changes }));
    expect(changed({ sections: { maps: [] } })()).toEqual({ characters: [], unknownSections: ['maps'] });
    expect(changed({ version: 2 })).toThrow(/version 2/);
    expect(changed({ sections: { characters: 3 } })).toThrow(/damaged/);
    expect(changed({ sections: { characters: Array(LIMITS.backupCharacters + 1) } })).toThrow(/limit is 10000/);
  });
});
