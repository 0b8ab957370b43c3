import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { adding, copyOf } from '../../../src/features/party/add/arrivals.ts';
import { PartyState } from '../../../src/features/party/party-state.ts';
import { UNHARMED } from '../../../src/rules/party/harm.ts';
import { makeOpponents } from '../../../src/rules/party/make-opponents.ts';
import { emptyBrowser } from '../character/browser-storage.ts';

export const WOLF = {
  edp: 12,
  bdp: 30,
  wdp: null,
  mr: 3,
  isImmune: false,
  observation: 9,
  attacks: [{ name: 'Bite', target: 8, dv: 9, kind: 'puncture' }],
  parry: null,
  dodge: 6,
  rdv: { impact: 1, edge: 2, puncture: 3 },
  movement: 10,
  dexterity: null,
  feet: 80,
};

export const creature = (id: string, changes = {}, group = 'Opponents') => ({
  kind: 'creature',
  id,
  group,
  name: id,
  creature: { ...WOLF, ...changes },
  harm: UNHARMED,
});

export const opponent = (livelihood: string, id = livelihood, experience = 'veteran', seed = 1) =>
  copyOf(makeOpponents(rulebook, [{ livelihood, count: 1, experience }], seed).next().value, 'Party', id);

/** A tab of the party page, in a browser that other tabs may share. */
export function tabIn(browser = emptyBrowser()) {
  const state = new PartyState(rulebook, browser.store.storage);
  state.reload();
  const add = (...members) =>
    state.act(() =>
      adding(
        state,
        members,
        members.map(({ id }) => id),
      ),
    );
  return { state, browser, add };
}
