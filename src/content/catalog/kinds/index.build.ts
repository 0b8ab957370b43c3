import type { KindDefinition } from '../entry.build.ts';
import { creatures } from './creatures.build.ts';
import { deities } from './deities.build.ts';
import { glossary } from './glossary.build.ts';
import { skills } from './learnable.build.ts';
import { invocations, spells, talents } from './powers.build.ts';
import { livelihoods, races } from './races-and-livelihoods.build.ts';
import { supplementSpells } from './supplement-spells.build.ts';
import { weapons } from './weapons.build.ts';

/** Every kind of entry, in the order of the site's contents. */
export const KIND_DEFINITIONS: KindDefinition[] = [
  spells,
  skills,
  invocations,
  talents,
  deities,
  races,
  livelihoods,
  weapons,
  creatures,
  glossary,
  supplementSpells,
];
