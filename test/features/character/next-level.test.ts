import { describe, expect, it } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { READY_MADE } from '../../../src/calculators/character/ready-made.ts';
import { byId } from '../../../src/lib/by-id.ts';
import { withAward } from '../../../src/rules/character/changes.ts';
import { checkOfSkill } from '../../../src/rules/character/checks.ts';
import { howLearnt, nextLevel } from '../../../src/rules/character/next-level.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { pointsAfterStep, withPoints } from '../../../src/rules/character/skill-points.ts';
import { sheetWith } from './support.ts';

describe('a skill’s next level', () => {
  const corvin = sheetWith(READY_MADE.corvin);

  it('names what changes elsewhere on the sheet', () => {
    expect(nextLevel(corvin, 'power-channelling')).toEqual({ points: 17, gains: ['highest spell level 30'] });
  });

  it('gives only those figures of a power that change', () => {
    const measure = (sheet, id) => ({ target: 9, measures: ['1 turn', `range ${sheet.skills.line(id).level}`] });
    expect(nextLevel(corvin, 'fire', measure).gains).toEqual(['roll unchanged', 'range 6']);
  });

  it('gives the roll that the sheet will show, under a helm too', () => {
    const outfit = { ...corvin.character.outfit, helmet: 'great', layers: [{ slot: 'head', material: 'plate' }] };
    const helmed = sheetWith({ ...READY_MADE.corvin, outfit });
    const watching = helmed.book.learnables.find(({ attributes }) => attributes.join() === 'OBS').id;
    const at = (points) => sheetOf(rulebook, withPoints(helmed.character, 'practised', watching, points));
    const before = Array.from({ length: 40 }, (_, points) => at(points)).find((sheet) =>
      nextLevel(sheet, watching).gains[0].endsWith('or less'),
    );
    const after = at(before.character.play.practised[watching] + nextLevel(before, watching).points);
    const { base, target } = checkOfSkill(after, watching);
    expect(target).toBeLessThan(base);
    expect(nextLevel(before, watching).gains[0]).toBe(`roll ${target} or less`);
  });

  it.each(Object.keys(READY_MADE))('costs and buys what it says, for every skill of %s', (slug) => {
    const sheet = sheetOf(rulebook, withAward(sheetWith(READY_MADE[slug]).character, 500));
    for (const line of sheet.skills.lines) {
      const { id } = line.learnable;
      const { points, gains } = nextLevel(sheet, id);
      const spent = pointsAfterStep(sheet, 'improved', line, 1);
      const { skills } = sheetOf(rulebook, withPoints(sheet.character, 'improved', id, spent));
      const { level, sst } = skills.line(id);
      expect([level, skills.earned.left], id).toEqual([line.level + 1, 500 - points]);
      expect(gains.includes(`roll ${sst} or less`), id).toBe(sst !== line.sst);
    }
  });
});

it.each([
  ['climb-rope', /^learnt by trying it$/],
  ['fire', /^needs a guild master, at \d+ \w+ a week$/],
  ['banishment', /^needs a priest/],
])('says how %s is learnt in play', (id, words) => {
  expect(howLearnt(rulebook, byId(rulebook.learnables, id))).toMatch(words);
});
