import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { dealersOf } from '../../../src/calculators/decks/party-cards.ts';
import { resultAt } from '../../../src/calculators/registry.build.ts';
import { creatureInputs, readCreature } from '../../../src/features/party/add/creature-fields.ts';
import { affecting } from '../../../src/features/party/changes.ts';
import { resting } from '../../../src/features/party/everyone/recovery.ts';
import { readBlow, rollBlow, striking } from '../../../src/features/party/fight/blow.ts';
import { actedInPhase, actorsIn, callingPhase } from '../../../src/features/party/fight/phase.ts';
import { isStanding } from '../../../src/features/party/rows.ts';
import { chiefNumbers, statBlockText } from '../../../src/features/party/wording.ts';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { seeded } from '../../../src/rules/character/auto/choices.ts';
import { EXPERIENCES } from '../../../src/rules/party/opponents.ts';
import { levelToAffect, resistanceTo } from '../../../src/rules/party/resistance.ts';
import { secretTarget } from '../../../src/rules/party/secret-roll.ts';
import { starter } from '../../rules/cards/starter.ts';
import { creature, opponent, tabIn, WOLF } from './support.ts';

const TYPED = { armourTables: rulebook.armourTables, dealers: {} };
const DRAWN = { ...TYPED, dealers: dealersOf(starter) };

function duel(attacker = creature('Grey'), defender = creature('Brown')) {
  const { state, add } = tabIn();
  add(attacker, defender);
  const pair = () => ({ attacker: state.rows[0], defender: state.rows[1] });
  const blow = (query: string, table = TYPED) => readBlow(readQuery(query), pair(), table);
  const apply = ({ told, end }) => state.act(() => striking(pair(), told, end));
  return { state, pair, blow, apply };
}

const LANDS = 'attack-roll=8&defence-roll=7&location=chest';

describe('a blow with typed cards', () => {
  test.each([
    ['', /hits on 8 or less/],
    ['modifier=5', /hits on 11 or less/],
    ['attack-roll=8', /Defence roll/],
    ['attack-roll=8&defence=none', /lacks the hit location cards/],
    [`${LANDS}&severity=2`, /points lost at DV 8\./],
    [`${LANDS}&extra-dv=-6&severity=5`, /endurance lost at DV 1\./],
    [`${LANDS}&severity=-6`, /endurance lost at DV 1\./],
    [`${LANDS}&attack=other&other-target=9&other-dv=20&other-kind=none`, /points lost at DV 20\./],
    [`${LANDS}&edp=3&bdp=x`, /Mend/],
  ])('at "%s" asks for what it needs next', (query, needs) => {
    expect(duel().blow(query).end.needs).toMatch(needs);
  });

  test('misses one over its number, and is dodged on the defender’s', () => {
    expect(duel().blow('attack-roll=9&edp=5').end).toEqual({ verdict: 'Missed', effect: {} });
    expect(duel().blow('attack-roll=8&defence-roll=6&location=chest&edp=5').end.verdict).toBe('Dodged');
  });

  test('costs no body points once the armour has absorbed it', () => {
    expect(duel().blow(`${LANDS}&extra-dv=-6&edp=2&bdp=9&effect=death`).end.effect).toEqual({
      lose: { edp: 2, bdp: 0 },
      add: [],
    });
  });

  test.each([
    ['edp=11&bdp=29', 'standing'],
    ['edp=12', 'unconscious'],
    ['bdp=30', 'dead'],
    ['effect=stunned', 'standing'],
    ['effect=unconscious', 'unconscious'],
    ['effect=death', 'dead'],
  ])('with %s leaves its target %s', (loss, status) => {
    const { blow, apply, pair } = duel();
    apply(blow(`${LANDS}&${loss}`));
    expect(pair().defender.status).toBe(status);
    expect(blow('attack-roll=8').end.needs).toMatch(status === 'standing' ? /Defence roll/ : /location/);
  });

  test('wears a shield that blocks it, and may break a weapon that parries it', () => {
    const { blow, apply, pair } = duel(creature('Grey'), opponent('knight'));
    const defences = () => pair().defender.combatant.defences;
    const placeOf = (wanted: string) => defences().findIndex(({ kind }) => kind === wanted);
    apply(blow(`attack-roll=8&defence=${placeOf('block')}&defence-roll=2`));
    expect(pair().defender.harm.lost.shield).toBe(1);

    const { name, breaks } = defences()[placeOf('parry')].weapon;
    const parried = `attack-roll=8&defence=${placeOf('parry')}&defence-roll=2`;
    expect(blow(`${parried}&break-roll=${breaks + 1}`).end.effect.add).toBeUndefined();
    apply(blow(`${parried}&break-roll=${breaks}`));
    expect(pair().defender.combatant.attacks.map(({ weapon }) => weapon)).not.toContain(name);
  });

  test('meets a helmet only on its number', () => {
    const { blow, pair } = duel(creature('Grey'), opponent('knight'));
    const { rdv } = pair().defender.combatant.covers.find(({ slot }) => slot.id === 'head');
    const head = 'attack-roll=8&defence=none&location=head&extra-dv=21';
    expect(rdv.puncture).toBeGreaterThan(0);
    expect(blow(head).end.needs).toMatch(/Helmet roll/);
    expect(blow(`${head}&helmet-roll=2`).end.needs).toContain(`DV ${30 - rdv.puncture}.`);
    expect(blow(`${head}&helmet-roll=12`).end.needs).toContain('DV 30.');
  });
});

describe('a blow with the starter decks', () => {
  test('kills the orc of the handbook’s example', () => {
    const { blow } = duel(creature('Ward'), creature('Orc', { rdv: { impact: 0, edge: 0, puncture: 0 } }));
    const { end } = blow('attack-roll=2&defence=none&extra-dv=8&card-hit=47&card-damage=23', DRAWN);
    expect(end.effect).toEqual({ lose: { edp: 18, bdp: 23 }, add: ['Dead'] });
  });

  // docs/house-decks.md gives these figures.
  test('ends a duel of two veteran warriors in a playable number of attacks', () => {
    const fights = Array.from({ length: 40 }, (_, seed) => {
      const { pair, state } = duel(
        opponent('warrior', 'a', 'veteran', seed),
        opponent('warrior', 'b', 'veteran', seed + 100),
      );
      const random = seeded(seed);
      let attacks = 0;
      for (; state.rows.every(isStanding) && attacks < 200; attacks++) {
        const { attacker, defender } = pair();
        const turn = attacks % 2 ? { attacker: defender, defender: attacker } : { attacker, defender };
        const { told, end } = readBlow(readQuery(rollBlow({}, turn, DRAWN, random)), turn, DRAWN);
        state.act(() => striking(turn, told, end));
      }
      return attacks;
    }).sort((a, b) => a - b);
    expect(fights[20]).toBeGreaterThan(4);
    expect(fights[20]).toBeLessThan(40);
    expect(fights[39]).toBeLessThan(200);
  });

  test('is finished by one roll between any two opponents, and can be stored', () => {
    const anyone = fc.tuple(fc.constantFrom(...rulebook.livelihoods), fc.constantFrom(...EXPERIENCES));
    fc.assert(
      fc.property(anyone, anyone, fc.nat(), (one, other, seed) => {
        const [attacker, defender] = [one, other].map(([{ id }, grade], at) => opponent(id, `${at}`, grade.id, seed));
        const { pair, apply } = duel(attacker, defender);
        const random = seeded(seed);
        for (const [attack, { dv }] of pair().attacker.combatant.attacks.entries()) {
          if (dv <= 0) continue;
          const inputs = rollBlow({ attack: `${attack}` }, pair(), DRAWN, random);
          const result = readBlow(readQuery(inputs), pair(), DRAWN);
          expect(result.end).toHaveProperty('verdict');
          expect(result.told.join(' ') + statBlockText(pair().defender)).not.toMatch(/NaN|undefined|null/);
          expect(apply(result)).toBe(true);
        }
      }),
      { numRuns: 15 },
    );
  });
});

test('one who falls in a phase still acts in it, and not in the next', () => {
  const { state, blow, apply } = duel();
  const call = () => state.act(() => callingPhase(state, { number: 8 }, {}));
  const actors = () => actorsIn(state.party.phase, state.rows, {}).map(({ row }) => row.name);
  call();
  apply(blow(`${LANDS}&bdp=30`));
  expect([actors(), actedInPhase(state.party)]).toEqual([['Grey', 'Brown'], ['Grey']]);
  call();
  expect([actors(), actedInPhase(state.party)]).toEqual([['Grey'], []]);
});

test('a spell affects those whose resistance its level reaches, and never the immune', () => {
  const targets = [{ mr: 12 }, { mr: 13 }, { mr: 1, isImmune: true }, { mr: 40, isImmune: true }];
  expect(targets.map((target) => resistanceTo(12, target))).toEqual(['affected', 'resists', 'immune', 'immune']);
  expect(levelToAffect(targets)).toBe(13);
});

test('a closed helmet dulls a secret roll to see or hear, and a creature has only its observation', () => {
  const { attacker: wolf, defender: knight } = duel(creature('Grey'), opponent('knight')).pair();
  const { OBS, PER } = knight.sheet.attributes.scores;
  const targets = ({ combatant, sheet }) =>
    ['OBS', 'hearing', 'PER'].map((id) => secretTarget(combatant, sheet, id, 1));
  expect(targets(knight)).toEqual([OBS - 2, PER - 2, PER + 1]);
  expect(targets(wolf)).toEqual([10, null, null]);
});

test('rest restores power to the living, and none to the dead', () => {
  const { state, pair } = duel(creature('Grey'), opponent('sorcerer'));
  state.act(() => affecting(pair().defender, { lose: { power: 500 } }));
  const rest = () => state.act(() => resting(state.rows, { asleep: 6, awake: 2 }));
  const lostPower = () => pair().defender.harm.lost.power;
  rest();
  expect(lostPower()).toBe(120);
  state.act(() => affecting(pair().defender, { lose: { wdp: 999 } }));
  rest();
  expect(lostPower()).toBe(120);
});

test('a creature’s form gives back its numbers, and its row and stat block show them', () => {
  expect(readCreature(readQuery(creatureInputs('Grey', WOLF)))).toEqual({ name: 'Grey', creature: WOLF, lacking: [] });
  expect(readCreature(readQuery('name=Rat&edp=2&bdp=3&isImmune=1&attack-0=Nip&dv-0=1')).lacking).toEqual([
    'Observation',
    'Nip hits on',
  ]);
  const { attacker } = duel().pair();
  expect(chiefNumbers(attacker).flat().join(' ')).toBe('Bite 8, DV 9 Dodge 6 MR 3');
  expect(statBlockText(attacker).split('\n')).toEqual([
    'Grey: Creature. 80 feet, movement number 10.',
    'Points: Endurance 12/12, Body 30/30. MR 3. Observation 9.',
    'Attacks: Bite 8 (puncture DV: 9).',
    'Defences: Dodge 6.',
    'Armour: RDV (impact/edge/puncture) 1/2/3 all over.',
    'Skills: None.',
  ]);
});

test('a link counts its opponents', () => {
  expect(resultAt('/tools/party/?add=warrior:4,sorcerer:1&seed=3', 'count')).toBe('5');
});
