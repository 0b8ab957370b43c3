import { describe, expect, test } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { copyOf } from '../../../src/features/party/add/arrivals.ts';
import { readBlow } from '../../../src/features/party/fight/blow.ts';
import { statBlockText } from '../../../src/features/party/wording.ts';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { checkOfSkill } from '../../../src/rules/character/checks.ts';
import { makeOpponents } from '../../../src/rules/party/make-opponents.ts';
import { creature, tabIn } from './support.ts';

const TYPED = { armourTables: rulebook.armourTables, dealers: {} };
const START = makeOpponents(rulebook, [{ livelihood: 'warrior', count: 1, experience: 'veteran' }], 1).next().value;

function warrior({ weapon = 'mace', play = {}, outfit = {}, ...changes }) {
  const weapons = [{ ...START.weapons[0], weapon, grip: undefined }];
  const worn = { ...START.outfit, layers: [], garments: [], shield: null, ...outfit };
  return copyOf({ ...START, weapons, outfit: worn, ...changes, play: { ...START.play, ...play } }, 'Party', 'Warrior');
}

function blow(first, second, query: string) {
  const { state, add } = tabIn();
  add(first, second);
  const [attacker, defender] = state.rows;
  const read = readQuery(query);
  return { ...readBlow(read, { attacker, defender }, TYPED), read, attacker };
}

describe('a weapon in the tracker', () => {
  const hit = (weapon: string, location: string) =>
    blow(
      warrior({ weapon }),
      creature('Wolf'),
      `attack-roll=3&defence=none&extra-dv=9&location=${location}&edp=4&bdp=2`,
    );

  test.each([
    ['bola', 'left-knee', { add: ['Tangled and prone'] }],
    ['bola', 'chest', { lose: { edp: 4, bdp: 2 }, add: [] }],
    ['catch-pole', 'left-knee', { lose: { edp: 4, bdp: 2 }, add: ['Caught'] }],
    ['catch-pole', 'left-elbow', { lose: { edp: 4, bdp: 2 }, add: [] }],
  ])('%s to the %s', (weapon, location, effect) => {
    expect(hit(weapon, location).end.effect).toEqual(effect);
  });

  test('says what follows from its roll', () => {
    expect(hit('bodkin', 'chest').told.join(' ')).toContain('Metal armour takes nothing off');
    const missed = blow(warrior({ weapon: 'crossbow-heavy' }), creature('Wolf'), 'attack-roll=12');
    expect(missed.told.join(' ')).toContain('Reloading takes 2 skill action phases.');
  });

  test('is named with the reason when it is ruled out', () => {
    const { read, attacker } = blow(warrior({ play: { conditions: [{ name: 'Mace broken' }] } }), creature('Wolf'), '');
    expect(read.fields.get('attack').hint).toBe('Ruled out: Mace (broken)');
    expect(statBlockText(attacker)).toContain('Ruled out: Parry with Mace (broken)');
  });
});

test('a stat block gives a skill as the helm leaves it', () => {
  const layers = [{ slot: 'head', material: 'plate' }];
  const member = warrior({ bought: { tracking: 100 }, outfit: { layers, helmet: 'great' } });
  const { attacker } = blow(member, creature('Wolf'), '');
  const { base, target } = checkOfSkill(attacker.sheet, 'tracking');
  expect(target).toBeLessThan(base);
  expect(statBlockText(attacker)).toContain(`Tracking ${target}`);
});

test.each([
  [[], 'stunned', ['Stunned']],
  [[{ name: 'Fortitude', turns: 2 }], 'stunned', []],
  [[{ name: 'Fortitude', turns: 2 }], 'unconscious', ['Unconscious']],
])('under %j, a blow that leaves its target %s adds %j', (conditions, effect, add) => {
  const query = `attack-roll=3&defence=none&location=chest&edp=4&bdp=2&effect=${effect}`;
  const { end, told } = blow(creature('Wolf'), warrior({ play: { conditions } }), query);
  expect(end.effect).toEqual({ lose: { edp: 4, bdp: 2 }, add });
  expect(told.includes('Fortitude stops the stun.')).toBe(add.length === 0);
});

describe('fire and ice', () => {
  const POWER = 'power=Bolt&other-dv=20&other-kind=none&dwarf-roll=7&protection-roll=10';
  const guarded = { conditions: [{ name: 'Elemental Protection' }] };

  test.each([
    [{ race: 'dwarf' }, `${POWER}&element=fire`, 13],
    [{ race: 'dwarf' }, `${POWER}&element=ice`, 20],
    [{ race: 'human' }, `${POWER}&element=fire`, 20],
    [{ race: 'human', play: guarded }, `${POWER}&element=ice`, 10],
    [{ race: 'dwarf', play: guarded }, `${POWER}&element=fire`, 3],
    [{ race: 'dwarf', play: guarded }, 'fire=1&attack-roll=3&defence=none&location=chest&dwarf-roll=4', 5],
  ])('against %j at "%s" leave DV %i', (changes, query, dv) => {
    expect(blow(creature('Wolf'), warrior(changes), query).end.needs).toContain(`at DV ${dv}.`);
  });
});
