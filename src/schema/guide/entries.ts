import { z } from 'zod';
import { attribute, dice, named, quantity, table, text, whole } from '../table.ts';

export const advancementColumn = z.enum(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I']);
export const masteryColumn = z.enum(['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII']);
export const colour = z.enum([
  'Black',
  'Blue',
  'Crystal',
  'Cyan',
  'Gray',
  'Green',
  'Orange',
  'Purple',
  'Red',
  'White',
  'Yellow',
]);
export const skillGroup = z.enum(['Combat', 'Education', 'General', 'Guild', 'Magical', 'Special', 'Wilderness']);
export type AdvancementColumn = z.infer<typeof advancementColumn>;
export type MasteryColumn = z.infer<typeof masteryColumn>;
export type SkillGroup = z.infer<typeof skillGroup>;

/** Anything bought with skill points. The columns are null when the summary table has no row for it. */
const learnable = {
  ...named,
  attributes: z.array(attribute).min(1),
  summaryAttributes: z.array(attribute).nullable(),
  column: advancementColumn.nullable(),
  mastery: masteryColumn.nullable(),
};
const reach = { range: quantity, duration: quantity, area: quantity };

/** The `Type:` line. `levels` holds the numbers printed in it, in order. */
const spellType = z.strictObject({
  printed: text,
  form: z.enum(['any', 'fixed', 'minimum', 'resistance', 'other']),
  levels: z.array(whole),
});

/** `name` is a skill or invocation, or with `choice` a group to pick `count` skills from ("education"). */
const grant = z.strictObject({ name: text, choice: z.boolean(), count: whole.positive(), dice });

export const entryTables = {
  spells: table('Spells', { ...learnable, colour, type: spellType, ...reach, modes: z.array(text) }),
  skills: table('Skills', { ...learnable, group: skillGroup, described: z.boolean(), usableUntrained: z.boolean() }),
  invocations: table('Invocations', { ...learnable, cost: quantity, failedCost: quantity, ...reach }),
  talents: table('Psionic talents', { ...learnable, wdp: quantity, edp: quantity, ...reach }),
  deities: table('Deities', {
    ...named,
    focus: text,
    spheres: z.array(text),
    place: text,
    colour: text,
    symbol: text,
    titles: z.array(text),
    grants: z.array(grant),
  }),
  /** `skills` are the named racial skills, and `choices` the groups from which one skill each is picked. */
  races: table('Races', { ...named, skills: z.array(text), choices: z.array(text) }),
  livelihoods: table('Livelihoods', {
    ...named,
    group: text,
    attributes: z.array(attribute),
    skills: z.array(text),
    colour: colour.nullable(),
  }),
  glossary: table('Glossary', { ...named, abbreviation: text.nullable() }),
  abbreviations: table('Abbreviations', { code: text, meaning: text }, { code: 'Short form' }),
  attributes: table('Attributes', { ...named, code: attribute }, { name: 'Attribute', code: 'Short form' }),
};
