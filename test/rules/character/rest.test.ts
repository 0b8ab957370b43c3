import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { READY_MADE } from '../../../src/calculators/character/ready-made.ts';
import { restChanges } from '../../../src/features/saved-characters/rest/wording.ts';
import { newSourcesFor, withNewSource, withSourceLost } from '../../../src/rules/character/aftermath.ts';
import { hoursToPray } from '../../../src/rules/character/play.ts';
import { prayed } from '../../../src/rules/character/prayer.ts';
import { hasUseForRest, rested, resterOf } from '../../../src/rules/character/rest.ts';
import { CONDITIONS } from '../../../src/rules/state/conditions.ts';
import { play, sheetWith } from '../../features/character/support.ts';

const lostWith = (power: number) => ({ edp: 9, bdp: 3, wdp: 2, power, shield: 0 });
const tired = (source, power, rest = {}) =>
  resterOf(sheetWith({ source, play: play({ lost: lostWith(power), ...rest }) }));
const NIGHT = { asleep: 8 };

describe('rest', () => {
  test('ends a battle rage, which until then adds 3 to Strength and Endurance and 6 endurance points', () => {
    const calm = sheetWith({});
    const raging = sheetWith({ play: play({ conditions: [{ name: 'Battle rage', turns: 4 }] }) });
    const { STR, END } = calm.attributes.scores;
    expect(raging.attributes.scores).toEqual({ ...calm.attributes.scores, STR: STR + 3, END: END + 3 });
    expect(raging.attributes.starting).toEqual(calm.attributes.starting);
    expect(raging.vitals.edp.value).toBe(calm.vitals.edp.value + 6);
    expect(resterOf(raging).most).toEqual(resterOf(calm).most);
    expect(rested(resterOf(raging), NIGHT).value.conditions).toEqual([]);
  });

  test('gives a source 60 an hour asleep and 10 an hour awake, and heals no wound', () => {
    const { value, steps } = rested(tired('object', 400), { asleep: 5, awake: 3 });
    expect(value.lost).toEqual(lostWith(70));
    expect(steps[0].text).toBe('At 60 an hour, 5 hours asleep can restore 300 power points.');
  });

  test('gives a rod 100 an hour, asleep or not', () => {
    expect(rested(tired('rod', 900), { asleep: 5, awake: 3 }).value.lost.power).toBe(100);
  });

  test('is of use exactly when a long one changes something', () => {
    const some = (...values) => fc.constantFrom(...values);
    const states = fc.record({
      lost: some(0, 40).map(lostWith),
      conditions: fc.subarray([
        { name: 'Poisoned' },
        { name: 'Asleep', turns: 4 },
        { name: CONDITIONS.cell, turns: 90 },
      ]),
      source: some(undefined, { isFar: true }, { shutHours: 30 }, { isDestroyed: true }),
      restOwed: some(undefined, undefined, [{ cause: 'Haste', amount: 2, unit: 'day' }]),
      hoursPrayed: some(undefined, undefined, 2),
    });
    const agrees = (state) => {
      const rester = tired('object', 0, state);
      return hasUseForRest(rester.play) === restChanges(rester, rested(rester, { ...NIGHT, days: 9 }).value).length > 0;
    };
    fc.assert(fc.property(states, agrees), { seed: 1, numRuns: 200 });
    expect(hasUseForRest(tired('object', 0).play)).toBe(false);
  });

  test('stops at the maximum', () => {
    const { value, steps } = rested(tired('object', 100), NIGHT);
    expect(value.lost.power).toBe(0);
    expect(steps.at(-1).text).toContain('which is its maximum');
  });

  test('refills no source that is destroyed, and a shut one only once it works again', () => {
    const after = (source, rest) => rested(tired('object', 720, { source }), rest).value;
    expect(after({ isDestroyed: true }, NIGHT)).toMatchObject({ lost: { power: 720 }, source: { isDestroyed: true } });
    expect(after({ shutHours: 48 }, NIGHT)).toMatchObject({ lost: { power: 720 }, source: { shutHours: 40 } });
    // Six hours of the second night, and that day's sixteen awake.
    expect(after({ shutHours: 26 }, { days: 2, asleep: 8 })).toMatchObject({ lost: { power: 200 }, source: undefined });
  });

  test('drains 20 an hour while a cell is held, down to 0, and refills only once it ends', () => {
    const lostAfter = (power: number, hours: number) => {
      const rester = tired('object', power, { conditions: [{ name: 'Holding a magic cell', turns: hours * 60 }] });
      return rested(rester, NIGHT).value.lost.power;
    };
    expect([lostAfter(0, 24), lostAfter(100, 7)]).toEqual([160, 180]);
    const most = tired('object', 0).most.power;
    expect(lostAfter(most - 30, 24)).toBe(most);
  });

  test('counts down what is owed and timed, and begins a new day of prayer', () => {
    const rester = tired(null, 0, {
      restOwed: [
        { cause: 'Resurrection', amount: 7, unit: 'days' },
        { cause: 'Battle Rage', amount: 11, unit: 'turns' },
      ],
      conditions: [{ name: 'Cursed' }, { name: 'Slowed', turns: 30 }, { name: 'Blessed', turns: 500 }],
      hoursPrayed: 5,
    });
    expect(restChanges(rester, rested(rester, NIGHT).value)).toEqual([
      '6 days 16 hours of rest still owed for Resurrection.',
      'The rest for Battle Rage is over.',
      'No longer Slowed.',
      'Blessed for 20 turns more.',
      'A new day of prayer begins.',
    ]);
    expect(rested(rester, { asleep: 0, awake: 3 }).value.hoursPrayed).toBe(5);
  });

  test('owes nothing after exactly the days owed, however they are split', () => {
    const splits = fc.array(fc.integer({ min: 1, max: 23 }), { minLength: 1, maxLength: 30 });
    const property = fc.property(splits, (firsts) => {
      let rester = tired(null, 0, { restOwed: [{ cause: 'Sleep', amount: firsts.length, unit: 'days' }] });
      for (const asleep of firsts.flatMap((hours) => [hours, 24 - hours])) {
        expect(rester.play.restOwed).toHaveLength(1);
        rester = { ...rester, play: rested(rester, { asleep }).value };
      }
      expect(rester.play.restOwed).toBeUndefined();
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('heals at a house’s rate for each full span of sleep, and twice that for a gnome in a forest', async () => {
    vi.resetModules();
    vi.doMock('#settings', async (plain) => ({ ...(await plain()), healedEndurance: 2, healedBody: 1 }));
    const house = await import('../../../src/rules/character/rest.ts');
    vi.doUnmock('#settings');
    const wounds = (race, rest) => {
      const { edp, bdp, wdp } = house.rested(resterOf(sheetWith({ race, play: play({ lost: lostWith(0) }) })), rest)
        .value.lost;
      return [edp, bdp, wdp];
    };
    expect(wounds('human', { asleep: 7, awake: 5 })).toEqual([9, 3, 2]);
    expect(wounds('human', { ...NIGHT, isInForest: true })).toEqual([7, 2, 2]);
    expect(wounds('gnome', NIGHT)).toEqual([7, 2, 2]);
    expect(wounds('gnome', { ...NIGHT, isInForest: true })).toEqual([5, 1, 2]);
    expect(wounds('human', { ...NIGHT, days: 4 })).toEqual([1, 0, 2]);
  });
});

describe('a lost source', () => {
  const lostOne = (source) => withSourceLost(sheetWith({ source, play: play({ lost: lostWith(800) }) }).character);

  test('is followed by another type, or by a new familiar or object', () => {
    expect(newSourcesFor(lostOne('secret'))).toEqual(['place', 'object', 'familiar']);
    expect(newSourcesFor(lostOne('familiar'))).toEqual(['secret', 'place', 'object', 'familiar']);
  });

  test('is replaced by a full one, and each new object holds 100 fewer points than the last', () => {
    const second = withNewSource(lostOne('object'), 'object');
    const third = withNewSource(withSourceLost(second), 'object');
    const familiar = withNewSource(lostOne('familiar'), 'familiar');
    expect([second, third, familiar].map((each) => sheetWith(each).magic.power.value)).toEqual([600, 500, 700]);
    expect([familiar.play.lost.power, familiar.play.source]).toEqual([0, undefined]);
  });
});

describe('prayer', () => {
  const hildur = sheetWith(READY_MADE.hildur);
  const { sst, points } = hildur.skills.line('prayer');
  const sixes = () => 0.99;

  test('earns 20 ritual points for each hour that succeeds, for up to 5 hours a day', () => {
    const { character, hours } = prayed(hildur, [sst, sst + 1, 3, 11, 4, 3], sixes);
    expect(hours.map(({ isSuccess }) => isSuccess)).toEqual([true, false, true, false, true]);
    expect([character.play.ritualPoints, hoursToPray(character)]).toEqual([60, 0]);
    expect(prayed(sheetWith(character), [3], sixes).character).toEqual(character);
  });

  test('gains skill points on a 2, and loses them on a 12', () => {
    const change = (total) => sheetWith(prayed(hildur, [total], sixes).character).skills.line('prayer').points - points;
    expect([change(2), change(12), change(7)]).toEqual([3, -4, 0]);
  });

  test('needs a level in Prayer', () => {
    expect(prayed(sheetWith({}), [2], sixes).hours).toEqual([]);
  });
});
