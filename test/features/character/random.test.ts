import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { readExample, SEED } from '../../../src/calculators/character/model.ts';
import { READY_MADE } from '../../../src/calculators/character/ready-made.ts';
import { guide } from '../../../src/content/books.build.ts';
import { leads } from '../../../src/features/character/steps/leads.build.ts';
import { characterReader, writeCharacter } from '../../../src/features/saved-characters/storage/file.ts';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { rollAll, seeded } from '../../../src/rules/character/auto/choices.ts';
import { finishAndExplain } from '../../../src/rules/character/auto/explain.ts';
import { BY_LIVELIHOOD, FIRST_SPELLS, INVOCATIONS } from '../../../src/rules/character/auto/preferences.ts';
import {
  completeCharacter,
  randomCharacter,
  withLivelihood,
} from '../../../src/rules/character/auto/random-character.ts';
import { grantKeysOf } from '../../../src/rules/character/free-skills.ts';
import { canShow } from '../../../src/rules/dice/faces.ts';
import { blank, sheetWith } from './support.ts';

const seeds = fc.integer({ min: 0, max: SEED.max });
const livelihoods = guide.livelihoods.map(({ id }) => id);
const total = (points: object) => Object.values(points).reduce((sum, each) => sum + each, 0);
const levelFive = guide.advancement.find(({ id }) => id === '5');

describe('a random character', () => {
  it('is finished and legal, for 2,000 seeds', { timeout: 120_000 }, () => {
    const isLegal = (seed: number, livelihood: string) => {
      const character = randomCharacter(rulebook, seed, { livelihood });
      const { violations, todo, dice, attributes, skills, funds } = sheetWith(character);
      expect([...violations, ...todo]).toEqual([]);
      expect(character).toMatchObject({ livelihood, allowed: [] });

      // The main limits again, straight from the book and not through the violations.
      const { rolls, race } = character;
      const base =
        race === 'human' ? 96 : race === 'half-elf' && rolls['half-elf'] > 8 ? 95 + +(rolls['half-elf'] > 10) : 94;
      expect(total(character.attributes)).toBe(base + rolls.attributes);
      expect(Object.values(attributes.scores).filter((score) => score < 2 || score > 12)).toEqual([]);
      expect(total(character.bought)).toBe(4 * attributes.scores.LAB + 200 + rolls.livelihood);
      expect(
        skills.lines.filter(({ bought, points, learnable }) => bought > 0 && points > levelFive[learnable.column]),
      ).toEqual([]);
      expect(dice.filter((die) => !canShow(die.dice, rolls[die.key]))).toEqual([]);
      expect(funds.left).toBeGreaterThanOrEqual(0);
    };
    fc.assert(fc.property(seeds, fc.constantFrom(...livelihoods), isLegal), { numRuns: 2000 });
  });

  it('is the same for the same seed, and differs for the next', () => {
    const made = (seed: number) => randomCharacter(rulebook, seed, { livelihood: 'ranger' });
    expect(made(7)).toEqual(made(7));
    expect(made(7).rolls).not.toEqual(made(8).rolls);
  });

  it.each(rulebook.livelihoods)('follows the livelihood $name', ({ id, skills: listed, magical, colour }) => {
    const sheet = sheetWith(randomCharacter(rulebook, 1, { livelihood: id, race: 'elf' }));
    const known = sheet.skills.lines.filter(({ level }) => level > 0).map(({ learnable }) => learnable);
    expect(sheet.character.race).toBe('elf');
    expect(listed.filter((choices) => !known.some((learnable) => choices.includes(learnable.id)))).toEqual([]);
    expect(known.some(({ kind, group }) => kind === 'spells' && group === (colour ?? group))).toBe(magical);
    if (colour) expect(sheet.colour).toBe(colour);
    if (id === 'cleric') expect(known.filter(({ kind }) => kind === 'invocations')).toHaveLength(3);
  });
});

describe('the builder’s choices', () => {
  const races = rulebook.races.map(({ id }) => id);
  // Finishing rolls the colour, where a random character is given its livelihood's.
  const sheets = fc
    .sample(fc.tuple(seeds, fc.constantFrom(...livelihoods), fc.constantFrom(...races)), { numRuns: 600 })
    .map(([seed, livelihood, race], index) =>
      index % 2
        ? randomCharacter(rulebook, seed, { livelihood, race })
        : completeCharacter(sheetWith(withLivelihood(rulebook, { ...blank, race }, livelihood)), seeded(seed)),
    )
    .map(sheetWith);
  const having = (...ids: string[]) => sheets.filter(({ character }) => ids.includes(character.livelihood));
  const casters = sheets.filter(({ character }) => character.circle);
  const each = (some: typeof sheets, check: (sheet: (typeof sheets)[number]) => void) => {
    expect(some.length).toBeGreaterThan(10);
    some.forEach(check);
  };

  it('are finished and legal', () => {
    each(sheets, ({ violations, todo }) => expect([...violations, ...todo]).toEqual([]));
  });

  it('give a caster spells that its rank can cast, mostly of its own colour', () => {
    each(casters, ({ skills, colour, magic }) => {
      const spells = guide.spells.filter(({ id }) => skills.line(id).level > 0);
      expect(spells).toHaveLength(4);
      if (colour) expect(spells.filter((spell) => spell.colour === colour).length).toBeGreaterThanOrEqual(3);
      for (const { type } of spells.filter((spell) => spell.type.form !== 'any')) {
        expect(type.form).not.toBe('resistance');
        expect(type.levels[0] ?? 1).toBeLessThanOrEqual(magic.rank.value.maxLevel);
      }
    });
  });

  it('take the livelihood’s colour when the roll gives a choice', () => {
    const start = sheetWith({ ...withLivelihood(rulebook, blank, 'seer'), rolls: { colour: 61 } });
    expect(completeCharacter(start, seeded(1)).colour).toBe('Blue');
  });

  it('arm all but a martialist, with weapons that they can use', () => {
    each(sheets, ({ character, weapons, skills, attributes }) => {
      const carried = weapons.slice(0, character.weapons.length);
      expect(carried.length > 0).toBe(character.livelihood !== 'martialist');
      for (const { weapon, damage } of carried) {
        expect(skills.line(weapon.skill.id).level).toBeGreaterThan(0);
        expect(Math.max(...damage.map(({ dv }) => dv))).toBeGreaterThan(0);
        if (weapon.melee?.hands === '2H') expect(attributes.scores.STR).toBeGreaterThanOrEqual(8);
      }
    });
  });

  it('buy arrows only with a bow, and a saddle only with a horse', () => {
    each(having('ranger', 'warrior', 'knight'), ({ character: { basket, weapons } }) => {
      const has = (id: string) => basket.some(({ ware }) => ware === id);
      expect(has('arrow')).toBe(weapons.some(({ weapon }) => weapon === 'bow-short'));
      expect(has('saddle')).toBe(has('horse-medium'));
    });
  });

  it('cost no balance, and put no metal on a caster', () => {
    each(sheets, ({ armour }) => expect(armour.value.total.modifier).toBeGreaterThanOrEqual(0));
    each(casters, ({ armour, character }) => {
      expect(armour.value.covers.flatMap(({ wornLayers }) => wornLayers).some(({ material }) => material.metal)).toBe(
        false,
      );
      expect(character.weapons.map(({ weapon }) => weapon)).toEqual(['quarterstaff']);
    });
  });

  it('take no evil deity, and a god of healing, life, protection or magic for a healer', () => {
    each(sheets, ({ faith }) =>
      expect(faith.deity.focus).not.toMatch(/death|evil|hate|darkness|underworld|destruction/),
    );
    each(having('healer'), ({ faith }) => expect(faith.deity.focus).toMatch(/healing|life|protection|magic/i));
  });

  it('make no fighter or thief a singer or a chandler', () => {
    each(having('brigand-highwayman', 'warrior', 'barbarian', 'assassin', 'burglar'), ({ character }) => {
      const chosen = [...Object.keys(character.bought), ...Object.values(character.picks)];
      expect(chosen.filter((id) => /music|chandler|artistry|weaver/.test(id))).toEqual([]);
    });
  });

  it('have preferences for every livelihood, which name real things', () => {
    expect(Object.keys(BY_LIVELIHOOD).sort()).toEqual(livelihoods.toSorted());
    const known = [...rulebook.learnables, ...rulebook.weapons].map(({ id }) => id);
    const named = Object.values(BY_LIVELIHOOD).flatMap(({ skills, weapons }) => [...skills, ...weapons]);
    expect([...named, ...FIRST_SPELLS, ...INVOCATIONS].filter((id) => !known.includes(id))).toEqual([]);
  });

  it('are explained, leaving out what the player chose', () => {
    const start = { ...withLivelihood(rulebook, blank, 'sorcerer'), deity: 'paxton', rolls: { colour: 23 } };
    const text = finishAndExplain(rulebook, start, seeded(1)).lines.join(' ');
    expect(text).toContain('The dice made your colour Blue, where the sorcerer’s is usually Black.');
    expect(text).toContain('Locate');
    expect(text).not.toContain('Paxton');
  });

  it('each have a sentence to show in a picker', () => {
    const keys = [
      ...rulebook.learnables.map(({ kind, entry }) => `${kind}/${entry}`),
      ...['races', 'livelihoods', 'deities', 'weapons'].flatMap((kind) =>
        rulebook[kind].map(({ id }) => `${kind}/${id}`),
      ),
      ...rulebook.colours.map((colour) => `colours/${colour}`),
    ];
    expect(keys.filter((key) => !leads[key])).toEqual([]);
    expect(leads['sources/familiar']).toContain('pet');
  });
});

describe('a ready-made character', () => {
  // A link must give the same character in every version, so a hash never changes.
  it.each([
    ['brenna', 'warrior', '202046076792'],
    ['corvin', 'sorcerer', 'cdbd3e02c132'],
    ['hildur', 'cleric', 'aa9f216256b8'],
    ['pim', 'burglar', 'de0362bd1d77'],
  ])('%s is a finished, legal %s, and has not been edited', (example, livelihood, hash) => {
    const character = readExample(readQuery({ example }), { book: rulebook, examples: READY_MADE });
    const { violations, todo } = sheetWith(character);
    expect([...violations, ...todo]).toEqual([]);
    expect(character).toMatchObject({ livelihood, allowed: [] });
    expect(characterReader(rulebook)(writeCharacter(character))).toEqual(character);
    // The hashes are of version 2, which numbered a deity's dice and wrote out the usual grip.
    const keys = grantKeysOf(rulebook.deities.find(({ id }) => id === character.deity));
    const inVersion2 = keys
      .reduce((text, key, at) => text.replace(key, `${character.deity}:${at + 1}`), JSON.stringify(READY_MADE[example]))
      .replace(/"weapon":"[^"]+",/g, '$&"grip":"one",');
    expect(createHash('sha256').update(inVersion2).digest('hex').slice(0, 12)).toBe(hash);
  });
});

describe('filling in the rest', () => {
  it('keeps what was rolled and chosen', () => {
    const start = {
      ...blank,
      deity: 'loma',
      rolls: { quirk: 16 },
      picks: { occupation: 'cooper' },
      bought: { bow: 7 },
    };
    const finished = completeCharacter(sheetWith(start), seeded(1));
    expect(finished).toMatchObject({ deity: 'loma', rolls: { quirk: 16 }, picks: { occupation: 'cooper' } });
    expect(finished.bought.bow).toBeGreaterThanOrEqual(7);
    expect(sheetWith(finished).todo).toEqual([]);
  });

  it('rolls the dice that other dice call for, and those of no other step', () => {
    const { rolls } = rollAll(sheetWith({ rolls: { phobias: 11, past: 12 } }), 'traits', seeded(1)).character;
    expect(Object.keys(rolls).sort()).toEqual([
      'nobility',
      'past',
      'phobia:1',
      'phobia:2',
      'phobias',
      'physical',
      'quirk',
    ]);
  });
});
