// The format of a handbook character.
import type { Character } from '../../../rules/character/character.ts';
import { recorded } from '../../../rules/character/record.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { withAbsentAside, withAbsentRestored } from './absent.ts';
import { type Format, isNewest, type Read, readFile, writeFile } from './format.ts';
import { limitPassed } from './limits.ts';
import { migrated, VERSION, withGrantsKeyedBySkill, withHiddenWeaponsFree } from './migrations.ts';
import { characterSchema } from './schema.ts';

export const CHARACTER_FORMAT: Format<Character> = {
  noun: 'character',
  version: VERSION,
  keys: { character: 'character', bin: 'bin' },
  write: writeCharacter,
  limitPassed,
};

export function writeCharacter(character: Character, indent = 0): string {
  return writeFile(CHARACTER_FORMAT, withAbsentRestored(character), indent);
}

export const isNewestVersion = (text: string): boolean => isNewest(CHARACTER_FORMAT, text);

/** Makes the function that reads a character, with every price recorded. */
export function characterReader(book: Rulebook): Read<Character> {
  // It is made on first use, because that takes a slow phone 40 ms.
  let schema: ReturnType<typeof characterSchema> | undefined;
  function read(text: string): Character {
    schema ??= characterSchema(book);
    const character = readFile(CHARACTER_FORMAT, text, schema, migrated);
    return recorded(book, withAbsentAside(book, withHiddenWeaponsFree(book, withGrantsKeyedBySkill(book, character))));
  }
  return Object.assign(read, { format: CHARACTER_FORMAT });
}
