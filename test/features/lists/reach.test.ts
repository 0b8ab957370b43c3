import { expect, test } from 'vitest';
import { outcomesAt } from '../../../src/calculators/registry.build.ts';
import { KINDS, kindOf } from '../../../src/content/catalog/kinds.build.ts';
import { hasReach, reachPlanOf } from '../../../src/features/lists/powers.build.ts';
import { formatQuery } from '../../../src/lib/query/reader.ts';
import { reachesAt, reachesMeeting } from '../../../src/rules/powers/reach.ts';
import { phasesIn } from '../../../src/rules/typed.ts';

const planOf = (entry) => JSON.parse(JSON.stringify(reachPlanOf(entry)));
const bestReach = (...asked) => reachesMeeting(...asked)[0];
const spell = (id) => planOf(kindOf('guide/spells').byId.get(id));

test.each(KINDS.filter(hasReach))(
  'every mode of the $title has the range and duration of its own panel',
  ({ entries }) => {
    for (const entry of entries) {
      for (const skill of [1, 5, 14]) {
        for (const { mode, range, duration } of reachesAt(planOf(entry), skill)) {
          const href = entry.path + formatQuery({ skill: String(skill), ...(mode && { mode: mode.value }) });
          expect(outcomesAt(href)[0].outputs, href).toMatchObject({ range, duration });
        }
      }
    }
  },
);

test('every range and duration with a figure and a unit of length or time is measured', () => {
  const reaches = KINDS.filter(hasReach).flatMap(({ entries }) =>
    entries.flatMap((entry) => reachesAt(planOf(entry), 5)),
  );
  const unmeasured = (text, measure) => [
    ...new Set(reaches.filter((each) => each[measure] === undefined).map((each) => each[text])),
  ];
  expect(unmeasured('range', 'feet')).toEqual(['not stated']);
  expect(unmeasured('duration', 'phases').filter((text) => /^\d.* (phase|turn|minute|hour|day)s?$/.test(text))).toEqual(
    [],
  );
});

test('Fire reaches 150 feet at skill level 5, and no further', () => {
  expect(bestReach(spell('fire'), 5, { feet: 150 })?.range).toBe('150 feet');
  expect(bestReach(spell('fire'), 5, { feet: 151 })).toBeUndefined();
  expect(bestReach(spell('fire'), 6, { feet: 151 })?.range).toBe('160 feet');
});

test('the mode that lasts longest is chosen, and the usual one if nothing is asked', () => {
  expect(bestReach(spell('fire'), 5, { phases: phasesIn('10 turns') })?.duration).toBe('15 turns');
  expect(bestReach(spell('fire'), 5, { phases: phasesIn('16 turns') })).toBeUndefined();
  expect(bestReach(spell('fire'), 5, {})?.duration).toBe('instantaneous');
});

test('dice count at their lowest, miles as feet, and a permanent effect outlasts anything', () => {
  const [charm] = reachesAt(spell('charm-person'), 1);
  expect([charm.duration, charm.phases]).toEqual(['1d6 days', phasesIn('1 day')]);
  expect(reachesAt(spell('discover'), 2)[0]).toMatchObject({ range: '2 miles', feet: 10_560 });
  expect(bestReach(spell('disintegration'), 1, { phases: phasesIn('999 weeks') })?.duration).toBe('permanent');
});

test('the spell level is raised just enough, and the panel at that level agrees', () => {
  const raisedIn = (id, need) => bestReach(spell(id), 12, need)?.raised;
  expect(raisedIn('lungs', { phases: phasesIn('10 turns') })).toMatchObject({ key: 'level', value: 10 });
  expect(raisedIn('springy-legs', { phases: phasesIn('7 turns') })).toMatchObject({ key: 'turns', value: 7 });
  expect(raisedIn('locate', { feet: 195 })).toMatchObject({ key: 'level', value: 20 });
  for (const entry of KINDS.filter(hasReach).flatMap(({ entries }) => entries)) {
    for (const need of [{ phases: phasesIn('3 hours') }, { phases: phasesIn('2 days') }, { feet: 500 }]) {
      for (const { mode, raised, range, duration } of reachesMeeting(planOf(entry), 12, need)) {
        if (!raised) continue;
        const href =
          entry.path +
          formatQuery({ skill: '12', [raised.key]: String(raised.value), ...(mode && { mode: mode.value }) });
        expect(outcomesAt(href)[0].outputs, href).toMatchObject({ range, duration });
      }
    }
  }
});

test.each(['mystical-armour', 'quest', 'ward'])('%s lasts until something happens, which meets any time', (id) => {
  expect(bestReach(spell(id), 1, { phases: phasesIn('3 weeks') })?.duration).toMatch(/^until /);
});

test('what has not been learnt reaches nothing', () => {
  expect(bestReach(spell('fire'), 0, { feet: 1 })).toBeUndefined();
});
