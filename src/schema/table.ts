import { z } from 'zod';
import { capitalised } from '../lib/text.ts';

export const slug = z.string().regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/);

type RowSchema<Shape extends z.ZodRawShape> = z.ZodObject<{ id: typeof slug } & Shape, z.core.$strict>;

export interface TableDefinition<Shape extends z.ZodRawShape = z.ZodRawShape> {
  title: string;
  row: RowSchema<Shape>;
  /** The columns that a page shows, in order, each with its heading. */
  headings: Partial<Record<string, string>>;
}

/** A column's usual heading, which is its key in words: `pointBlank` is "Point blank". */
const headingOf = (key: string): string =>
  capitalised(key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/**
 * Every table is a list of rows with an `id`: the slug of the row's name, or else of its first cell. `unusual` has each
 * heading that is not its column's key in words, and null for a column that pages do not show.
 */
export function table<Shape extends z.ZodRawShape>(
  title: string,
  shape: Shape,
  unusual: Partial<Record<keyof Shape, string | null>> = {},
): TableDefinition<Shape> {
  const shown = Object.keys(shape).filter((key) => key !== 'aliases' && unusual[key] !== null);
  const headings = Object.fromEntries(shown.map((key) => [key, unusual[key] ?? headingOf(key)]));
  return { title, row: z.strictObject({ id: slug, ...shape }) as RowSchema<Shape>, headings };
}

/** `count` dice, then `× times ÷ divide + plus`. A d66 is read as tens and units. */
export const dice = z.strictObject({
  printed: z.string(),
  count: z.int().positive(),
  sides: z.literal([6, 66]),
  plus: z.int(),
  times: z.int().positive(),
  divide: z.int().positive(),
});
export type Dice = z.infer<typeof dice>;

/** The row label of a look-up table: `2-5`, `120+`, `2,4`. An open end is null; `step` marks a `+1` row. */
export const span = z.strictObject({
  printed: z.string(),
  ranges: z.array(z.strictObject({ min: z.number().nullable(), max: z.number().nullable() })),
  step: z.int().positive().nullable(),
});
export type Span = z.infer<typeof span>;

/** `amount` for each `every` of `per` ("skill level", "word"), or once when `per` is null. */
export const term = z.strictObject({
  amount: z.union([z.number(), dice]),
  per: z.string().nullable(),
  every: z.number().positive(),
});
export type Term = z.infer<typeof term>;

/**
 * A range, duration, area or cost: the sum of its terms, in `unit` ("feet", "turns", "foot radius").
 * One with no measure has no terms and a `keyword` ("touch", "permanent", "special").
 */
export const quantity = z.strictObject({
  printed: z.string(),
  keyword: z.string().nullable(),
  terms: z.array(term),
  unit: z.string().nullable(),
});
export type Quantity = z.infer<typeof quantity>;

/** A price in copper pieces. `unit` is what it buys, such as "day", "foot" or "Enc". */
export const price = z.strictObject({
  printed: z.string(),
  form: z.enum(['plain', 'minimum', 'range', 'surcharge']),
  cp: z.number(),
  maxCp: z.number().nullable(),
  unit: z.string().nullable(),
});
export type Price = z.infer<typeof price>;

/** A change to a price, such as `x1/2` or `+500 cp`. */
export const priceModifier = z.strictObject({ printed: z.string(), times: z.number(), plusCp: z.number() });

/** A bonus or penalty, shown with its sign. */
export const modifier = z.int().meta({ signed: true });

const ATTRIBUTES = ['AGL', 'COR', 'DEX', 'EDC', 'END', 'HLH', 'INT', 'LAB', 'MAG', 'OBS', 'PER', 'STR', 'WIL'] as const;
export const attribute = z.enum(ATTRIBUTES);
export type Attribute = z.infer<typeof attribute>;

export const text = z.string().min(1);
export const whole = z.int();

/** Columns of a table that is rolled on. */
export const rollColumns = { roll: span, result: text };

/** Columns of anything that has a name. `aliases` are its other printed spellings. */
export const named = { name: text, aliases: z.array(text) };

/** Columns that all have one schema. */
export function alike<const Key extends string, Schema extends z.ZodType>(
  keys: readonly Key[],
  schema: Schema,
): Record<Key, Schema> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}
