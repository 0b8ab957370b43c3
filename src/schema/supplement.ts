import { z } from 'zod';
import { modifier, named, span, table, text, whole } from './table.ts';

export const sphere = z.enum(['Lore', 'Nature', 'Light', 'Mind', 'Elemental', 'Dark']);
export type Sphere = z.infer<typeof sphere>;

/** `base + perX × X`. `alternative` is the 3 of "1 or 3", and `permanent` the 1 of "2 (+1)". */
const mana = z.strictObject({
  printed: text,
  base: whole,
  perX: whole,
  alternative: whole.nullable(),
  permanent: whole,
});
export type Mana = z.infer<typeof mana>;

const runeSpells = { spell: text, code: text };

export const supplementTables = {
  /** Sphere and level come from the section that a spell stands in. A name in two spheres has the sphere added to its id. */
  spells: table('Spells', { ...named, sphere, level: whole, code: text, mana, keywords: z.array(text) }),
  skills: table('Magic skills', { skill: text, class: text.nullable() }),
  keywords: table('Spell keywords', { keyword: text }),
  overspending: table(
    'Overspending mana',
    { roll: span, succeeds: z.boolean(), lowersMaximum: z.boolean() },
    { roll: 'd6', succeeds: 'Spell goes ahead', lowersMaximum: 'Maximum mana falls' },
  ),
  /** `modifier` is null for "-x". */
  'casting-modifiers': table(
    'Casting modifiers',
    { printed: text, modifier: modifier.nullable(), condition: text },
    { printed: 'Modifier', modifier: null },
  ),
  'place-modifiers': table('Place modifiers', { sphere, modifier, place: text }),
  'ward-materials': table(
    'Circle materials',
    { material: text, against: text },
    { material: 'Made of', against: 'Stops' },
  ),
  'elemental-runes': table('Spells for the rune', runeSpells),
  'dark-runes': table('Spells for the rune', runeSpells),
  'demon-offerings': table('Summoning bonuses', {
    offering: text,
    type: z.enum(['Component', 'Sacrifice', 'Group']),
    bonus: modifier,
  }),
};
