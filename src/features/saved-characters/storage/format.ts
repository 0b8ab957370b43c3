// What the storage needs to know of a kind of character: the handbook's, or the supplement's caster.
import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import type { HasStorage } from '../../../lib/storage/index.ts';
import type { CharacterKey, KeyName } from '../../../lib/storage/keys.ts';
import { UserError } from '../../../lib/user-error.ts';

/** The limits that every kind shares. */
export const STORE_LIMITS = {
  /** The size of a file, or of a link once it is decompressed. */
  bytes: 1_000_000,
  line: 200,
  /** The number of changes in one character's history, and the length of the text that they replace and insert. */
  historySteps: 100,
  historySize: 50_000,
  /** The length of all stored histories together, which leaves most of the browser's 5 MB for other things. */
  allHistories: 1_000_000,
};

const LONGEST_CAUSE = 200;

export interface Named {
  name: string;
  /** Stays the same in every copy, link and file. */
  identity: string | null;
}

export type ListName = 'character' | 'bin';

export interface Format<Value> {
  /** What one is called, in its file and in messages. */
  noun: 'character' | 'caster';
  version: number;
  /** How the keys of each list start. */
  keys: Record<ListName, CharacterKey>;
  /** The same JSON goes in the browser's storage, in a file and, compressed, in a link. */
  write(value: Value, indent?: number): string;
  /** Says which limit of the format a value has passed in play, if it has passed one. */
  limitPassed?: ((value: Value) => string | undefined) | undefined;
}

/** Turns a text of one format back into its value, or throws a `UserError`. */
export interface Read<Value> {
  (text: string): Value;
  format: Format<Value>;
}

/** Where one kind of character is saved, and the function that parses and validates it. */
export interface Store<Value> extends HasStorage {
  read: Read<Value>;
}

/** A character's key in one of the lists. Without an id, it is how all of that list's keys start. */
export function keyOf<Value>({ read }: Store<Value>, list: ListName, id = ''): KeyName {
  return `${read.format.keys[list]}:${id}`;
}

/** A character with no identity takes the id that it is stored under, so that every reading gives it the same one. */
export function withIdentity<Value extends Named>(character: Value, id: string): Value {
  return { ...character, identity: character.identity ?? id };
}

export function refuseOversized(bytes: number): void {
  const limit = STORE_LIMITS.bytes;
  if (bytes > limit) throw new UserError(`It is larger than the limit of ${limit / 1_000_000} MB.`);
}

export function refuseNewer(version: number, newest: number): void {
  if (version <= newest) return;
  throw new UserError(
    `It is in version ${version} of the format, and this site reads up to version ${newest}. Open it with a newer Guidepost.`,
  );
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError('It is not valid JSON. It may be cut short, or be some other kind of file.');
  }
}

type Heading = Pick<Format<unknown>, 'noun' | 'version'>;

export function writeFile({ noun, version }: Heading, contents: object, indent = 0): string {
  return JSON.stringify({ format: `guidepost-${noun}`, version, [noun]: contents }, null, indent);
}

/** Tells from the start of a stored text, without parsing it, that it needs no migration. */
export function isNewest({ noun, version }: Heading, text: string): boolean {
  return text.startsWith(`{"format":"guidepost-${noun}","version":${version},`);
}

/** A file's contents, after `migrate` has brought them to the newest version. It throws a `UserError` for any fault. */
export function readFile<Contents>(
  { noun, version }: Heading,
  text: string,
  schema: z.ZodMiniType<Contents>,
  migrate: (contents: unknown, version: number) => unknown = (contents) => contents,
): Contents {
  refuseOversized(text.length);
  const envelope = z.looseObject({ format: z.literal(`guidepost-${noun}`), version: z.int().check(z.positive()) });
  const file = envelope.safeParse(parseJson(text)).data;
  if (!file || !(noun in file)) throw new UserError(`It is not a Guidepost ${noun}.`);
  refuseNewer(file.version, version);
  z.config(english());
  const result = schema.safeParse(migrate(file[noun], file.version));
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  const cause = `${[noun, ...path].join('.')}: ${message}`;
  throw new UserError(`It is damaged at ${cause.slice(0, LONGEST_CAUSE)}.`);
}
