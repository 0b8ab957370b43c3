import { z } from 'zod';
import { alike, modifier, named, table, text, whole } from '../table.ts';

export const damageType = z.enum(['Impact', 'Edge', 'Puncture']);

/** The columns of the armour table, in the book's order. */
export const ARMOUR_MATERIALS = [
  'fur',
  'chainmail',
  'laminated',
  'leather',
  'plate',
  'ringmail',
  'padding',
  'scalemail',
  'quilt',
  'studs',
  'splintmail',
] as const;

/** Null is the book's "n/a", which is not zero. `skill` is a code from `weapon-skills`. */
export const armsTables = {
  melee: table(
    'Melee weapons',
    {
      ...named,
      skill: text.nullable(),
      ...alike(['hack', 'slash', 'swing', 'thrust'], modifier.nullable()),
      damageType,
      parry: modifier.nullable(),
      break: whole.nullable(),
      hands: z.enum(['2H', '1/2H']).nullable(),
    },
    { name: 'Weapon', damageType: 'Damage' },
  ),
  /** `fixedDv` marks an unsigned positive value: a damage value, not a modifier. */
  missile: table(
    'Missile weapons',
    {
      ...named,
      skill: text,
      dv: whole,
      fixedDv: z.boolean(),
      damageType,
      ...alike(['pointBlank', 'short', 'medium', 'long', 'maximum'], whole),
    },
    { name: 'Weapon', dv: 'DV', fixedDv: 'Ignores STR', damageType: 'Damage' },
  ),
  'weapon-skills': table('Weapon skill codes', { code: text, skill: text }),
  'weapon-hands': table('Grip codes', { code: text, meaning: text }),
  'weapon-quality': table('Weapon quality', { grade: text, parry: modifier, break: modifier }, { grade: 'Smithing' }),
  'armour-terms': table('Pieces of armour', { ...named, code: text.nullable() }, { name: 'Piece' }),
  /** The ids are the material columns of `armour-locations`. */
  'armour-materials': table(
    'Armour materials',
    { ...named, impact: whole, edge: whole, puncture: whole, costPerEnc: whole },
    { name: 'Material', impact: 'Impact RDV', edge: 'Edge RDV', puncture: 'Puncture RDV', costPerEnc: 'cp per Enc' },
  ),
  'armour-variants': table(
    'Armour variants',
    { ...named, of: text, costPerEnc: whole, weightFactor: z.number() },
    { name: 'Material', of: 'Protects as', costPerEnc: 'cp per Enc' },
  ),
  'armour-locations': table(
    'Armour encumbrance',
    { location: text, max: whole, ...alike(ARMOUR_MATERIALS, whole) },
    { max: 'Limit', chainmail: 'Chain', ringmail: 'Ring', scalemail: 'Scale', splintmail: 'Splint' },
  ),
  shields: table(
    'Shields',
    { ...named, chance: whole, encumbrance: whole, hits: whole },
    { name: 'Shield', chance: 'Blocks on', encumbrance: 'Enc' },
  ),
  helmets: table('Helmets', { ...named, chance: whole }, { name: 'Helmet', chance: 'Covers on' }),
  /** One modifier for each Moving in Armour SST from 1 up; null where the load is not allowed. */
  'body-balance': table(
    'Body balance modifier',
    { load: whole, modifiers: z.array(whole.nullable()).length(11) },
    { load: 'Enc', modifiers: 'SST' },
  ),
};
