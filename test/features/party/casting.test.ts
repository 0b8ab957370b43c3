import { describe, expect, test } from 'vitest';
import { castingData } from '../../../src/calculators/casting/definition.build.ts';
import { casting } from '../../../src/calculators/casting/model.ts';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { panelData } from '../../../src/calculators/character/panels.build.ts';
import { dealersOf } from '../../../src/calculators/decks/party-cards.ts';
import { ability } from '../../../src/calculators/powers/ability.ts';
import { abilityData } from '../../../src/calculators/powers/definition.build.ts';
import { affectingAll, blowInputs, payFromRow } from '../../../src/features/party/cast/casting.ts';
import { affecting } from '../../../src/features/party/changes.ts';
import { readBlow } from '../../../src/features/party/fight/blow.ts';
import { callingPhase } from '../../../src/features/party/fight/phase.ts';
import { chiefNumbers, statBlockText } from '../../../src/features/party/wording.ts';
import { readQuery } from '../../../src/lib/query/reader.ts';
import {
  blowOf,
  DESCRIBED_POWERS,
  effectsOn,
  mostTargets,
  resistanceToBeat,
} from '../../../src/rules/party/power-effects.ts';
import { starter } from '../../rules/cards/starter.ts';
import { browser } from '../character/browser-storage.ts';
import { creature, opponent, tabIn } from './support.ts';

const TYPED = { armourTables: rulebook.armourTables, dealers: {} };

/** A power that has worked with these inputs and further dice. */
function used(id: string, query = '', shown = {}) {
  const plan = panelData.plans[id];
  const read = readQuery(query);
  const { attempt } = plan.rule.includes('/spells/') ? casting(read, castingData(id)) : ability(read, abilityData(id));
  return { ...attempt, plan, shown, settled: [] };
}

const pools = {
  edp: { now: 9, most: 20 },
  bdp: { now: 9, most: 20 },
  wdp: { now: 9, most: 9 },
  power: { now: 30, most: 99 },
};
const target = (mr: number, isImmune = false) => ({ mr, isImmune, pools, conditions: [] });
const verdicts = (power, ...targets) => effectsOn(power, targets).map(({ verdict }) => verdict);

describe('a power’s own effect', () => {
  test('of Sleep spends slumber points on the lowest MR first', () => {
    const warriors = [target(19), target(17), target(18), target(0, true)];
    expect(verdicts(used('sleep', 'level=10'), ...warriors)).toEqual(['resists', 'affected', 'resists', 'immune']);
    const level = used('sleep', `mr=${resistanceToBeat('sleep', warriors)}`);
    expect([level.values.level, ...verdicts(level, ...warriors)]).toEqual([
      18,
      'affected',
      'affected',
      'affected',
      'immune',
    ]);
  });

  test.each([
    ['fear', 'immune'],
    ['quivering-doom', 'immune'],
    ['stunning-blow', 'immune'],
    ['paralysis', 'affected'],
  ])('of %s leaves someone under Fortitude %s', (id, verdict) => {
    const steadied = { ...target(5), conditions: ['Fortitude'] };
    expect(verdicts(used(id, 'level=30'), steadied, target(5))).toEqual([verdict, 'affected']);
  });

  test('of Fear is not raised to beat the MR of someone under Fortitude, whom no level reaches', () => {
    const targets = [{ ...target(21), conditions: ['Fortitude'] }, target(9)];
    expect([resistanceToBeat('fear', targets), resistanceToBeat('paralysis', targets)]).toEqual([9, 21]);
  });

  test('of a spell that must beat MR follows that spell’s rule', () => {
    expect(verdicts(used('fear', 'level=17'), target(17), target(18))).toEqual(['affected', 'resists']);
    expect(verdicts(used('transmutation', 'level=117'), target(17), target(18))).toEqual(['affected', 'resists']);
    expect(verdicts(used('lethargy', 'level=1'), target(50, true))).toEqual(['affected']);
  });

  test.each([
    ['sleep', 'skill=4&level=10', { duration: 3 }, {}, [{ name: 'Asleep', turns: 12 }]],
    ['paralysis', 'skill=4&mr=5', {}, {}, [{ name: 'Paralysed', turns: 6 }]],
    ['paralysis', 'skill=4&mr=5&duration=2', {}, {}, [{ name: 'Paralysed', turns: 12 }]],
    ['fortitude', '', {}, {}, [{ name: 'Fortitude', turns: 2 }]],
    ['heal', 'level=20&mode=edp', {}, { edp: -6 }, []],
    ['heal', 'mode=bone', {}, {}, []],
    ['lethargy', 'level=12', {}, { power: 30 }, []],
    ['laying-of-the-hands', 'mode=body&healed=8', {}, { bdp: -8 }, []],
    ['perseverance', 'level=50', { effect: 7 }, { wdp: -7 }, []],
    ['exorcism', '', { 'host-wdp': 7 }, { wdp: 8 }, []],
    ['psionic-wrack', '', { effect: 4 }, { wdp: 6 }, []],
    ['mental-blend', 'mode=heal-five-endurance-damage-points&repeats=2', {}, { edp: -10 }, []],
  ])('of %s at "%s" is the entry’s', (id, query, shown, lose, add) => {
    expect(effectsOn(used(id, query, shown), [target(5)])[0].effect).toEqual({ lose, add });
  });

  test('heals a gnome by half as much again, and only in a forest', () => {
    const healed = (isInForest: boolean) =>
      effectsOn(used('heal', 'level=5'), [{ ...target(5), race: 'gnome' }, target(5)], isInForest).map(
        ({ effect }) => effect.lose.bdp,
      );
    expect([healed(true), healed(false)]).toEqual([
      [-8, -5],
      [-5, -5],
    ]);
  });

  test('is described only for powers, modes and amounts that exist', () => {
    for (const [key, { takes, restores }] of Object.entries(DESCRIBED_POWERS)) {
      const [id, mode] = key.split(' ');
      if (mode) expect(panelData.plans[id].modes.map(({ value }) => value)).toContain(mode);
      const { figures, values } = used(id, mode && `mode=${mode}`);
      const known = [...figures.map(({ name }) => name), ...Object.keys(values)];
      expect(known, key).toEqual(expect.arrayContaining(Object.values({ ...takes, ...restores })));
    }
  });

  test('reaches as many targets as the entry allows', () => {
    const powers = [
      used('fire', 'mode=zaltium'),
      used('fire', 'mode=lokin'),
      used('fire-swarm', 'skill=8&globs=2'),
      used('heal'),
    ];
    expect(powers.map(mostTargets)).toEqual([1, Infinity, 2, 1]);
  });
});

describe('a power’s damage value', () => {
  function strike(power, defender, query: object, table = TYPED) {
    const { state, add } = tabIn();
    add(creature('Sarb'), defender);
    const [attacker, struck] = state.rows;
    const inputs = { ...blowInputs(attacker, power.name, blowOf(power), [struck]), ...query };
    return readBlow(readQuery(inputs), { attacker, defender: struck }, table).end;
  }

  test('of a ward kills the orc of the handbook’s example, whatever its armour', () => {
    const cards = { 'card-hit': '47', 'card-damage': '23' };
    const end = strike(used('ward', 'mode=jeezro&level=17'), creature('Orc'), cards, {
      ...TYPED,
      dealers: dealersOf(starter),
    });
    expect(end.effect).toEqual({ lose: { edp: 18, bdp: 23 }, add: ['Dead'] });
  });

  test('of a bolt needs no attack roll, and meets armour of its kind', () => {
    const at = (id: string, query = '', shown = {}) =>
      strike(used(id, `level=10${query}`, shown), creature('Orc'), { location: 'chest' }).needs;
    expect([at('fire'), at('ice'), at('fire', '&aim=aimed', { severity: 4 })]).toEqual(
      ['8', '9', '12'].map((dv) => expect.stringContaining(`at DV ${dv}.`)),
    );
  });

  test('of Lightning is higher only against metal', () => {
    const ball = used('lightning', 'mode=lokin&level=20', { effect: 5 });
    expect(strike(ball, creature('Orc'), {}).needs).toContain('at DV 10.');
    expect(strike(ball, opponent('knight'), {}).needs).toContain('at DV 15.');
  });
});

test.each([
  ['haste', 'skill=3', 90],
  ['haste', 'skill=2', 60],
  ['haste', 'skill=1', 30],
])('%s at "%s" ends after exactly its phases', (id, query, phases) => {
  const { state, add } = tabIn();
  add(creature('Grey'));
  const row = state.rowOf('Grey');
  const [struck] = effectsOn(used(id, query), [row.combatant]);
  state.act(() => affectingAll(state, 'Cast', [{ ...struck, row }]));
  const lasted = Array.from({ length: phases }, () => {
    state.act(() => callingPhase(state, { number: 7 }, {}));
    return state.rowOf('Grey').harm.conditions.length;
  });
  expect(lasted).toEqual([...Array(phases - 1).fill(1), 0]);
});

test('a blow that lands wakes a sleeper, who does not defend', () => {
  const { state, add } = tabIn();
  add(creature('Grey'), creature('Brown'));
  state.act(() => affecting(state.rowOf('Brown'), { add: ['Asleep'] }));
  const duel = { attacker: state.rows[0], defender: state.rows[1] };
  expect(readBlow(readQuery('attack-roll=8&location=chest&edp=1'), duel, TYPED).end.effect.remove).toEqual(['Asleep']);
});

describe('a caster’s row', () => {
  const charges = [
    { id: 'edp', by: -2 },
    { id: 'rest', by: -3, unit: 'day', cause: 'Hex' },
    { id: 'ritual', by: -5 },
  ];

  test.each(['copy', 'saved'])('pays as one entry, which Undo takes back after a reload (%s)', (kind) => {
    const saved = browser();
    const { state, add } = tabIn(saved);
    const { id } = saved.draft;
    add(kind === 'copy' ? opponent('cleric', 'a') : { kind, id: 'a', group: 'Party', character: id, identity: id });
    const play = (tab = state) => tab.rowOf('a').sheet.character.play;
    const before = play();
    const receipt = payFromRow(state, 'a', charges, '', 'Hex. Success.');
    expect(play()).toMatchObject({
      lost: { edp: before.lost.edp + 2 },
      restOwed: [{ amount: 3 }],
      ritualPoints: Math.max(0, before.ritualPoints - 5),
    });
    expect(state.party.log.map(({ text }) => text).slice(1)).toEqual([`Hex. Success. ${receipt.text}`]);
    tabIn(saved).state.step('undo');
    state.reload();
    expect([play(), receipt.isUndone()]).toEqual([before, true]);

    const again = payFromRow(state, 'a', charges);
    state.act(() => ({ text: 'Something else.' }));
    again.undo();
    expect(play()).toEqual(before);
  });

  test('leads with powers, and lists none that cannot be used', () => {
    const { state, add } = tabIn();
    add(...rulebook.livelihoods.map(({ id }) => opponent(id)));
    const sorcerer = state.rowOf('sorcerer');
    expect(chiefNumbers(sorcerer)[0][0]).toBe(sorcerer.powers[0].label);
    const impious = state.rows.filter(({ sheet }) => sheet.skills.line('piety').level === 0);
    const granted = impious.flatMap((row) =>
      row.powers.filter(({ kind }) => kind === 'invocation').map(({ label }) => [row, label]),
    );
    expect(granted.length).toBeGreaterThan(0);
    for (const [row, label] of granted) expect(statBlockText(row)).not.toContain(`${label} `);
  });
});

test('the armed are not called for punches, and Blow offers no attack that does no damage', () => {
  const { state, add } = tabIn();
  const attacks = [
    { name: 'Growl', target: 9, dv: 0, kind: 'impact' },
    { name: 'Bite', target: 8, dv: 9, kind: 'edge' },
  ];
  add(creature('Grey', { attacks }), opponent('warrior'));
  const [attacker, defender] = state.rows;
  expect(defender.combatant.attacks.map(({ label }) => label).join()).toMatch(/Kick/);
  expect(defender.numbers.skills.map(({ label }) => label).join()).not.toMatch(/Punch|Kick/);
  const read = readQuery('');
  readBlow(read, { attacker, defender }, TYPED);
  expect(read.fields.get('attack').options.map(({ label }) => label)).toEqual([
    'Bite: 8 or less, DV 9',
    'Another attack',
  ]);
});
