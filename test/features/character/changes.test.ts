import { describe, expect, it } from 'vitest';
import { withAward, withOutfit, withSource } from '../../../src/rules/character/changes.ts';
import { poolsOf, withPoolChange } from '../../../src/rules/character/play.ts';
import { pointsAfterStep, withCustom, withoutSkill } from '../../../src/rules/character/skill-points.ts';
import { membershipOf, withCircle, withMembership } from '../../../src/rules/character/standing.ts';
import { blank, flagsWith, play, sheetWith } from './support.ts';

describe('buying a level at a time', () => {
  const step = (changes, id: string, direction, account = 'bought') => {
    const sheet = sheetWith(changes);
    return pointsAfterStep(sheet, account, sheet.skills.line(id), direction);
  };
  const rolls = { 'free:climb-rope': 11 };

  it('pays the difference to the next level, and takes back no rolled points', () => {
    expect(step({ rolls }, 'climb-rope', 1)).toBe(3);
    expect(step({ rolls, bought: { 'climb-rope': 14 } }, 'climb-rope', -1)).toBe(3);
    expect(step({ rolls, bought: { 'climb-rope': 5 } }, 'climb-rope', -1)).toBe(3);
    expect(step({ rolls, bought: { 'climb-rope': 3 } }, 'climb-rope', -1)).toBe(0);
  });

  it('spends the last few points when they fall short of a level', () => {
    expect(step({ bought: { bow: 41 }, play: play({ awarded: 6 }) }, 'bow', 1, 'improved')).toBe(6);
  });

  it('removes a custom skill with all its points', () => {
    const added = withCustom(blank, { name: 'Falconry', kind: 'skills', column: 'A', mastery: 'I', attributes: [] });
    const spent = { ...added, bought: { 'custom:1': 5 }, play: play({ practised: { 'custom:1': 2 } }) };
    expect(withoutSkill(withoutSkill(spent, 'bought', 'custom:1'), 'improved', 'custom:1')).toEqual(blank);
  });
});

describe('changes in play', () => {
  const now = (character, id) => poolsOf(sheetWith(character)).find((pool) => pool.id === id).now;
  const holding = (shield) => ({ ...blank.outfit, shield });

  it('take back the points of one time of life, and leave the other’s', () => {
    const archer = { ...blank, bought: { bow: 41 }, play: play({ improved: { bow: 6 }, practised: { bow: 2 } }) };
    const pointsAfter = (account) => sheetWith(withoutSkill(archer, account, 'bow')).skills.line('bow').points;
    expect([pointsAfter('improved'), pointsAfter('bought')]).toEqual([41, 8]);
  });

  it('add an award to the points that are left', () => {
    expect(sheetWith(withAward(withAward(blank, 9), 10)).skills.earned.left).toBe(19);
  });

  it('give a new shield or source none of the old one’s losses', () => {
    const lost = { ...blank.play.lost, shield: 8, power: 300 };
    const worn = { ...blank, source: 'place', outfit: holding('buckler'), play: play({ lost }) };
    expect(now(withOutfit(worn, holding('kite')), 'shield')).toBe(50);
    expect(now(withOutfit(worn, { ...worn.outfit, helmet: 'great' }), 'shield')).toBe(2);
    expect([now(withSource(worn, 'object'), 'power'), now(withSource(worn, 'place'), 'power')]).toEqual([700, 400]);
  });

  it('flag a metal shield on a caster only', () => {
    const flagged = (shield, bought) => flagsWith({ bought, outfit: holding(shield) }).includes('metal:shield');
    const shields = ['buckler', 'round-wood', 'round', 'kite'];
    expect(shields.map((shield) => flagged(shield, { fire: 17 }))).toEqual([true, false, true, true]);
    expect(flagged('kite', { 'martial-arts': 41 })).toBe(false);
  });

  it('leave rolled starting money alone on joining or leaving the Circle', () => {
    const mage = { ...blank, circle: true, rolls: { wealth: 10 }, bought: { 'power-channelling': 400 } };
    const outsider = withMembership(mage, { now: false, atStart: false });
    const left = withCircle(mage, false);
    expect(now(outsider, 'money')).toBeLessThan(now(mage, 'money'));
    expect([now(left, 'money'), sheetWith(left).magic.rank.value.maxLevel]).toEqual([now(mage, 'money'), 50]);
    expect(now(withCircle(outsider, true), 'money')).toBe(now(outsider, 'money'));
    expect(withCircle(left, true)).toEqual(mage);
    expect(membershipOf(withCircle(blank, true))).toEqual({ now: true, atStart: true });
  });

  it('say by how much the money is overspent', () => {
    const { violations } = sheetWith({
      rolls: { wealth: 10 },
      outfit: holding('buckler'),
      play: play({ money: -2000 }),
    });
    expect(violations.find(({ id }) => id === 'money').text).toBe(
      'You have spent 1150 copper pieces more than you have.',
    );
  });
});

describe('pools', () => {
  const after = (id, ...amounts: number[]) => {
    const start = sheetWith({ source: 'place', rolls: { wealth: 10 } });
    const sheet = amounts.reduce((before, by) => sheetWith(withPoolChange(before, id, by)), start);
    return poolsOf(sheet).find((pool) => pool.id === id).now;
  };

  it('go below zero, except ritual points, and never above their maximum', () => {
    expect([after('edp', -5, 2), after('edp', -5, 9), after('power', -750)]).toEqual([18, 21, -50]);
    expect([after('ritual', 40, -90), after('ritual', 1200), after('money', -250, 30)]).toEqual([0, 1000, 980]);
  });
});
