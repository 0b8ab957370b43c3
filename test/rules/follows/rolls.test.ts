import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { errata } from '../../../src/content/books.build.ts';
import { parseDice } from '../../../src/ui/kit/turn/dice-text.ts';
import { chargesOf, resultOf } from '../../../src/ui/kit/turn/result.ts';
import { withFurtherDice } from '../../../src/ui/kit/turn/use-roll.ts';
import { panelAt, rolled } from '../../ui/support.ts';
import { plans } from './support.ts';

const at = (link: string) => rolled(`/guide/${link}`);
const words = (link: string) =>
  at(link)
    .follows.map(({ text }) => text)
    .join(' ');
const charges = (link: string) =>
  chargesOf(at(link), '').map(({ id, by, unit }) => [id, by, unit ?? []].flat().join(' '));
const isHeld = (link: string) => at(link).follows.some(({ holdsPayment }) => holdsPayment);

test.each([
  ['skills/battle-cry/?dice=3,strain:4', ['wdp -4']],
  ['skills/battle-cry/?dice=11,strain:2', ['wdp -2']],
  ['skills/battle-rage/?skill=4&dice=3,rest:9', ['condition -4 turn', 'rest -9 turn']],
  ['skills/battle-rage/?unrested=1&dice=11,rest:9,strain:14', ['rest -9 turn', 'wdp -14']],
  ['skills/ceremony/?mode=ordination&dice=3,ritual:35', ['ritual 135']],
  ['invocations/exorcism/?dice=3,strain:10', ['wdp -13', 'ritual -1000']],
  ['invocations/exorcism/?dice=11,strain:10,piety:2', ['ritual -1000', 'piety -2']],
  ['invocations/laying-of-the-hands/?mode=restore-limbs&dice=3,rest:8', ['rest -8 day', 'ritual -700']],
  ['invocations/life-giving/?dice=3,rest:2', ['rest -2 month', 'ritual -1000']],
  ['invocations/life-giving/?toll=1&dice=3,rest:2,toll:1', ['ritual -1000']],
  ['invocations/life-giving/?toll=1&dice=3,toll:3,toll-days:12', ['condition -84 day', 'ritual -1000']],
  ['invocations/life-giving/?toll=1&dice=3,toll:5,toll-days:4', ['condition -7 day', 'ritual -1000']],
  ['spells/summon/?cell=1&skill=4&duration=2&dice=3,power:9', ['condition -8 day', 'power -9']],
  ['talents/mind-shield/?hours=3&dice=3,wdp:2', ['condition -3 hour', 'wdp -4', 'edp -9']],
  ['spells/time-travel/?dice=3,power:20,jump:2,strain:21', ['wdp -21', 'power -20']],
  ['spells/time-travel/?dice=3,power:20,jump:6,strain:21', ['power -20']],
  ['spells/resurrection/?dice=3,power:500', ['rest -7 day', 'power -500']],
  ['spells/write-magic-scroll/?dice=11,edp:5', ['money -300', 'edp -5']],
  ['spells/write-magic-scroll/?ink=1&dice=3,power:5', ['power -5']],
  ['spells/fly/?card-endurance=1&card-times=9&dice=3,edp:12', ['edp -12']],
  ['spells/fly/?brew=1&dice=3,power:50', ['power -15']],
  ['spells/fly/?brew=2&dice=3,power:50', []],
  ['talents/mental-blend/?mode=restore-1-willpower-damage-point&dice=3,wdp:2', ['wdp -2', 'edp -10']],
])('%s charges %j', (link, expected) => {
  expect(charges(link)).toEqual(expected);
  expect(isHeld(link)).toBe(false);
});

test.each([
  ['spells/cure/?dice=3,effect:4', 'The endurance (EDP) restored is 4.'],
  ['spells/sleep/?skill=5&duration=2&dice=3,duration:4', 'The duration is 40 turns.'],
  ['spells/ice/?dice=3', 'It does impact damage.'],
  ['spells/lightning/?dice=3', 'It does edge damage.'],
  ['invocations/fire-swarm/?dice=3', 'A dwarf takes 2d6 less'],
  ['spells/heal/?dice=3', 'A gnome in a forest'],
  ['spells/stasis/?dice=3', 'Willpower save'],
  ['spells/call-of-the-wild/?bonus=3&dice=3,animal:18,arrives:2', 'A bear answers. It arrives in 40 phases.'],
  ['spells/call-of-the-wild/?dice=3,animal:15,deer:5', 'It is a doe.'],
  ['spells/weather-call/?bonus=1&dice=3,severity:6', 'extreme'],
  ['spells/demonic-possession/?dice=3,deity:4,tasks:12', 'serves Rochen. It sets a task yearly'],
  ['spells/fire/?skill=20&aim=aimed&dice=3,severity:5', 'severity modifier of +5'],
  ['spells/fire/?primary=1&channelling=10&dice=3', 'Draw 3 magic cards'],
  ['spells/fly/?card-endurance=1&range=1&dice=3', 'its endurance figure times 2'],
  ['invocations/hex/?mode=mental&dice=3,hex:2,drop:3', 'strikes Learning Ability. It drops by 3'],
  ['invocations/hex/?mode=curse&dice=3,hex:2,teeth:2', '0 teeth rot away'],
  [
    'talents/hemispheric-annihilation/?skill=7&dice=3,effect:6,harm:23,weeks:9',
    /save at −2.*loses 13 willpower.*last 9 weeks/,
  ],
  ['skills/sweeps-and-throws/?STR=9&dice=3,throw:5', /4 squares in a random direction.*value of 12/],
  ['skills/sweeps-and-throws/?STR=2&dice=3,throw:2', '1 square in the direction that you choose'],
  ['skills/piety/?mode=service&skill=5&dice=3,attendance:7', '45 people come'],
  ['skills/animal-lore/?mode=bear&dice=11,days:10', '50 more days'],
  ['skills/detect-resistance/?dice=11', 'false magic resistance'],
  ['weapons/crossbow-heavy/?dice=11', 'Reloading takes 2 skill action phases.'],
])('%s says %s, on the card and in the message', (link, expected) => {
  expect(words(link)).toMatch(expected);
  expect(at(link).message).toMatch(expected);
});

test('a hex on a 2 is permanent, and one that does not take hold fails', () => {
  expect(at('invocations/hex/?days=2&dice=3').message).toContain('lasts 2 days');
  expect(at('invocations/hex/?days=2&dice=2').message).toMatch(/^(?!.*2 days).*permanent/);
  const spent = at('invocations/hex/?mode=magical&days=2&dice=2,hex:5');
  expect(spent.isSuccess).toBe(false);
  expect(spent.message).not.toMatch(/permanent|2 days/);
  expect(at('invocations/hex/?days=2&held=1&dice=2').message).not.toContain('permanent');
});

test('a jump of one second does not give the minutes of travel', () => {
  expect(at('spells/time-travel/?dice=3,jump:6').message).toContain('10 minutes');
  expect(at('spells/time-travel/?dice=3,jump:1').message).not.toContain('10 minutes');
});

test('payment waits for a die that may cost something, and for no other', () => {
  expect(isHeld('spells/time-travel/?dice=3,power:20')).toBe(true);
  expect(isHeld('spells/time-travel/?dice=3,power:20,jump:3')).toBe(true);
  expect(isHeld('spells/cure/?dice=3,power:20')).toBe(false);
});

describe('the source of power', () => {
  const sarb = 'spells/haste/?mr=16&power-left=75&power-most=700&card-times=10&card-plus=10&dice=4';

  test('survives at −95 on a 5 or less, as Sarb’s does, and is shut down', () => {
    expect(isHeld(sarb)).toBe(true);
    expect(words(`${sarb},overdrawn:5,shutdown:7`)).toContain('falls to −95, and survives with 5 against 5');
    expect(charges(`${sarb},overdrawn:5,shutdown:7`)).toEqual(['power -170', 'shutdown -7 day']);
  });

  test('otherwise explodes', () => {
    expect(words(`${sarb},overdrawn:6,sleep:11`)).toContain('damage value is 70');
    expect(charges(`${sarb},overdrawn:6,sleep:11`)).toEqual(['power -170', 'source -1', 'condition -11 day']);
  });

  test('may be emptied without a save', () => {
    expect(isHeld(sarb.replace('75', '170'))).toBe(false);
  });

  test('saves on 9 with the 105 points that Kanthos borrows, which are spent first', () => {
    const kanthos = 'spells/ice/?level=10&skill=10&borrowed=105&power-left=32&dice=4,power:60';
    expect(charges(`${kanthos},transfer:9`)).toEqual([]);
    expect(at(`${kanthos},transfer:9`).isSuccess).toBe(true);
    expect(charges(`${kanthos},transfer:10,shutdown:4`)).toEqual(['shutdown -4 hour']);
    expect(at(`${kanthos},transfer:10`).isSuccess).toBe(false);
  });
});

test('every entry, in every mode, settles all its dice under keys of their own, and cites rulings that exist', () => {
  const known = errata.map(({ id }) => id);
  const links = plans.flatMap(({ rule, modes = [{ value: '' }] }) => modes.map(({ value }) => `${rule}?mode=${value}`));
  for (const link of links) {
    const { read, outcome } = panelAt(`${link}&skill=12&modifier=5&power-left=10&card-times=50`);
    fc.assert(
      fc.property(fc.infiniteStream(fc.nat(5)), fc.constantFrom('2', '4', '12'), (faces, total) => {
        const random = vi.spyOn(Math, 'random').mockImplementation(() => (faces.next().value + 0.5) / 6);
        const result = resultOf(read, outcome, withFurtherDice(outcome.attempt, parseDice(total)));
        random.mockRestore();
        const asks = result.follows.flatMap(({ ask }) => ask ?? []);
        expect(new Set(asks.map(({ key }) => key)).size).toBe(asks.length);
        expect(asks.filter(({ purpose }) => !/^(the|its|whether|how) /.test(purpose))).toEqual([]);
        expect(result.message).not.toMatch(/undefined|NaN|[#{}]|Roll \S+ for/);
        expect(known).toEqual(expect.arrayContaining(result.follows.flatMap((item) => item.errata)));
        expect(rolled(result.link).follows).toEqual(result.follows);
      }),
      { numRuns: 6 },
    );
  }
});
