import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addingAnother, copyOf, sortArrivals, updating } from '../../../src/features/party/add/arrivals.ts';
import { affecting, removing } from '../../../src/features/party/changes.ts';
import { callingPhase } from '../../../src/features/party/fight/phase.ts';
import { PARTY_LIMITS } from '../../../src/features/party/storage/schema.ts';
import { statBlockText } from '../../../src/features/party/wording.ts';
import { moveToBin, restoreFromBin } from '../../../src/features/saved-characters/storage/characters.ts';
import { edit, editSaved, newDraft } from '../../../src/features/saved-characters/storage/draft.ts';
import { writeCharacter } from '../../../src/features/saved-characters/storage/file.ts';
import { withPlay } from '../../../src/rules/character/changes.ts';
import { browser, emptyBrowser, read } from '../character/browser-storage.ts';
import { creature, tabIn } from './support.ts';

const VERSION_1 = readFileSync(new URL('version-1.json', import.meta.url), 'utf8');
const ilsa = read(readFileSync(new URL('../character/version-2.json', import.meta.url), 'utf8'));

const wound = (state, id: string, edp: number) => state.act(() => affecting(state.rowOf(id), { lose: { edp } }));
const names = (state) => state.allRows.map(({ name }) => name);

/** A party of a saved character, a player's copy and a creature. */
function party() {
  const saved = browser();
  const tab = tabIn(saved);
  const { id } = saved.draft;
  tab.add(
    { kind: 'saved', id: 'a', group: 'Party', character: id, identity: id },
    copyOf({ ...ilsa, name: 'Bram' }, 'Party', 'b'),
    creature('c'),
  );
  return { ...tab, id };
}

test('version 1 opens, and its log can be undone to the start and redone', () => {
  const stored = emptyBrowser();
  stored.items.set('guidepost:party', VERSION_1);
  const { state } = tabIn(stored);
  expect(names(state)).toEqual(['Deleted character', 'Warrior 1', 'Wolf']);
  expect(state.rows.map(({ harm }) => harm.lost.edp)).toEqual([4, 0]);
  expect(state.party.phase).toEqual({ count: 1, number: 8, down: [] });
  while (state.party.log.length > 0) expect(state.step('undo')).toBe(true);
  expect([names(state), state.party.phase]).toEqual([[], null]);
  while (state.party.undone.length > 0) expect(state.step('redo')).toBe(true);
  expect(state.rowOf('wolf').status).toBe('unconscious');
});

test('any actions from two tabs that never hear of each other are all kept, and undo retraces them', () => {
  const action = fc.tuple(
    fc.nat(1),
    fc.nat(2),
    fc.integer({ min: -9, max: 30 }),
    fc.constantFrom('wound', 'wound', 'mark', 'phase', 'remove'),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 8 }), (actions) => {
      const first = party();
      const tabs = [first.state, tabIn(first.browser).state];
      const seen = () => {
        const { state } = tabIn(first.browser);
        return [
          state.party.phase,
          state.rows.map(({ name, harm }) => [name, harm.lost, harm.conditions.map((each) => each.name).sort()]),
        ];
      };
      const before = [];
      for (const [tab, at, edp, kind] of actions) {
        const [state, was] = [tabs[tab], seen()];
        const row = () => state.rowOf('abc'[at]);
        const plans = {
          wound: () => affecting(row(), { lose: { edp } }),
          mark: () => affecting(row(), edp > 5 ? { add: ['Prone'] } : { remove: ['Prone'] }),
          phase: () => callingPhase(state, { number: 7 }, {}),
          remove: () => removing(state.party, [row()]),
        };
        if (state.act(plans[kind])) before.push(was);
      }
      for (const [at, was] of before.toReversed().entries()) {
        tabs[at % 2].step('undo');
        expect(seen()).toEqual(was);
      }
    }),
    { numRuns: 20 },
  );
});

test('the copies of an older party are stored again at once, so that they record today’s prices', () => {
  const stored = emptyBrowser();
  stored.items.set('guidepost:party', VERSION_1);
  tabIn(stored);
  const versions = (text) => new Set(text.match(/(?<=\\"version\\": ?)\d+/g));
  expect(versions(VERSION_1).has('2')).toBe(true);
  expect(versions(stored.items.get('guidepost:party'))).toEqual(
    new Set([`${JSON.parse(writeCharacter(ilsa)).version}`]),
  );
});

test('undo leaves alone the points that a sheet has changed since', () => {
  const { state, id } = party();
  wound(state, 'a', 5);
  editSaved(state.store, id, (character) => withPlay(character, { lost: { ...character.play.lost, edp: 7 } }));
  state.step('undo');
  expect([state.rowOf('a').harm.lost.edp, state.problem]).toEqual([7, expect.stringContaining('left as they are')]);
});

test('a deleted character keeps its place until it is restored', () => {
  const { state, id } = party();
  moveToBin(state.store, id, false);
  state.reload();
  expect(state.allRows[0].cause).toContain('bin');
  restoreFromBin(state.store, id);
  expect(wound(state, 'a', 1)).toBe(true);
});

test('a newer version of a character is offered, and may keep the row’s wounds', () => {
  const { state } = party();
  const newer = { ...ilsa, name: 'Bram the Bold' };
  expect(sortArrivals(state.rows, [newer])).toEqual({ fresh: [], doubtful: [newer] });
  wound(state, 'b', 5);
  for (const [keepsHarm, more] of [
    [true, 5],
    [false, 0],
  ]) {
    state.act(() => updating(state, 'b', newer, keepsHarm));
    expect([state.rowOf('b').name, state.rowOf('b').harm.lost.edp]).toEqual([newer.name, ilsa.play.lost.edp + more]);
  }
});

test('of two characters with one identity, each can be added as another person', () => {
  const { state } = tabIn();
  const mira = { ...ilsa, name: 'Mira' };
  expect(sortArrivals(state.rows, [mira, ilsa])).toEqual({ fresh: [ilsa], doubtful: [mira] });
  for (const each of [ilsa, mira, ilsa]) state.act(() => addingAnother(state, each, 'Party'));
  expect(names(state)).toEqual([ilsa.name, 'Mira', `${ilsa.name} 2`]);
});

test('the row of a deleted character is not given to another with the same identity', () => {
  const { state, id } = party();
  edit(state.store, newDraft(state.store, { ...state.rowOf('a').sheet.character, name: 'Twin' }), (same) => same);
  moveToBin(state.store, id, false);
  state.reload();
  expect(state.allRows[0].cause).toContain('bin');
});

test('a row says which of its entries the site lacks', () => {
  const { state, add } = tabIn();
  add(copyOf({ ...ilsa, bought: { ...ilsa.bought, 'bog-lore': 3 } }, 'Party'));
  expect(statBlockText(state.rows[0])).toContain('Not on this site, so left out of these numbers: Bog Lore.');
});

test('a link’s opponents are saved only once they are kept', () => {
  const {
    state,
    browser: { items },
  } = tabIn();
  state.showLinked([creature('c')]);
  state.step('undo');
  expect([names(state), items.size]).toEqual([['c'], 0]);
  wound(state, 'c', 2);
  expect([state.problem, items.size]).toEqual([expect.stringMatching(/^Keep or discard/), 0]);
  state.showLinked([creature('c')], 1);
  state.keepLinked();
  expect(items.size).toBe(0);
  state.showLinked(state.linked);
  state.keepLinked();
  wound(state, 'c', 2);
  expect([names(state), state.party.members[0].harm.lost.edp]).toEqual([['c'], 2]);
});

test.each([
  ['{"version":1', /not valid JSON/],
  ['{"version":1,"members":7}', /damaged/],
  ['{"version":3}', /newer Guidepost/],
])('the stored text %s is reported, and never saved over', (text, cause) => {
  const stored = emptyBrowser();
  stored.items.set('guidepost:party', text);
  const { state, add } = tabIn(stored);
  expect(state.unreadable).toMatch(cause);
  expect(add(creature('c'))).toBe(false);
  expect([stored.items.get('guidepost:party'), state.unsavedText]).toEqual([text, undefined]);
  state.eraseUnreadable();
  expect(add(creature('c'))).toBe(true);
});

test.each(['full', 'blocked'])('with storage %s, play goes on in the tab and is saved later', (fault) => {
  const { state, add, browser: stored } = tabIn();
  stored.state[fault] = true;
  add(creature('c'));
  wound(state, 'c', 2);
  expect([state.problem, state.unsavedText]).toEqual([
    expect.stringMatching(/^Not saved/),
    expect.stringContaining('"edp":2'),
  ]);
  stored.state[fault] = false;
  wound(state, 'c', 2);
  expect(tabIn(stored).state.rowOf('c').harm.lost.edp).toBe(4);
});

test('play that could not be saved never replaces what another tab has saved since', () => {
  const { state, add, browser: stored } = tabIn();
  stored.state.full = true;
  add(creature('c'));
  stored.state.full = false;
  tabIn(stored).add(creature('d'));
  wound(state, 'c', 2);
  expect([names(tabIn(stored).state), names(state), state.isUnsaved]).toEqual([['d'], ['c'], true]);
});

test('the limits refuse a combatant too many, and drop only the oldest of the log', () => {
  const { state, add } = tabIn();
  expect(add(...Array.from({ length: PARTY_LIMITS.members + 1 }, (_, at) => creature(`${at}`)))).toBe(false);
  for (let at = 0; at <= PARTY_LIMITS.entries; at++) state.act(() => ({ text: `${at}` }));
  expect([state.party.log.length, state.party.log[0].text]).toEqual([PARTY_LIMITS.entries, '1']);
});
