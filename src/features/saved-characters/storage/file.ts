import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { UserError } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { recorded } from '../../../rules/character/record.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { withAbsentAside, withAbsentRestored } from './absent.ts';
import { LIMITS } from './limits.ts';
import { migrated, VERSION, withGrantsKeyedBySkill } from './migrations.ts';
import { characterSchema } from './schema.ts';

const FORMAT = 'guidepost-character';
const LONGEST_CAUSE = 200;

const envelope = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()), character: z.unknown() });

/** Turns a character's text back into the character, with every price recorded, or throws a `UserError`. */
export type ReadCharacter = (text: string) => Character;

export function refuseOversized(bytes: number, limit = LIMITS.bytes): void {
  if (bytes > limit) throw new UserError(`It is larger than the limit of ${limit / 1_000_000} MB.`);
}

export function refuseNewer(version: number, newest: number): void {
  if (version <= newest) return;
  throw new UserError(
    `It is in version ${version} of the format, and this site reads up to version ${newest}. Open it with a newer Guidepost.`,
  );
}

/** Serialises a character. The same JSON goes in the browser's storage, in a file and, compressed, in a link. */
export function writeCharacter(character: Character, indent = 0): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, character: withAbsentRestored(character) }, null, indent);
}

/** Tells from the start of a stored text, without parsing it, that it needs no migration. */
export const isNewestVersion = (text: string): boolean =>
  text.startsWith(`{"format":"${FORMAT}","version":${VERSION},`);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError('It is not valid JSON. It may be cut short, or be some other kind of file.');
  }
}

/** A character with no identity takes the id that it is stored under, so that every reading gives it the same one. */
export function withIdentity(character: Character, id: string): Character {
  return { ...character, identity: character.identity ?? id };
}

export function characterReader(book: Rulebook): ReadCharacter {
  // It is made on first use, because that takes a slow phone 40 ms.
  let schema: ReturnType<typeof characterSchema> | undefined;
  z.config(english());
  return (text) => {
    refuseOversized(text.length);
    const file = envelope.safeParse(parseJson(text)).data;
    if (!file) throw new UserError('It is not a Guidepost character.');
    refuseNewer(file.version, VERSION);
    schema ??= characterSchema(book);
    const result = schema.safeParse(migrated(file.character, file.version));
    if (result.success) return recorded(book, withAbsentAside(book, withGrantsKeyedBySkill(book, result.data)));
    const { path = [], message = '' } = result.error.issues[0] ?? {};
    const cause = `${['character', ...path].join('.')}: ${message}`;
    throw new UserError(`It is damaged at ${cause.slice(0, LONGEST_CAUSE)}.`);
  };
}
