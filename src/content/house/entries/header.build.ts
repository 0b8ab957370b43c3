// Reads the fields of an entry's header, and reports each bad one with its line and a repair.
import { slugOf } from '../../../lib/slug.ts';
import type { Books } from '../../../schema/index.ts';
import { ParseError, quote } from '../../cells/patterns.build.ts';
import { type House, report } from '../files.build.ts';
import { nearest, oneLine, suggestion } from '../typing.build.ts';
import type { HouseYaml } from '../yaml.build.ts';

export const ENTRY_LIMITS = { entries: 2000, fileCharacters: 50_000, name: 60, value: 200, listItems: 30 };

/** Turns a value's text into data, or throws a `ParseError`. */
export type Parse<Value> = (text: string) => Value;

export interface Field<Value> {
  /** A good value, which the fault for a missing field shows. A field that has none is optional. */
  example?: string;
  /** A list is given as YAML's, or as one line that this pattern splits. */
  separator?: RegExp;
  /** Other keys that give this field, in this kind of entry only. */
  spellings?: string[];
  parse: Parse<Value>;
}

type Fields = Record<string, Field<unknown>>;

/** The values of a header. An optional field that is left out is undefined, and such a list is empty. */
type ValuesOf<Shape extends Fields> = {
  [Key in keyof Shape]: Shape[Key] extends { separator: RegExp }
    ? ReturnType<Shape[Key]['parse']>[]
    : ReturnType<Shape[Key]['parse']> | (Shape[Key] extends { example: string } ? never : undefined);
};

export interface Header {
  /** Whether the header gives this field a value. */
  has(key: string): boolean;
  /** Reads some fields and ignores the rest. It returns undefined if any of them has a fault. */
  read<Shape extends Fields>(fields: Shape): ValuesOf<Shape> | undefined;
  /** Reports every field that no call to `read` has asked for. */
  refuseOthers(): void;
  /** Reports a fault at a field's line. */
  refuse(key: string, problem: string, repair: string): undefined;
}

/** The books' own labels for fields, and other usual spellings. */
const OTHER_KEYS = new Map(
  Object.entries({
    title: 'name',
    color: 'colour',
    'area-of-effect': 'area',
    'damage-value': 'dv',
    'damage-type': 'damage',
    'cost-column': 'column',
    'mastery-column': 'mastery',
    'ritual-point-cost': 'cost',
    'failed-point-cost': 'failed-cost',
    'willpower-damage-point-cost': 'wdp',
    'endurance-damage-point-cost': 'edp',
    'sphere-of-control': 'races',
    'place-of-worship': 'place',
  }),
);

/** A value that cannot be used, with the sentence that says what to do about it. */
export function badValue(text: string, why: string, repair: string): ParseError {
  return new ParseError(`${quote(text)} ${why}`, repair);
}

export function headerOf(house: House, file: string, { value, lineOf }: HouseYaml): Header {
  const given = new Map<string, { written: string; value: unknown }>();
  const asked = new Set<string>();
  const refuseAt = (path: PropertyKey[], problem: string, repair: string): undefined =>
    report(house, { file, line: lineOf(...path), problem, repair });

  for (const [written, each] of Object.entries(value ?? {})) {
    const key = OTHER_KEYS.get(slugOf(written)) ?? slugOf(written);
    const earlier = given.get(key);
    if (earlier) refuseAt([written], `${quote(written)} repeats ${quote(earlier.written)}.`, 'Remove one.');
    else given.set(key, { written, value: each });
  }

  function parseOne(item: unknown, parse: Parse<unknown>, path: [string, number?]): { value: unknown } | undefined {
    const refuse = (problem: string, repair: string): undefined =>
      refuseAt(path as PropertyKey[], `${path[0]}: ${problem}`, repair);
    if (typeof item !== 'string') {
      return refuse(`${quote(JSON.stringify(item))} is not one piece of text.`, 'Give one value, in quotes.');
    }
    if (item.length > ENTRY_LIMITS.value) {
      return refuse(`${quote(item)} is over ${ENTRY_LIMITS.value} characters long.`, 'Shorten it.');
    }
    try {
      return { value: parse(oneLine(item)) };
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      return refuse(`${error.problem}.`, error.repair);
    }
  }

  function has(key: string): boolean {
    const held = given.get(key)?.value ?? '';
    return Array.isArray(held) ? held.length > 0 : typeof held !== 'string' || held.trim() !== '';
  }

  function readField(key: string, { example, separator, parse }: Field<unknown>): { value: unknown } | undefined {
    asked.add(key);
    const { written = key, value: held } = given.get(key) ?? {};
    if (!has(key)) {
      if (example === undefined) return { value: separator && [] };
      // A misspelt field is one fault, which `refuseOthers` reports.
      if (!given.has(key) && [...given.keys()].some((other) => !asked.has(other) && isSlipFor(other, key))) return;
      return refuseAt([written], `The header has no ${key}.`, `Add a line such as "${key}: ${example}".`);
    }
    if (!separator) return parseOne(held, parse, [written]);
    const listed: unknown[] = typeof held === 'string' ? held.split(separator) : [held].flat();
    const items = [...listed.entries()].filter(([, item]) => typeof item !== 'string' || item.trim());
    if (items.length === 0 || items.length > ENTRY_LIMITS.listItems) {
      return refuseAt([written], `${written}: It lists ${items.length} items.`, `List 1 to ${ENTRY_LIMITS.listItems}.`);
    }
    const parsed = items.map(([position, item]) => parseOne(item, parse, [written, position]));
    return parsed.includes(undefined) ? undefined : { value: [...new Set(parsed.map((each) => each?.value))] };
  }

  let known: string[] = [];
  const isSlipFor = (other: string, key: string): boolean => !known.includes(other) && nearest(other, known) === key;

  return {
    has,
    read<Shape extends Fields>(fields: Shape): ValuesOf<Shape> | undefined {
      for (const [key, { spellings = [] }] of Object.entries(fields)) {
        const [other = '', field] = [...given].find(([each]) => spellings.includes(each)) ?? [];
        if (field && !given.has(key)) given.set(key, field).delete(other);
      }
      known = [...asked, ...Object.keys(fields)];
      const read = Object.entries(fields).map(([key, field]) => [key, readField(key, field)] as const);
      if (read.some(([, result]) => !result)) return undefined;
      return Object.fromEntries(read.map(([key, result]) => [key, result?.value])) as ValuesOf<Shape>;
    },
    refuseOthers(): void {
      for (const [key, { written }] of given) {
        if (!asked.has(key)) refuseAt([written], `${quote(written)} is not a field here.`, suggestion(key, [...asked]));
      }
    },
    refuse: (key, problem, repair) => refuseAt([given.get(key)?.written ?? key], problem, repair),
  };
}

export interface Context {
  /** The books' tables with our rulings, and without any of the group's rows. */
  books: Books;
  /** The names that a header may refer to, among the books' entries and the group's. */
  names: Record<'skills' | 'learnables', string[]>;
  /** The entry stands in place of one of the book's. */
  replaces?: boolean | undefined;
}

/** An entry's rows, by the id of their table. A weapon has up to three. */
type Rows = Record<string, object | undefined>;

export type ReadRows = (header: Header, context: Context) => Rows | undefined;
