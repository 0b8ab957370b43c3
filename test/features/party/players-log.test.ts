import { expect, test } from 'vitest';
import { adding } from '../../../src/features/party/add/arrivals.ts';
import { keepingCreature } from '../../../src/features/party/add/creatures.ts';
import { affecting, removing } from '../../../src/features/party/changes.ts';
import { callingPhase } from '../../../src/features/party/fight/phase.ts';
import { playersLog } from '../../../src/features/party/players-log.ts';
import { describing, duplicating, placing, resetting } from '../../../src/features/party/roster/encounters.ts';
import { creature, opponent, tabIn, WOLF } from './support.ts';

function table() {
  const { state, add } = tabIn();
  add(creature('Hero', {}, 'Party'));
  const act = (...plans) => expect(plans.map((plan) => state.act(plan))).not.toContain(false);
  return { state, add, act, copied: () => playersLog(state.party).map(({ text }) => text) };
}

test('the players’ log says nothing of a waiting group until it is brought in', () => {
  const { state, act, copied } = table();
  const cleric = { ...opponent('cleric'), group: 'Crypt' };
  act(
    () => adding(state, [cleric], ['Cleric 1'], { group: 'Crypt', isWaiting: true }),
    () => resetting(state, 'Crypt'),
    () => affecting(state.rowOf('cleric'), { add: ['Hidden'] }),
    () => callingPhase(state, { number: 7 }, {}),
    () => describing(state, 'Crypt', 'Crypt', 'An ambush.'),
    () => describing(state, 'Crypt', 'Tomb', ''),
    () => duplicating(state, 'Tomb'),
    () => removing(state.party, state.rows.slice(-1)),
    () => keepingCreature(state, { name: 'Ghoul', creature: WOLF }),
    () => ({ text: 'Secret roll.', isSecret: true }),
  );
  const known = ['Added Hero.', 'Phase 1. The number 7 is called.'];
  expect(copied()).toEqual(known);
  act(() => placing(state, 'Tomb', false));
  expect(copied()).toEqual([...known, 'Brought in Tomb.']);
});

test('a group that is set aside stays in the players’ log only if they have met it', () => {
  const { state, add, act, copied } = table();
  add(creature('Troll', {}, 'Bridge'));
  act(() => placing(state, 'Bridge', true));
  add(creature('Wolf', {}, 'Wood'));
  act(
    () => callingPhase(state, { number: 7 }, {}),
    () => ({ ...affecting(state.rowOf('Wolf'), { add: ['Dead'] }), blow: { attacker: 'Hero', target: 'Wolf' } }),
    () => placing(state, 'Wood', true),
  );
  expect(copied()).toEqual(['Added Hero.', 'Added Wolf.', expect.stringMatching(/^Phase 1/), 'Wolf: Now dead.']);
});
