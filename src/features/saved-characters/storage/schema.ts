import * as z from 'zod/mini';
import { MAX_PIECES } from '../../../rules/armour/outfit.ts';
import { HELMET_SHAPES, SIDES, slotsOf } from '../../../rules/armour/tables.ts';
import {
  type Character,
  LOOKS,
  OUTLOOKS,
  REST_UNITS,
  SKILL_KINDS,
  SOURCES,
  STORIES,
} from '../../../rules/character/character.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { MAX_AGREED, MAX_PURCHASES, MAX_QUANTITY } from '../../../rules/shop/shop.ts';
import { QUALITIES } from '../../../rules/weapons/weapon.ts';
import { LIMITS } from './limits.ts';

export const whole = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));
export const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
const key = text(LIMITS.line).check(z.regex(/^[a-z0-9][a-z0-9:-]*$/));
/** An entry's id need not be in the rulebook, as it may come from a group's house. */
const entryId = key.check(z.refine((id) => !(id in {})));
/** The id of a stored character, a character's identity, or the id of an award. */
export const idSchema = z.string().check(z.regex(/^[\w-]{1,64}$/));
const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

export function listOf<Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(most));
}

function byKey<Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<typeof key, Value> {
  const fewEnough = (record: object): boolean => Object.keys(record).length <= LIMITS.keys;
  return z.record(entryId, value).check(z.refine(fewEnough, `more than ${LIMITS.keys} entries`));
}

function idAmong(rows: readonly { id: string }[], what: string): z.ZodMiniType<string> {
  const ids = rows.map(({ id }) => id);
  return z.enum(ids, { error: ({ input }) => `there is no ${what} ${JSON.stringify(input)?.slice(0, 60)}` });
}

function gearOf({ armourTables, smithing }: Rulebook): {
  [Key in 'outfit' | 'weapons' | 'basket' | 'receipts']: z.ZodMiniType<Character[Key]>;
} {
  const metals = smithing.metals.map(({ dv }) => dv);
  const layer = z.strictObject({
    slot: idAmong(slotsOf(armourTables.locations), 'location'),
    material: idAmong(armourTables.materials, 'material'),
  });
  const garment = z.strictObject({
    garment: idAmong(armourTables.garments, 'garment'),
    side: z.nullable(z.enum(SIDES)),
  });
  const weapon = z.strictObject({
    weapon: entryId,
    grip: z.optional(z.enum(['one', 'two', 'off'])),
    quality: z.enum(QUALITIES),
    silver: z.boolean(),
    metal: whole(Math.min(...metals), Math.max(...metals)),
    quantity: z.optional(whole(1, MAX_QUANTITY)),
  });
  const receipt = z.strictObject({
    item: key,
    quantity: whole(1, MAX_QUANTITY * MAX_PURCHASES),
    paid: z.number().check(z.gte(0), z.lte(Number.MAX_SAFE_INTEGER)),
    stowed: z.optional(z.literal(true)),
    lost: z.optional(whole(1, LIMITS.points)),
  });
  const purchase = z.strictObject({
    ware: entryId,
    quantity: whole(1, MAX_QUANTITY),
    grade: z.optional(key),
    agreed: z.optional(whole(0, MAX_AGREED)),
  });
  return {
    outfit: z.strictObject({
      layers: listOf(layer, MAX_PIECES),
      garments: listOf(garment, MAX_PIECES),
      helmet: z.enum(HELMET_SHAPES),
      shield: z.nullable(idAmong(armourTables.shields, 'shield')),
    }),
    weapons: listOf(weapon, LIMITS.weapons),
    basket: listOf(purchase, MAX_PURCHASES),
    receipts: listOf(receipt, LIMITS.receipts),
  };
}

/** The newest version of a character. One that breaks a game rule is valid. */
export function characterSchema(book: Rulebook): z.ZodMiniType<Character> {
  const line = text(LIMITS.line);
  const words = line.check(z.minLength(1));
  const attribute = z.enum(book.attributes.map(({ code }) => code));
  const count = whole(0, LIMITS.points);
  const money = z.number().check(z.gte(-LIMITS.money), z.lte(LIMITS.money));
  const time = z.number().check(z.gte(0), z.lte(LIMITS.points));
  const change = whole(-LIMITS.score, LIMITS.score);
  const notes = [
    ...[...LOOKS, ...OUTLOOKS].map((name) => [name, line] as const),
    ...STORIES.map((name) => [name, text(LIMITS.story)] as const),
  ];
  const custom = z.strictObject({
    id: key.check(z.regex(/^custom:\d+$/)),
    name: line,
    kind: z.enum(SKILL_KINDS),
    column: z.enum(keysOf(book.levelCosts)),
    mastery: z.enum(keysOf(book.titles)),
    attributes: listOf(attribute, 3),
  });
  const distinct = (skills: { id: string }[]): boolean => new Set(skills.map(({ id }) => id)).size === skills.length;
  return z.strictObject({
    identity: z.nullable(idSchema),
    name: line,
    gender: line,
    race: idAmong(book.races, 'race'),
    livelihood: z.nullable(idAmong(book.livelihoods, 'livelihood')),
    notes: z.partial(z.strictObject(Object.fromEntries(notes))),
    rolls: byKey(whole(1, 66)),
    picks: byKey(key),
    yearsAdded: whole(0, LIMITS.years),
    attributes: z.record(attribute, whole(0, LIMITS.score)),
    colour: z.nullable(z.enum(book.colours)),
    circle: z.boolean(),
    source: z.nullable(z.enum(SOURCES)),
    deity: z.nullable(entryId),
    bought: byKey(count),
    custom: listOf(custom, LIMITS.custom).check(z.refine(distinct, 'two skills share an id')),
    ...gearOf(book),
    startingMoney: z.optional(money),
    allowed: listOf(key, LIMITS.keys),
    play: z.strictObject({
      lost: z.strictObject({ edp: count, bdp: count, wdp: count, power: count, shield: count }),
      ritualPoints: count,
      money,
      awarded: count,
      improved: byKey(count),
      practised: byKey(whole(-LIMITS.points, LIMITS.points)),
      attributes: z.partialRecord(attribute, change),
      resistance: whole(-LIMITS.points, LIMITS.points),
      loot: listOf(z.strictObject({ name: words, quantity: whole(1, LIMITS.points) }), LIMITS.loot),
      conditions: listOf(z.strictObject({ name: words, turns: z.optional(whole(0, LIMITS.turns)) }), LIMITS.conditions),
      acceptedAwards: listOf(idSchema, LIMITS.keys),
      source: z.optional(
        z.partial(
          z.strictObject({ shutHours: time, isDestroyed: z.boolean(), isFar: z.boolean(), objectsLost: count }),
        ),
      ),
      restOwed: z.optional(
        listOf(z.strictObject({ cause: words, amount: time, unit: z.enum(REST_UNITS) }), LIMITS.conditions),
      ),
      hoursPrayed: z.optional(time),
    }),
  });
}
