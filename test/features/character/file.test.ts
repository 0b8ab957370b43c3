import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { argrass } from '../../../src/calculators/character/argrass.build.ts';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { characterReader, writeCharacter } from '../../../src/features/saved-characters/storage/file.ts';
import { LIMITS } from '../../../src/features/saved-characters/storage/limits.ts';
import { UserError } from '../../../src/lib/user-error.ts';
import { randomCharacter } from '../../../src/rules/character/auto/random-character.ts';
import { LOOKS, OUTLOOKS, STORIES } from '../../../src/rules/character/character.ts';
import { recorded } from '../../../src/rules/character/record.ts';
import { openViolations } from '../../../src/rules/character/sheet.ts';
import { blank, sheetWith } from './support.ts';

// Players hold files like this one. It must open for ever, so it is never edited.
const saved = readFileSync(new URL('version-3.json', import.meta.url), 'utf8');
const { character } = JSON.parse(saved);
const read = characterReader(rulebook);
const changed = (changes: object) => writeCharacter({ ...character, ...changes });

describe('a saved version 3 file', () => {
  it('sets every field, and keeps them all through a round trip', () => {
    const unset = (full: object, empty: object) =>
      Object.keys(empty).filter((key) => JSON.stringify(full[key] ?? empty[key]) === JSON.stringify(empty[key]));
    expect(
      [unset(character, blank), unset(character.play, blank.play), unset(character.outfit, blank.outfit)].flat(),
    ).toEqual([]);
    expect(Object.keys(character.notes)).toEqual([...LOOKS, ...OUTLOOKS, ...STORIES]);
    expect(JSON.parse(writeCharacter(read(saved)))).toEqual(JSON.parse(saved));
  });

  it('still means the same character', () => {
    const sheet = sheetWith(read(saved));
    expect([...openViolations(sheet), ...sheet.todo]).toEqual([]);
    expect(Object.values(sheet.vitals).map(({ value }) => value)).toEqual([23, 21, 92, 27, 40, 12, 9]);
    expect(sheet.dice.map(({ key }) => key).sort()).toEqual(Object.keys(character.rolls).sort());
    expect(sheet.skills.line('fire')).toMatchObject({ level: 6, sst: 9 });
    expect(sheet.skills.line('succour').points).toBe(21);
    expect([sheet.age.value.years, sheet.funds.left]).toEqual([84, 695]);
  });
});

describe('the stored format', () => {
  it('keeps blank, example and random characters whole, with any text in them', () => {
    const text = fc.string({ unit: 'binary', maxLength: 50 });
    const characters = fc.oneof(
      fc.constantFrom(blank, recorded(rulebook, argrass)),
      fc.nat(9999).map((seed) => randomCharacter(rulebook, seed, {})),
    );
    fc.assert(
      fc.property(characters, text, text, (made, name, notes) => {
        const named = { ...made, name, notes: { notes } };
        expect(read(writeCharacter(named))).toEqual(named);
      }),
      { numRuns: 40 },
    );
  });

  it.each([
    ['a file that is cut short', saved.slice(0, 900), /not valid JSON/],
    ['an empty file', '', /not valid JSON/],
    ['other JSON', '{"name":"Ilsa"}', /not a Guidepost character/],
    ['null', 'null', /not a Guidepost character/],
    ['a newer version', saved.replace('"version": 3', '"version": 4'), /version 4.*up to version 3/],
    ['an oversized file', saved + ' '.repeat(LIMITS.bytes), /larger than the limit of 1 MB/],
    ['an unknown race', changed({ race: 'orc' }), /character\.race: there is no race "orc"/],
    ['a name that every object has', changed({ bought: { constructor: 5 } }), /constructor|bought/],
    ['a missing score', changed({ attributes: { AGL: 7 } }), /character\.attributes\.COR/],
    [
      'a score in words',
      changed({ attributes: { ...blank.attributes, STR: 'ten' } }),
      /attributes\.STR.*expected number/,
    ],
    ['a field that it would drop', changed({ familiar: 'cat' }), /familiar/],
    ['loot with no name', changed({ play: { ...character.play, loot: [{ name: '', quantity: 1 }] } }), /loot\.0\.name/],
    ['a damaged version 1 file', '{"format":"guidepost-character","version":1,"character":7}', /damaged at character/],
    ['a long name', changed({ name: 'x'.repeat(201) }), /character\.name.*200/],
  ])('refuses %s, with the cause', (_, text, cause) => {
    expect(() => read(text)).toThrow(UserError);
    expect(() => read(text)).toThrow(cause);
  });

  it('either refuses a file with any one value changed, or can work out its sheet', () => {
    const pathsIn = (value, path: string[] = []): string[][] =>
      value instanceof Object
        ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
        : [];
    const odd = [null, 0, -99, 99, 1.5, '', 'x', true, [], {}];
    for (const path of pathsIn(character)) {
      for (const value of odd) {
        const damaged = structuredClone(character);
        path.slice(0, -1).reduce((inner, key) => inner[key], damaged)[path.at(-1)] = value;
        try {
          const { book: _book, ...sheet } = sheetWith(read(writeCharacter(damaged)));
          expect(JSON.stringify(sheet)).not.toMatch(/NaN|undefined/);
        } catch (error) {
          expect(error, `${path.join('.')} = ${JSON.stringify(value)}`).toBeInstanceOf(UserError);
        }
      }
    }
  }, 60_000);
});
