import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { characterSchema } from '../../../src/features/saved-characters/storage/schema.ts';
import { faultsOf, readQuery } from '../../../src/lib/query/reader.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { makeOpponents } from '../../../src/rules/party/make-opponents.ts';
import { EXPERIENCES, readOpponents } from '../../../src/rules/party/opponents.ts';

const make = (add: string, seed = 1, taken: string[] = []) => [
  ...makeOpponents(rulebook, readOpponents(readQuery({ add }), rulebook), seed, taken),
];
const schema = characterSchema(rulebook);

describe('an opponent', () => {
  it.each(rulebook.livelihoods)(
    'who is a $name is legal, storable and ready to fight at every experience',
    ({ id, magical }) => {
      const isReady = (seed: number) => {
        for (const { id: experience, points } of EXPERIENCES) {
          const [character] = make(`${id}:1:${experience}`, seed);
          const { violations, todo, skills, weapons, armour, funds } = sheetOf(rulebook, character);
          expect([...violations, ...todo]).toEqual([]);
          expect(schema.parse(character)).toMatchObject({ livelihood: id, allowed: [] });
          expect(skills.earned).toMatchObject({ total: points, left: 0 });
          expect(funds.left).toBeGreaterThanOrEqual(0);
          expect(armour.value.total.modifier).toBe(0);
          expect(character.weapons.length > 0).toBe(id !== 'martialist');
          expect(skills.line(weapons[0].weapon.skill.id).level).toBeGreaterThan(0);
          if (magical)
            expect(Math.max(...['fire', 'ice', 'lightning'].map((spell) => skills.line(spell).level))).toBeGreaterThan(
              3,
            );
        }
      };
      fc.assert(fc.property(fc.integer({ min: 0, max: 999_999_999 }), isReady), {
        numRuns: 4,
        seed: 19,
      });
    },
  );

  it('fights better with experience', () => {
    const attacks = EXPERIENCES.map(({ id }) => sheetOf(rulebook, make(`warrior:1:${id}`)[0]).weapons[0].sst);
    expect(attacks[1]).toBeGreaterThan(attacks[0]);
    expect(attacks[2]).toBeGreaterThan(attacks[1]);
  });

  it('is the same for the same seed and name, whoever comes with it', () => {
    const [first, second] = make('warrior:2');
    expect(make('sorcerer,warrior', 1, ['Warrior 1'])[1]).toEqual(second);
    expect(second.rolls).not.toEqual(first.rolls);
    expect(make('warrior', 2)[0].rolls).not.toEqual(first.rolls);
  });

  it('has a short name that nobody else has', () => {
    const names = make('warrior:2,brigand,warrior:1:elite', 1, ['Warrior 2']).map(({ name }) => name);
    expect(names).toEqual(['Warrior 1', 'Warrior 3', 'Brigand 1', 'Warrior 4']);
  });
});

describe('the key add', () => {
  it('gives livelihoods, numbers and experience, in any letter case', () => {
    expect(readOpponents(readQuery('add=Warrior:4, sorcerer:1:ELITE,brigand-highwayman'), rulebook)).toEqual([
      { livelihood: 'warrior', count: 4, experience: 'novice' },
      { livelihood: 'sorcerer', count: 1, experience: 'elite' },
      { livelihood: 'brigand-highwayman', count: 1, experience: 'novice' },
    ]);
  });

  it.each([
    ['warrior:2,wolf:2', '“wolf” is not a livelihood'],
    ['warrior:0', '“0” is not a number of opponents from 1 to 30'],
    ['warrior:2.5', '“2.5” is not a number'],
    ['warrior:1:boss', 'There are novice, veteran and elite'],
    ['warrior:1:elite:2', 'too many parts'],
    ['warrior:20,knight:11', 'at most 30 opponents at once, not 31'],
    ['warrior,'.repeat(500), 'at most 1000 characters'],
  ])('adds nobody and says why (%#)', (add, message) => {
    const read = readQuery({ add });
    expect(readOpponents(read, rulebook)).toEqual([]);
    expect(faultsOf(read)).toEqual([expect.stringContaining(message)]);
  });
});
