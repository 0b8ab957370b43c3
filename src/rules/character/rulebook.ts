import type { AdvancementColumn, MasteryColumn } from '../../schema/guide/entries.ts';
import type { Guide, GuideRow } from '../../schema/index.ts';
import type { Attribute } from '../../schema/table.ts';
import type { ArmourTables } from '../armour/tables.ts';
import type { DiceFormula } from '../dice/dice.ts';
import type { Rank } from '../magic/rank.ts';
import type { Shop } from '../shop/shop.ts';
import type { LevelCosts } from '../skills/advancement.ts';
import type { Titles } from '../skills/mastery.ts';
import type { SmithingTable, Weapon } from '../weapons/weapon.ts';
import type { CustomSkill } from './character.ts';

/** A skill, spell, invocation or talent. Each language counts as a separate skill, such as `language-speak:elvish`. */
export interface Learnable extends CustomSkill {
  /** The slug of its page. A custom skill has none. */
  entry?: string;
  /** A skill's group, or a spell's colour. */
  group: string;
  trainedOnly: boolean;
  obscure?: boolean;
  /** The lowest level at which a spell can be cast, where it has one. `resistance` means the target's MR. */
  leastLevel?: number | 'resistance';
}

/** Rolled points for one skill, or for a choice from a group of skills. */
export type SkillGrant = { dice: DiceFormula } & ({ skill: string } | { group: string });

export interface Race {
  id: string;
  name: string;
  skills: string[];
  choices: string[];
}

export interface Deity extends Omit<GuideRow<'deities'>, 'grants' | 'aliases'> {
  skillGrants: SkillGrant[];
}

export interface Livelihood {
  id: string;
  name: string;
  group: string;
  attributes: Attribute[];
  /** Its suggested skills. Each is a list of ids, since a choice such as "Melee Weapon" allows several. */
  skills: string[][];
  colour: string | null;
  magical: boolean;
  /** The id of its extra kit among the shop's bundles. */
  kit: string;
}

export const TABLES = [
  'affinity',
  'aging',
  'base-bdp',
  'half-elf-traits',
  'hierarchy',
  'invocation-limits',
  'martial-arts',
  'nobility',
  'phobia-count',
  'phobias',
  'physical-traits',
  'power-recovery',
  'quirks',
  'racial-resistance',
  'religion-start',
  'social-standing',
  'special-past',
  'starting-age',
  'starting-standing',
  'training-cost',
] as const;

/** All that a character needs from the tables, as plain data. */
export interface Rulebook {
  tables: Pick<Guide, (typeof TABLES)[number]>;
  attributes: { code: Attribute; name: string }[];
  colours: string[];
  races: Race[];
  livelihoods: Livelihood[];
  deities: Deity[];
  learnables: Learnable[];
  levelCosts: Record<AdvancementColumn, LevelCosts>;
  titles: Record<MasteryColumn, Titles>;
  ranks: Rank[];
  armourTables: ArmourTables;
  /** `ware` is the weapon's id in the price list. */
  weapons: (Weapon & { ware: string | null })[];
  smithing: SmithingTable;
  shop: Shop;
}

/** Returns the site path of a section of the Character Generation chapter. */
export const generationRule = (section: string): string => `/guide/rules/character-generation/#${section}`;
