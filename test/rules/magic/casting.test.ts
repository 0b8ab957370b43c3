import { describe, expect, test } from 'vitest';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { shortQueryOf } from '../../../src/lib/query/shared.ts';
import { cast } from './support.ts';

const target = (query: string, slug = 'fly') => +cast(slug, `skill=8&MAG=8&${query}`).outputs.target;
const cited = (slug: string, query: string) => cast(slug, query).steps.flatMap(({ errata = [] }) => errata);

describe('the roll', () => {
  test('leads the summary', () => {
    expect(cast('fire', 'skill=8&MAG=9&level=8').summary).toBe(
      'Fire, Bolt (Zaltium) at level 8: roll 9 or less, 83%. Damage value (DV): 8. Range: 180 feet. Duration: instantaneous. Area: 1 target.',
    );
  });

  test.each([
    ['hands=0&incant=0', 5],
    ['hands=0', 6],
    ['hands=1&incant=0', 6],
    ['hands=1', 7],
    ['incant=0', 7],
    ['DEX=8', 8],
    ['DEX=7', 6],
    ['DEX=7&incant=0', 5],
    ['prepare=2', 10],
    ['brew=2&aid=1', 11],
    ['brew=9', 11],
    ['modifier=-4', 4],
  ])('with %s is %i', (query, expected) => expect(target(query)).toBe(expected));

  test.each([
    ['DEX=10', {}],
    ['DEX=7', { DEX: '7' }],
    ['DEX=ten', { DEX: 'ten' }],
  ])('with %s has a shared link that keeps Dexterity only if it counts', (query, kept) => {
    expect(shortQueryOf({ ...readQuery(''), fields: cast('fly', query).fields })).toEqual(kept);
  });

  test('takes penalties from the SST after it is held to 11', () => {
    expect(cast('fly', 'skill=30&MAG=12&incant=0').outputs.target).toBe('10');
  });

  test('can be impossible', () => {
    expect(cast('fire', 'skill=1&MAG=2&level=50').outputs).toMatchObject({ target: '-3', chance: '0%' });
  });

  test('loses 1 for each 10 DV over the skill level, or part of 10', () => {
    expect([8, 9, 18, 19].map((level) => target(`level=${level}`, 'fire'))).toEqual([8, 7, 7, 6]);
  });

  test('escapes the damage cap where a ruling says so', () => {
    expect(target('arms=2&arm-dv=16', 'tridlitains-massive-arms')).toBe(8);
    expect(target('level=40', 'deadly-weapon')).toBe(8);
  });

  test('holds Crystal Death’s 10 DV to the damage cap', () => {
    const at = (skill: number) => cast('crystal-death', `skill=${skill}&MAG=8`).outputs;
    expect(at(9)).toMatchObject({ sst: '9', target: '8', dv: '10' });
    expect(at(10)).toMatchObject({ sst: '9', target: '9', dv: '10' });
  });

  test('pays for aim only on a directed attack', () => {
    expect(target('aim=general', 'ice')).toBe(5);
    expect(target('aim=aimed', 'tetharians-rock')).toBe(3);
    expect(target('aim=aimed&mode=lokin', 'ice')).toBe(8);
  });
});

describe('multipliers', () => {
  test('raise the cost, but not the effect, the rank or the damage penalty', () => {
    const { outputs, warned } = cast(
      'fire',
      'skill=8&MAG=8&mode=kishon&level=8&range=2&duration=3&area=2&channelling=1&card-times=2',
    );
    expect(outputs).toMatchObject({ 'effective-level': '24', power: '48', dv: '8', target: '8', rank: 'Apprentice' });
    expect(outputs).toMatchObject({ range: '360 feet', duration: '72 turns', area: '16 panels of 5 × 5 × 1 feet' });
    expect(warned).toEqual([]);
  });

  test('multiply dice, counts and boxes', () => {
    expect(cast('bolster', 'duration=2&area=3').outputs).toMatchObject({
      duration: '1d6 × 2 + 10 turns',
      area: '3 people',
    });
    expect(cast('poisonous-cloud', 'area=2').outputs.area).toBe('2 × (30 × 30 × 10 foot cloud)');
  });

  test.each([
    ['summon', 'area', 'each creature'],
    ['discover', 'area', 'the range'],
    ['transliteration', 'area', 'each page'],
    ['transliteration', 'duration', 'each page'],
    ['heal', 'range', 'touch'],
    ['heal', 'duration', 'permanent'],
    ['presence', 'range', 'zero'],
    ['fly', 'area', 'self'],
    ['fire', 'duration', 'instantaneous'],
    ['sending', 'range', 'unlimited'],
    ['teleportation', 'range', 'line of sight'],
  ])('leave %s’s %s alone, as it is %s', (slug, key, reason) => {
    const { outputs, fields } = cast(slug, `${key}=3`);
    expect(fields.get(key)?.disabled).toContain(reason);
    expect(outputs['effective-level']).toBe(outputs['spell-level']);
  });
});

test.each([
  ['disintegration', 'area=2', { area: '2 items or surfaces' }],
  ['mintoras-glamour', 'area=2', { area: '2 doors or similar' }],
  [
    'detect-magic',
    'mode=false-magic&range=2&area=2',
    { range: 'touch', area: 'one item only', 'effective-level': '60' },
  ],
  ['conversion', 'mode=self&range=2', { range: 'self', 'effective-level': '1' }],
  ['summon', 'creatures=3', { effect: '3 creatures', area: '3 creatures', 'effective-level': '15' }],
  ['summon', 'area=3', { effect: '1 creature', area: '1 creature', 'effective-level': '5' }],
  ['summon', 'bdp=4&creatures=2&control=1', { 'spell-level': '6' }],
  ['discover', 'skill=4&range=2', { range: '8 miles', area: '8 mile radius', 'effective-level': '45' }],
])('%s with %s has figures that agree', (slug, query, expected) => {
  expect(cast(slug, query).outputs).toMatchObject(expected);
});

describe('the spell level', () => {
  test.each([
    ['fire', '1'],
    ['stunning-blow', '15'],
    ['tetharians-rock', '2'],
    ['tunnel', '5'],
    ['perseverance', '25'],
    ['images', '5'],
  ])('of %s starts at %s, the lowest that works', (slug, level) => {
    expect(cast(slug).outputs['spell-level']).toBe(level);
  });

  test('is asked for only where there is a choice', () => {
    expect(cast('fly').fields.has('level')).toBe(false);
    const { outputs, fields } = cast('fly', 'level=40');
    expect(outputs['spell-level']).toBe('15');
    expect(fields.get('level')?.disabled).toBe('Always level 15.');
  });

  test.each([
    ['detect-magic', 'level=60', 'false-magic', '60'],
    ['detect-magic', 'level=30', 'magic', '10'],
    ['detect-magic', 'level=60&mode=magic', 'magic', '10'],
    ['transliteration', 'level=15', 'shoohin', '15'],
    ['transliteration', 'level=30', 'shookun', '30'],
    ['heal', 'level=30', 'bdp', '30'],
  ])('%s?%s is the mode %s at level %s', (slug, query, mode, level) => {
    const { outputs, fields } = cast(slug, query);
    expect([fields.get('mode')?.value, outputs['spell-level']]).toEqual([mode, level]);
  });

  test('shares a given level among the massive arms', () => {
    expect(cast('tridlitains-massive-arms', 'level=20&arms=2').outputs.dv).toBe('10');
  });

  test('shows each multiplied figure at its multiplier', () => {
    expect(cast('fire', 'skill=8&range=2').fields.get('range')?.hint).toBe('360 feet');
  });

  test('follows the tables past their last row', () => {
    const arms = (skill: number) => cast('tridlitains-massive-arms', `skill=${skill}`).outputs;
    expect(arms(14)).toMatchObject({ 'most-arms': '8', 'most-dv': '20', dv: '5', bdp: '50' });
    expect(arms(20)).toMatchObject({ 'most-arms': '10', 'most-dv': '24', dv: '7', 'per-target': '6', bdp: '70' });
    expect(cast('liturgy', 'skill=12&targets=12&healed=10').outputs['spell-level']).toBe('90');
  });

  test('of Resurrection counts the days', () => {
    expect(cast('resurrection', 'skill=2&mr=16&days=3').outputs).toMatchObject({
      'spell-level': '146',
      rank: 'Initiate of the Sixth Circle',
      channelling: '31',
      rest: '30 days',
    });
    expect(cast('resurrection', 'mr=16&days=3&embalmed=1').outputs['spell-level']).toBe('131');
  });
});

test.each([
  ['skill=0', 'Not learnt'],
  ['channelling=0', 'No Power Channelling'],
])('a spell with %s cannot be rolled, and says so once', (query, label) => {
  expect(cast('fly', query)).toMatchObject({ state: { forbids: [{ label }] }, warned: [] });
});

test.each([
  ['fly', 'prepare=4', '3 phases'],
  ['fly', 'channelling=1', 'up to spell level 10'],
  ['haste', 'mr=16&level=15', 'level 16 or more'],
  ['true-skill', 'level=31', 'is 30'],
  ['animate-dead', 'skill=2&area=3', '2 bodies'],
  ['images', 'level=36', 'is 35'],
  ['liturgy', 'incant=0', 'incanted'],
  ['resurrection', 'skill=1&days=3', '2 days'],
  ['sanctuary', 'skill=1&people=2', '1 person'],
  ['teleportation', 'skill=2&passengers=3', '2 passengers'],
  ['tridlitains-massive-arms', 'skill=5&arms=4', '3 arms'],
  ['tridlitains-massive-arms', 'skill=5&arm-dv=1', 'damage value of at least 2'],
])('%s with %s passes a limit, and says so', (slug, query, words) => {
  expect(cast(slug, query).warned).toEqual([expect.stringContaining(words)]);
});

test('cards are drawn for the primary colour and each 10 levels of Power Channelling', () => {
  const cards = (query: string) => cast('fly', query).outputs.cards;
  expect(['', 'channelling=9', 'channelling=10', 'channelling=29&primary=1'].map(cards)).toEqual(['1', '1', '2', '4']);
});

test('there is no power cost without a card', () => {
  expect(cast('fly').outputs).not.toHaveProperty('power');
});

describe('the working', () => {
  test.each([
    [
      'fire',
      'skill=8&range=2',
      'The range is 180 feet, because 100 plus 10 times skill level 8 is 180. Multiplied by 2, that becomes 360 feet.',
    ],
    [
      'fire',
      'mode=lokin&level=25',
      'The damage value (DV) is 12, because spell level 25 divided by 2 rounds down to 12.',
    ],
    ['fire', 'skill=16&mode=lokin', 'The area is an 80 foot radius, because 5 times skill level 16 is 80.'],
    ['fire', 'skill=8&level=12', 'Damage value 12 is 4 above skill level 8, which takes off 1.'],
    ['mintoras-glamour', '', 'The lowest spell level that works is 10.'],
    ['mintoras-glamour', 'against=25', 'The lowest spell level that works is 25, from the other spell’s level 25.'],
    [
      'summon',
      'control=1',
      'The spell level is 15, because 50 body points divided by 10 is 5, and 5 times 1 creature times 3 for control is 15.',
    ],
  ])('of %s with "%s" says: %s', (slug, query, text) => {
    expect(cast(slug, query).steps.map((step) => step.text)).toContain(text);
  });

  test.each(['stunning-blow', 'sonic-disruption', 'images'])(
    'shows the ruling behind the lowest level of %s',
    (slug) => {
      expect(cast(slug).steps[0]?.errata).toContain('spell-effect-rounding');
    },
  );

  test.each([
    ['sonic-disruption', '', 'sonic-disruption-damage'],
    ['liturgy', '', 'liturgy-range'],
    ['dispel-magic', '', 'dispel-magic-area'],
    ['time-travel', '', 'time-travel-level'],
    ['fly', 'hands=0', 'incantation-only'],
    ['fly', 'DEX=7', 'gesture-dexterity'],
    ['fear', 'area=2', 'multiplied-areas'],
  ])('of %s with "%s" cites %s', (slug, query, id) => expect(cited(slug, query)).toContain(id));
});
