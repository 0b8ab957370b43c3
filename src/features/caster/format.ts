// The stored format of a caster. Version 1 is released, so a change to it needs a new version and a migration.
import * as z from 'zod/mini';
import { CASTER_VERSION, MOST_MANA } from '../../calculators/mana/saved-caster.ts';
import { HIGHEST_INT, HIGHEST_SKILL, HIGHEST_SPHERE, MOST_POINTS } from '../../calculators/spell-learning/limits.ts';
import type { Caster } from '../../rules/supplement/caster.ts';
import { type Format, type Read, readFile, STORE_LIMITS, writeFile } from '../saved-characters/storage/format.ts';

const MOST_KEYS = 1000;

const upTo = (most: number): z.ZodMiniType<number> => z.int().check(z.gte(0), z.lte(most));
const line = z.string().check(z.maxLength(STORE_LIMITS.line));
/** Any id is kept, so that a house's spell outlasts a visit to a site that lacks it. */
const levels = (most: number): z.ZodMiniType<Record<string, number>> =>
  z.record(line, upTo(most)).check(z.refine((record) => Object.keys(record).length <= MOST_KEYS, 'Too many'));

const schema: z.ZodMiniType<Caster> = z.object({
  identity: z.nullable(line),
  name: line,
  intelligence: upTo(HIGHEST_INT),
  points: upTo(MOST_POINTS),
  spheres: levels(HIGHEST_SPHERE),
  spells: levels(HIGHEST_SKILL),
  control: upTo(MOST_MANA),
  maximum: upTo(MOST_MANA),
  mana: upTo(MOST_MANA),
});

const format: Format<Caster> = {
  noun: 'caster',
  version: CASTER_VERSION,
  keys: { character: 'caster', bin: 'caster-bin' },
  write: writeCaster,
};

export function writeCaster(caster: Caster, indent = 0): string {
  return writeFile(format, caster, indent);
}

export const readCaster: Read<Caster> = Object.assign((text: string) => readFile(format, text, schema), { format });
