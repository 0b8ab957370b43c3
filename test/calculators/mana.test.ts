import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manaSpells, manaTables } from '../../src/calculators/mana/definition.build.ts';
import { mana, readSpell } from '../../src/calculators/mana/model.ts';
import { resultAt } from '../../src/calculators/registry.build.ts';
import { readQuery } from '../../src/lib/query/reader.ts';
import { overspending } from '../../src/rules/supplement/mana.ts';
import { expectSoundOnAnyQuery } from './support.ts';

const tables = manaTables();
const model = (read) => mana(read, readSpell(read, manaSpells), tables);

test.each([
  ['spell=ward', { mana: '2', modifier: '0', overspend: '0', 'goes-ahead': '100%' }],
  ['spell=death-army&x=3', { mana: '7', rest: '3' }],
  ['spell=darkness', { mana: '1' }],
  ['spell=darkness&higher=1&place=-2', { mana: '3', place: '−2', modifier: '−2' }],
  ['spell=spell-bond', { mana: '2', permanent: '1' }],
  ['mana=7&control=4', { overflow: '−3', modifier: '−3' }],
  ['mana=7&control=6&magic=nature&place=1&hands=2&prepared=1&health=1', { modifier: '+1' }],
  ['spell=demonic-portal', { modifier: '−4' }],
  ['spell=demonic-portal&situation=0&control=5', { modifier: '−1' }],
  ['spell=summon-elemental', { modifier: '0' }],
  ['spell=summon-elemental&situation=-4&hands=2', { modifier: '−3' }],
  ['spell=animal-form&situation=-2', { modifier: '−2' }],
  ['spell=call-lightning&situation=-1', { modifier: '−1' }],
  ['spell=mass-invisibility&x=3&situation=-2', { modifier: '−2' }],
  ['mana=1&hands=0', { modifier: '−2' }],
  ['mana=5&left=3', { overspend: '2', 'goes-ahead': '44%', 'maximum-falls': '31%' }],
])('%s', (query, expected) => {
  expect(model(readQuery(query)).outputs).toMatchObject(expected);
});

test('a spell’s page knows its sphere’s places and no others', () => {
  expect(resultAt('/supplement/spells/darkness/?place=1', 'place')).toBe('+1');
  expect(() => resultAt('/supplement/spells/ward/?place=1', 'place')).toThrow('not an input');
});

test('a spell’s own modifier is chosen by the cases that its description gives', () => {
  const labels = (query) => {
    const read = readQuery(query);
    model(read);
    return JSON.stringify(read.fields.get('situation'));
  };
  expect(labels('spell=demonic-portal')).toMatch(/−4 5 minutes.*−2 15 minutes.*"25 minutes/);
  expect(labels('spell=mass-invisibility&x=2')).toMatch(/"1 target".*−1 2 targets/);
  expect(labels('spell=mass-invisibility&x=2')).not.toContain('3 targets');
});

test.each([1, 2, 3, 4])('the odds of overspending by %i equal an enumeration', (dice) => {
  const throws = Array.from({ length: 6 ** dice }, (_, index) =>
    [...index.toString(6).padStart(dice, '0')].map((digit) => Number(digit) + 1),
  );
  const share = (holds) => throws.filter(holds).length / throws.length;
  const { goesAhead, harms } = overspending(dice, 0, tables.die).value;
  expect(goesAhead).toBeCloseTo(
    share((faces) => Math.min(...faces) >= 3),
    12,
  );
  expect(harms).toBeCloseTo(
    share((faces) => faces.includes(1)),
    12,
  );
});

test('every spell’s panel agrees with its printed cost, and with itself', () => {
  for (const { id, mana: cost } of manaSpells) {
    for (const x of [1, 4]) {
      const { outputs, summary } = model(readQuery(`spell=${id}&x=${x}&control=2&left=3`));
      const terms = cost.printed.replace(/ .*/, '').split('+');
      const mana = terms.reduce(
        (sum, term) => sum + (Number.parseInt(term, 10) || 1) * (term.endsWith('X') ? x : 1),
        0,
      );
      expect(outputs, id).toMatchObject({
        mana: `${mana}`,
        overspend: `${Math.max(0, mana - 3)}`,
        overflow: mana > 2 ? `−${mana - 2}` : '0',
      });
      expect(summary.includes('maximum mana falls by 1'), id).toBe(cost.printed.includes('(+1)'));
    }
  }
});

const effectAt = (query) => model(readQuery(query)).outputs.effect;

test.each([
  ['fireball&x=4', 'radius of 4 metres'],
  ['fireball', 'radius of 1 metre.'],
  ['ward&x=3', /POW − 6 test.*−7 and the others at −4.*at −8/],
  ['animal-ward&x=2', /POW − 4 test.*−6 and the others at −2/],
  ['summon-swarm&x=3', '3 creatures'],
  ['summon-earth-force&x=3', 'POW 6'],
  ['evil-ward&x=2', 'POW − 4'],
  ['gift-of-essence&x=2', 'up to 2 × END'],
  ['resist-fear&x=3', '30 creatures'],
  ['turn-undead&x=4', '4 undead must each pass a POW − 3'],
  ['banish&x=3', 'POW − 3'],
  ['spell-sink&x=3', '3 more mana'],
  ['mass-invisibility&x=4', '4 creatures or items'],
  ['mass-stop&x=3', '3 creatures must each pass a POW + WIL − 6'],
  ['breeze&x=3', 'small ships moving'],
  ['elemental-ward&x=2', 'POW − 4'],
  ['control-water&x=3', '1,000 litres'],
  ['control-water&x=99', '10^99 litres'],
  ['banish-elemental&x=2', 'POW − 2'],
  ['disintegrate&x=3', 'STR 6'],
  ['summon-elemental&x=3', 'POW 5'],
  ['demon-ward&x=2', /POW − 4 test.*at −8/],
  ['fear&x=2', '10 creatures must each pass a POW + WIL − 4'],
  ['animate-dead&x=3', 'TGN 4'],
  ['banish-demon&x=2', /POW − 2 test.*at −5/],
  ['command-dead&x=3', '3 undead must each pass a POW − 2'],
  ['darkness&higher=1', 'even outdoors in daylight'],
  ['raise-dead&x=4', '4 corpses'],
  ['summon-demon&x=3', /POW 6.*your POW − 6/],
  ['terror&x=2', '2 creatures must each pass a POW + WIL − 5'],
  ['death-army&x=3', '15 corpses'],
  ['death-spell&x=3', 'STR 6 hit on each of 3'],
  ['death-spell&x=9', 'does not say'],
])('the effect of %s', (query, words) => {
  expect(effectAt(`spell=${query}`)).toMatch(words);
});

test('a spell has an effect that follows its strength exactly when its text or cost uses X, or it has two costs', () => {
  for (const { id, mana: cost } of manaSpells) {
    const usesX = /\b\d*X\b/.test(readFileSync(`content/supplement/spells/${id}.mdx`, 'utf8') + cost.printed);
    const [weak, strong] = [effectAt(`spell=${id}`), effectAt(`spell=${id}&x=4&higher=1`)];
    expect(weak !== strong, id).toBe(usesX || cost.alternative !== null);
    expect(strong ?? '', id).not.toMatch(/\b\d*X\b/);
  }
});

test('a house’s spell does not take the effect of the book’s spell that it replaces', () => {
  const fireball = { ...manaSpells.find(({ id }) => id === 'fireball'), isHouse: true };
  expect(mana(readQuery('x=4'), fireball, tables).outputs).not.toHaveProperty('effect');
  expect(mana(readQuery(''), { ...fireball, id: 'demonic-portal' }, tables).outputs.modifier).toBe('0');
});

test('any query gives a whole result', () => {
  expectSoundOnAnyQuery(model);
});
