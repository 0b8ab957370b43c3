import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { readLinked } from '../../../src/calculators/party/model.ts';
import { Restoration } from '../../../src/features/backup/restore.ts';
import { writeBackup } from '../../../src/features/backup/write.ts';
import { creatureInputs, readCreature } from '../../../src/features/party/add/creature-fields.ts';
import { addingCreatures, keepingCreature, keptFromHouse } from '../../../src/features/party/add/creatures.ts';
import { affecting, changingPool, groupOf, removing } from '../../../src/features/party/changes.ts';
import { actorsIn, callingPhase, passingTurn } from '../../../src/features/party/fight/phase.ts';
import { describing, duplicating, placing, resetting } from '../../../src/features/party/roster/encounters.ts';
import { statBlockText } from '../../../src/features/party/wording.ts';
import { faultsOf, readQuery } from '../../../src/lib/query/reader.ts';
import { defencesAgainst } from '../../../src/rules/party/exchange.ts';
import { emptyBrowser } from '../character/browser-storage.ts';
import { creature, opponent, tabIn, WOLF } from './support.ts';

const names = (rows) => rows.map(({ name }) => name);
const prepared = ({ party: { members, groups, creatures } }) => ({ members, groups, creatures });

function table() {
  const tab = tabIn();
  tab.add(creature('Hero', {}, 'Party'), creature('Wolf', {}, 'Crypt'), { ...opponent('cleric'), group: 'Crypt' });
  return tab;
}

test('version 1 opens with every group in the fight, and with its conditions in the rows and the log', () => {
  const stored = emptyBrowser();
  const file = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8'));
  const wolf = file.members.find(({ id }) => id === 'wolf');
  const after = { ...wolf.harm, conditions: ['Prone'] };
  file.log.push({ time: 1, text: 'Wolf: Prone.', changes: [{ kind: 'harm', id: 'wolf', before: wolf.harm, after }] });
  wolf.harm = after;
  stored.items.set('guidepost:party', JSON.stringify(file));
  const { state } = tabIn(stored);
  expect(names(state.fighting)).toEqual(['Warrior 1', 'Wolf']);
  expect(state.party.log.map(({ text }) => text)).toEqual(file.log.map(({ text }) => text));
  expect(state.rowOf('wolf').harm.conditions).toEqual([{ name: 'Prone' }]);
  state.step('undo');
  expect(tabIn(stored).state.rowOf('wolf').harm.conditions).toEqual([]);
  expect(JSON.parse(stored.items.get('guidepost:party')).version).toBe(2);
});

describe('an encounter', () => {
  test('takes no part while it waits, and comes back as it was left', () => {
    const { state } = table();
    state.act(() => affecting(state.rowOf('Wolf'), { lose: { edp: 3 }, add: [{ name: 'Poisoned', turns: 2 }] }));
    const left = state.rowOf('Wolf').harm;
    state.act(() => placing(state, 'Crypt', true));
    state.act(() => passingTurn(state));
    expect(names(state.fighting)).toEqual(['Hero']);
    state.act(() => placing(state, 'Crypt', false));
    expect([state.fighting.length, state.rowOf('Wolf').harm]).toEqual([3, left]);
  });

  test('is duplicated unhurt and waiting, with its note, and is reset with its ritual points', () => {
    const { state } = table();
    const whole = statBlockText(state.rowOf('cleric'));
    expect(whole).toMatch(/Ritual points (\d+)\/\1/);
    state.act(() => describing(state, 'Crypt', 'Crypt', 'Behind the altar.'));
    state.act(() => affecting(state.rowOf('Wolf'), { lose: { bdp: 99 } }));
    state.act(() => changingPool(state.rowOf('cleric'), 'ritual', -7));
    expect(statBlockText(state.rowOf('cleric'))).not.toBe(whole);
    state.act(() => duplicating(state, 'Crypt'));
    expect(groupOf(state.party, 'Crypt 2')).toEqual({ name: 'Crypt 2', isWaiting: true, note: 'Behind the altar.' });
    expect(state.rows.slice(3).map(({ name, status }) => `${name} ${status}`)).toEqual([
      'Wolf 2 standing',
      'Cleric 2 standing',
    ]);
    state.act(() => resetting(state, 'Crypt'));
    expect([state.rowOf('Wolf').status, statBlockText(state.rowOf('cleric'))]).toEqual(['standing', whole]);
  });

  test('can have every change undone, and leaves no record once it is emptied', () => {
    const { state } = table();
    const plans = [
      () => placing(state, 'Crypt', true),
      () => describing(state, 'Crypt', 'Tomb', 'Dark.'),
      () => changingPool(state.rowOf('cleric'), 'ritual', -7),
      () => duplicating(state, 'Tomb'),
      () => resetting(state, 'Tomb'),
      () => addingCreatures(state, { name: 'Rat', creature: WOLF }, 2, { group: 'Cellar', isWaiting: true }),
      () => removing(state.party, state.rows.slice(1)),
    ];
    const before = plans.map((plan) => {
      const was = prepared(state);
      expect(state.act(plan), state.problem).toBe(true);
      return was;
    });
    expect(state.party.groups).toEqual([]);
    for (const was of before.toReversed()) {
      state.step('undo');
      expect(prepared(state)).toEqual(was);
    }
  });

  test('cannot take another group’s name', () => {
    const { state } = table();
    expect(state.act(() => describing(state, 'Crypt', 'Party', ''))).toBe(false);
  });
});

describe('a kept creature', () => {
  const spit = { name: 'Spit', target: 6, dv: 4, kind: 'impact', isMissile: true };
  const ghoul = { name: 'Ghoul', creature: { ...WOLF, parry: 7, attacks: [spit], notes: 'Its bite paralyses.' } };

  test('is typed once, with its notes and a missile, and is then added in any number', () => {
    const { state } = tabIn();
    expect(readCreature(readQuery(creatureInputs(ghoul.name, ghoul.creature)))).toEqual({ ...ghoul, lacking: [] });
    state.act(() => addingCreatures(state, ghoul, 1, { group: 'Crypt' }));
    state.act(() => addingCreatures(state, state.party.creatures[0], 2, { group: 'Crypt' }));
    expect([names(state.rows), state.party.creatures]).toEqual([['Ghoul', 'Ghoul 1', 'Ghoul 2'], [ghoul]]);
    const [{ combatant }] = state.rows;
    expect(defencesAgainst(combatant, combatant.attacks[0]).map(({ kind }) => kind)).toEqual(['dodge']);
    expect(statBlockText(state.rows[0])).toMatch(/Spit 6 \(missile, impact DV: 4\)[\s\S]*Notes: Its bite paralyses\./);
  });

  test('is in the backup, and joins another browser’s party with a waiting group', () => {
    const { state } = table();
    state.act(() => keepingCreature(state, ghoul));
    state.act(() => placing(state, 'Crypt', true));
    const backup = writeBackup(state.store, new Date());
    const [fresh, used] = [tabIn(), tabIn()];
    used.add(creature('Rat'));
    expect(new Restoration(fresh.state.store, rulebook, backup).outcome.said.join()).toContain('1 kept creature');
    const [difference] = new Restoration(used.state.store, rulebook, backup).outcome.differences;
    expect(difference.changes.join()).toContain('the kept creature Ghoul');
    difference.keepBoth();
    for (const each of [fresh, used]) each.state.reload();
    expect([fresh.state.party.creatures, used.state.party.creatures]).toEqual([[ghoul], [ghoul]]);
    expect(names(used.state.fighting)).toEqual(['Rat', 'Hero']);
  });

  test('of a house is added by its slug', () => {
    const hound = { id: 'bog-hound', name: 'Bog Hound', notes: 'x'.repeat(3000), creature: WOLF };
    const book = { ...rulebook, creatures: [hound] };
    const linked = readLinked(readQuery('add=Bog-Hound:3,warrior'), book);
    expect([linked.creatures, linked.groups.length]).toEqual([[{ creature: hound, count: 3 }], 1]);
    const { state } = tabIn();
    expect(state.act(() => addingCreatures(state, keptFromHouse(hound), 3, { group: 'Bog' }))).toBe(true);
    for (const [add, fault] of [
      ['bog-hound:2:elite', 'no experience'],
      ['bog-hund', 'such as bog-hound'],
      ['bog-hound:31', 'at most 30'],
    ]) {
      const read = readQuery({ add });
      expect([readLinked(read, book).creatures, faultsOf(read)]).toEqual([[], [expect.stringContaining(fault)]]);
    }
  });
});

describe('a condition', () => {
  const call = (state) => state.act(() => callingPhase(state, { number: 8 }, {}));
  const called = (state) => names(actorsIn(state.party.phase, state.fighting, {}).map(({ row }) => row));

  test.each(['Asleep', 'paralysed', 'Paralyzed', 'In stasis', 'Out'])(
    'such as %s stops acting and defending',
    (name) => {
      const { state, add } = tabIn();
      add(creature('Grey'), creature('Brown'));
      state.act(() => affecting(state.rowOf('Grey'), { add: [name] }));
      state.act(() => affecting(state.rowOf('Brown'), { add: ['Prone'] }));
      call(state);
      const { combatant, status } = state.rowOf('Grey');
      expect([status, called(state), defencesAgainst(combatant, combatant.attacks[0])]).toEqual([
        'helpless',
        ['Brown'],
        [],
      ]);
    },
  );

  test('loses a turn every 60 phases from when it was given, or when a turn is passed', () => {
    const { state, add } = tabIn();
    add(creature('Grey'));
    const phases = (count: number) => Array.from({ length: count }, () => call(state));
    const turns = () => state.rowOf('Grey').harm.conditions[0]?.turns;
    phases(5);
    state.act(() => affecting(state.rowOf('Grey'), { add: [{ name: 'Asleep', turns: 3 }] }));
    phases(59);
    expect(turns()).toBe(3);
    phases(1);
    expect(turns()).toBe(2);
    state.act(() => passingTurn(state));
    phases(59);
    expect([turns(), called(state)]).toEqual([1, []]);
    phases(1);
    expect([turns(), called(state)]).toEqual([undefined, ['Grey']]);
    expect(state.party.log.at(-1).text).toContain('Grey: no longer Asleep.');
    state.step('undo');
    expect(turns()).toBe(1);
  });
});
