import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { guide } from '../../src/content/books.build.ts';
import { parseFaces } from '../../src/ui/kit/turn/dice-text.ts';
import { logRoll, MOST_ROLLS, readLog } from '../../src/ui/kit/turn/log.ts';
import { chargesOf, resultOf } from '../../src/ui/kit/turn/result.ts';
import { rollFor } from '../../src/ui/kit/turn/use-roll.ts';
import { panelAt, rolled } from './support.ts';

const amounts = (href: string) =>
  Object.fromEntries(
    rolled(href)
      .follows.flatMap(({ cost }) => cost ?? [])
      .map(({ account, amount, isGain }) => [account, isGain ? `+${amount}` : amount]),
  );

describe('reach and lasts', () => {
  const fire = (query: string) => panelAt(`/guide/spells/fire/?mode=kishon&skill=10&level=12&${query}`);

  it.each([
    ['reach=200', 'range', 1],
    ['reach=201+feet', 'range', 2],
    ['reach=400ft', 'range', 2],
    ['reach=1,200+feet', 'range', 6],
    ['reach=1+mile', 'range', 27],
    ['lasts=1+hour', 'duration', 2],
    ['lasts=61+turns', 'duration', 3],
    ['lasts=1+hour&duration=5', 'duration', 5],
  ])('%s sets %s to × %i', (query, key, multiplier) => {
    const { read } = fire(query);
    expect(read.fields.get(key).value).toBe(multiplier);
    expect([...read.fields.values()].filter(({ message }) => message)).toEqual([]);
  });

  it('prices the multipliers that it picks, and gives turns as clock time', () => {
    const { outputs, notes } = fire('reach=400&lasts=80+minutes').outcome;
    expect(outputs).toMatchObject({ range: '400 feet', duration: '90 turns', 'effective-level': '30' });
    expect(notes.duration).toBe('1 hour 30 minutes');
  });

  it.each([
    ['fire/?lasts=1+hour', 'lasts', 'instantaneous'],
    ['disintegration/?reach=30', 'reach', 'touch'],
    ['query/?lasts=1+hour', 'lasts', 'by the answer'],
    ['fire/?reach=50+miles', 'reach', 'the most here is 99'],
    ['fire/?reach=far', 'reach', 'Enter feet or miles'],
    ['fire/?mode=kishon&lasts=60', 'lasts', 'a number and a unit'],
    ['fire/?skill=10&reach=500&range=2', 'reach', 'needs × 3'],
  ])('%s says why not', (link, key, message) => {
    expect(panelAt(`/guide/spells/${link}`).read.fields.get(key).message).toContain(message);
  });
});

describe('what follows a roll', () => {
  it.each([
    ['spells/fire/?dice=4', { power: undefined }],
    ['spells/fire/?level=8&card-times=10&card-plus=20&dice=4', { power: 100 }],
    ['spells/fire/?level=8&dice=9,edp:11', { edp: 11 }],
    ['spells/fire/?dice=1,1,power:30,points:5', { power: 30, points: '+3' }],
    ['spells/fire/?skill=0&dice=2,power:30', { power: 30 }],
    ['skills/bow/?dice=7', {}],
    ['skills/bow/?dice=12,points:6', { points: 4 }],
    ['skills/bow/?dice=12,points:1', { points: 0 }],
    ['skills/bow/?dice=12,points:7', { points: undefined }],
    ['skills/bow/?skill=0&dice=3', { points: '+1' }],
    ['skills/prayer/?skill=0&dice=3', {}],
    ['skills/prayer/?dice=3', { ritual: '+20', prayer: '+1' }],
    ['skills/prayer/?dice=11', { prayer: '+1' }],
    ['weapons/quarterstaff/?dice=3', {}],
    ['weapons/quarterstaff/?use=parry&dice=11', {}],
    ['invocations/hex/?days=4&dice=3', { ritual: 60 }],
    ['invocations/hex/?days=4&held=25&dice=3', { ritual: 25 }],
    ['talents/telepathy/?words=6&dice=3,wdp:3,edp:2', { wdp: 4, edp: expect.any(Number) }],
    ['talents/telepathy/?dice=11,edp:2', { wdp: 1, edp: expect.any(Number) }],
  ])('%s', (link, expected) => {
    expect(amounts(`/guide/${link}`)).toStrictEqual(expected);
  });

  it('charges a fumbled invocation what its panel says, and names the dice that are still due', () => {
    const link = '/guide/invocations/hex/?dice=12,piety:4,points:5';
    const failedCost = Number(panelAt(link).outcome.outputs['failed-cost']);
    expect(amounts(link)).toEqual({ ritual: failedCost, piety: 4, wdp: 1, points: 3 });
    expect(rolled('/guide/invocations/hex/?dice=12').message).toMatch(/1d6 Piety skill points.*1d6 − 2 skill points/);
  });

  it('fails an invocation that costs more than is held', () => {
    expect(rolled('/guide/invocations/hex/?days=4&held=59&dice=3').isSuccess).toBe(false);
    expect(rolled('/guide/invocations/hex/?days=4&held=60&dice=3').isSuccess).toBe(true);
  });

  it('rolls a weapon’s attack or parry with the modifier', () => {
    const { outputs } = panelAt('/guide/weapons/spear/').outcome;
    expect(rolled('/guide/weapons/spear/?modifier=-2&dice=5').target).toBe(outputs.sst - 2);
    expect(rolled('/guide/weapons/spear/?modifier=20&dice=12').isSuccess).toBe(false);
    expect(rolled('/guide/weapons/spear/?use=parry&modifier=20&dice=12').isSuccess).toBe(false);
    expect(rolled('/guide/weapons/spear/?use=parry&modifier=1&dice=5').target).toBe(+outputs.parry + 1);
  });

  it.each([
    ['break:5', 'The weapon breaks, on 5.'],
    ['break:6', 'The weapon holds, on 6.'],
    ['break:6&quality=inferior&skill=9', 'The weapon breaks, on 6.'],
    ['break:5&quality=superior', 'The weapon holds, on 5.'],
    ['break:13', 'After a parry it breaks on 5 or less. Roll 2d6 for whether it breaks.'],
  ])('rolls a quarterstaff’s breakage after a parry, and charges nothing: %s', (query, ending) => {
    const result = rolled(`/guide/weapons/quarterstaff/?use=parry&dice=3,${query}`);
    expect(result.message.slice(-ending.length)).toBe(ending);
    expect(chargesOf(result, '')).toEqual([]);
  });

  it('says once why an invocation with no ritual points fails, and gives other warnings beside the roll', () => {
    expect(rolled('/guide/invocations/hex/?held=0&dice=3').message).toMatch(/so it fails and all are lost\.$/);
    expect(rolled('/guide/talents/esp/?skill=0&dice=3').warnings).toHaveLength(1);
  });

  it('words a cast for the table, with its warnings', () => {
    const link = '/guide/spells/fire/?mode=kishon&skill=10&MAG=2&level=12&lasts=1+hour&dice=4';
    expect(rolled(link, 'Mira').message).toMatch(
      /^Mira: Fire wall, level 12, rolled 4 against 5, lasts 1 hour\. Success/,
    );
    expect(rolled(`${link}&channelling=1`).message).toContain('Warning: ');
    expect(rolled(link.replace('dice=4', 'dice=9')).message).toMatch(/against 5\. Failure\..*damage value 12/);
  });

  it('reproduces any entry’s roll from its link', () => {
    const kinds = ['spells', 'invocations', 'talents', 'skills'];
    const paths = kinds.flatMap((kind) => guide[kind].map(({ id }) => `/guide/${kind}/${id}/`));
    for (const path of paths) {
      fc.assert(
        fc.property(fc.infiniteStream(fc.nat(5)), fc.integer({ min: -5, max: 5 }), (faces, modifier) => {
          const random = vi.spyOn(Math, 'random').mockImplementation(() => (faces.next().value + 0.5) / 6);
          const { read, outcome } = panelAt(`${path}?modifier=${modifier}`);
          const result = resultOf(read, outcome, rollFor(outcome.attempt));
          random.mockRestore();
          expect(result.message).not.toMatch(/undefined|NaN|[#{}]|Roll \S+ for/);
          expect(rolled(result.link)).toEqual(result);
        }),
        { numRuns: 4 },
      );
    }
  });
});

it('takes only what two dice can show', () => {
  expect(['7', '3 + 1', '6,6', ' 12 '].map(parseFaces)).toEqual([[7], [3, 1], [6, 6], [12]]);
  expect(['', '1', '13', '7 1', '1 1 1', '2.5', '-4', 'x'].filter(parseFaces)).toEqual([]);
});

it('keeps a bounded log of recent rolls, whatever was in storage', () => {
  let stored = '{"broken';
  vi.stubGlobal('localStorage', { getItem: () => stored, setItem: (_, text) => (stored = text) });
  const now = Date.now();
  logRoll({ time: now - 25 * 3_600_000, text: 'Yesterday' });
  expect(readLog()).toEqual([]);
  for (let count = 0; count <= MOST_ROLLS; count++) logRoll({ time: now + count, text: `Roll ${count}` });
  logRoll({ time: now + 1, text: 'Amended' });
  expect(readLog()).toHaveLength(MOST_ROLLS);
  expect(readLog()[0].text).toBe('Amended');
  vi.unstubAllGlobals();
});
