import { describe, expect, test } from 'vitest';
import { ability } from '../../../src/calculators/powers/ability.ts';
import { invocationData } from '../../../src/calculators/powers/definition.build.ts';
import { guide } from '../../../src/content/books.build.ts';
import { expectSoundOnAnyQuery } from '../../calculators/support.ts';
import { found, rowsOf, use } from '../magic/support.ts';

const slugs = guide.invocations.map(({ id }) => id);

// Link | cost | cost of failure | range | duration | area
const expected = rowsOf(`
  banishment?number=12&mode=flee | 25 | 12 | 180 feet | instantaneous | 18 foot radius
  banishment?number=12&mode=destroy | 73 | 12 | 180 feet | instantaneous | 18 foot radius
  blessing | 1d6 + 30 | 5 | touch | 4.5 days | 1 item
  blood-letting?mode=300 | 300 | 150 | 180 feet | instantaneous | 2 targets
  converse-with-animals?turns=4 | 40 | 20 | 30 feet | 4 turns | 1 animal
  exorcism?spend=700 | 700 | 1000 | 10 feet | permanent | 1 person
  extract-curse | d66 + 500 | 60 | touch | permanent | 1 person
  fire-swarm?dv=6&globs=2 | 60 | 12 | 90 feet | instantaneous | 2 targets
  grave-walker | d66 × 3 | 300 | 180 feet | instantaneous | 1 target
  hex?days=4 | 60 | 40 | 45 feet | 4 days | 1 person
  insect-plague | d66 + 400 | 150 | 180 feet | 9 turns | 19 foot radius
  laying-of-the-hands?mode=body&healed=12 | 60 | 30 | touch | permanent | 1 person
  laying-of-the-hands?mode=restore-limbs | 700 | 30 | touch | permanent | 1 person
  life-giving?crystal=1 | 2000 | 1000 | touch | permanent | 1 person
  lightning-cloud?dv=4 | 80 | 40 | 135 feet | 3 phases | 1 target
  muster | 2d6 + 40 | 80 | 180 feet | 9 turns | 1 target
  remedy | 3d6 + 50 | 25 | touch | permanent | 1 person
  sacred-guardian | d66 + 500 | 200 | 270 feet | 9 days | 9 foot radius
  star-burst | 2d6 + 40 | 10 | 90 feet | 9 turns | 45 foot radius
  threshold?mode=250 | 250 | 50 | 270 feet | 90 turns | 9 foot radius
  vexation | d66 + 170 | 100 | 45 feet | 9 turns | 1 target
  victuals | 3d6 + 50 | 25 | 5 feet | permanent | a day’s food for one person`);

describe('at skill level 9', () => {
  test('every invocation has expected values', () => {
    expect(new Set(expected.map(([link]) => link.split('?')[0]))).toEqual(new Set(slugs));
  });

  test.each(expected)('%s', (link, cost, failed, range, duration, area) => {
    const [slug, query] = link.split('?');
    const { outputs, warned } = use(slug, `skill=9&${query}`);
    expect(outputs).toMatchObject({ cost, 'failed-cost': failed, range, duration, area });
    expect(warned).toEqual([]);
  });
});

test('the roll comes from the invocation’s own attributes', () => {
  expect(use('banishment', 'skill=3&END=8&WIL=7&MAG=12').outputs).toMatchObject({ target: '6', chance: '42%' });
  expect(use('hex', 'skill=3&WIL=7&modifier=-2').outputs.target).toBe('3');
});

test('Exorcism starts 10 down and gains 1 for each 100 points', () => {
  const target = (spend: number) => use('exorcism', `skill=9&EDC=9&INT=9&spend=${spend}`).outputs.target;
  expect([100, 799, 800, 5000].map(target)).toEqual(['0', '6', '7', '11']);
});

test('low skill levels still reach one target for one phase', () => {
  expect(use('fire-swarm', 'skill=1').outputs.area).toBe('1 target');
  expect(use('lightning-cloud', 'skill=2').outputs.duration).toBe('1 phase');
});

test.each([
  ['remedy', '', '3d6 × 5 + 250 cp'],
  ['laying-of-the-hands', 'mode=broken-bone', '500 cp'],
  ['exorcism', 'spend=300', '3000 cp'],
  ['life-giving', '', '200000 cp'],
])('a temple’s fee for %s with "%s" is %s', (slug, query, fee) => expect(use(slug, query).outputs.fee).toBe(fee));

test.each([
  ['fire-swarm', 'skill=4&dv=5', 'skill level, 4'],
  ['fire-swarm', 'skill=7&globs=2', '1 target'],
  ['exorcism', 'spend=99', 'at least 100'],
  ['blessing', 'held=34', '33%'],
])('%s with %s passes a limit, and says so', (slug, query, words) => {
  expect(use(slug, query).warned).toEqual([expect.stringContaining(words)]);
});

test('an invocation that must cost more than is held is forbidden', () => {
  const forbids = (held) => use('hex', `days=2&held=${held}`).state.forbids.map(({ label }) => label);
  expect([forbids(29), forbids(30)]).toEqual([['Too few ritual points'], []]);
});

test('the working gives all that a 12 costs', () => {
  const working = use('hex')
    .steps.map(({ text }) => text)
    .join(' ');
  expect(working).toMatch(/1d6 Piety skill points.*1 willpower point.*1d6 − 2 skill points/);
});

test('Restore Limbs and Life Giving show their toll', () => {
  expect(use('laying-of-the-hands', 'mode=restore-limbs').outputs['caster-rest']).toBe('2d6 days');
  expect(use('life-giving').outputs['patient-wdp']).toBe('1');
});

test('enough ritual points bring no warning', () => {
  expect(use('blessing', 'held=36').warned).toEqual([]);
});

test.each(slugs)('%s answers any query', (slug) => {
  const data = found(invocationData(slug));
  expectSoundOnAnyQuery((read) => ability(read, data), {}, 25);
});
