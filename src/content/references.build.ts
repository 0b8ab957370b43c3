import { slugOf } from '../lib/slug.ts';
import { SKILL_KINDS, type SkillKind } from '../rules/character/character.ts';
import { type SkillGroup, skillGroup } from '../schema/guide/entries.ts';
import { isInBook } from '../schema/house.ts';
import type { GuideRow } from '../schema/index.ts';
import type { Dice } from '../schema/table.ts';
import { guide } from './books.build.ts';

// The tables refer to each other by name. These look-ups follow a name to its row, with errata applied.

type Named = { name: string; aliases: string[] };
type Skill = GuideRow<'skills'>;
type Price = GuideRow<'prices'>;

interface LearnableRow {
  kind: SkillKind;
  row: GuideRow<SkillKind>;
}

/** A named skill or invocation, or a free choice from a group of skills. */
export type Grant = { count: number; dice: Dice } & ({ learnable: LearnableRow } | { group: SkillGroup });

/** A named skill, or a free choice such as "Melee Weapon" with the skills that it allows. */
export type LivelihoodSkill = { skill: Skill } | { choice: string; options: Skill[] };

export interface PackItem {
  price: Price;
  count: number;
}

function finderOf<Item extends Named>(rows: Item[]): (name: string) => Item | undefined {
  const byAlias = rows.flatMap((row) => row.aliases.map((alias) => [slugOf(alias), row] as const));
  const bySlug = new Map([...byAlias, ...rows.map((row) => [slugOf(row.name), row] as const)]);
  return (name) => bySlug.get(slugOf(name));
}

function required<Item>(row: Item | undefined, reference: string): Item {
  if (row === undefined)
    throw new Error(`${reference} matches nothing. Mend the name with an erratum in content/errata.`);
  return row;
}

const skillNamed = finderOf(guide.skills);
const bookSkillNamed = finderOf(guide.skills.filter(isInBook));
export const deityNamed = finderOf(guide.deities);

const learnableFinders = SKILL_KINDS.map((kind) => ({ kind, find: finderOf<LearnableRow['row']>(guide[kind]) }));

/** A skill, spell, invocation or talent of the handbook, by any of its names. */
export function learnableNamed(name: string): LearnableRow | undefined {
  for (const { kind, find } of learnableFinders) {
    const row = find(name);
    if (row) return { kind, row };
  }
  return undefined;
}

export function groupNamed(name: string): SkillGroup | undefined {
  return skillGroup.options.find((group) => slugOf(group) === slugOf(name));
}

export function grantsOf(deity: GuideRow<'deities'>): Grant[] {
  return deity.grants.map(({ name, choice, count, dice }) => {
    const reference = `${deity.name}'s grant "${name}"`;
    return choice
      ? { group: required(groupNamed(name), reference), count, dice }
      : { learnable: required(learnableNamed(name), reference), count, dice };
  });
}

export function skillsOfRace(race: GuideRow<'races'>): Skill[] {
  return race.skills.map((name) => required(skillNamed(name), `The ${race.name} skill "${name}"`));
}

/**
 * Finds the skill for a code. The book's key shortens "Hafted Weapon" and "Unarmed Melee", so we try both endings.
 * A group's weapon may have a skill's name in place of a code.
 */
export function skillOfWeapon(code: string): Skill {
  const reference = `The weapon skill code "${code}"`;
  const skill = guide['weapon-skills'].find((row) => row.code === code)?.skill;
  if (!skill) return required(skillNamed(code), reference);
  return required(
    bookSkillNamed(skill) ?? bookSkillNamed(`${skill} weapon`) ?? bookSkillNamed(`${skill} melee`),
    reference,
  );
}

/** Lists the skills that some weapons use, except Unarmed Melee, which livelihoods list separately. */
function skillsOfWeapons(weapons: { skill: string | null }[]): Skill[] {
  const used = new Set(weapons.flatMap(({ skill }) => (skill ? [skillOfWeapon(skill)] : [])));
  return guide.skills.filter((skill) => used.has(skill) && skill.id !== 'unarmed-melee');
}

const FREE_CHOICES: Record<string, () => Skill[]> = {
  'Melee Weapon': () => skillsOfWeapons(guide.melee),
  'Weapon Skill': () => skillsOfWeapons([...guide.melee, ...guide.missile]),
  'Education Skill': () => guide.skills.filter(({ group }) => group === 'Education'),
};

export function skillsOfLivelihood(livelihood: GuideRow<'livelihoods'>): LivelihoodSkill[] {
  return livelihood.skills.map((name) => {
    const options = FREE_CHOICES[name]?.();
    if (options) return { choice: name, options };
    return { skill: required(skillNamed(name), `The ${livelihood.name} skill "${name}"`) };
  });
}

/** Other tables use these names for items of the price list. Each slug is mapped to the item's id. */
const PRICE_IDS: Record<string, string> = {
  pouches: 'pouch',
  torches: 'torch',
  spikes: 'spike',
  'weeks-rations': 'rations-1-week',
  'feet-of-rope': 'rope',
  net: 'net-combat-throwing',
  'round-wood': 'shield-round-wood',
  round: 'shield-round-metal',
  kite: 'shield-kite-metal',
};

function priceAmong(prices: Price[], name: string): Price | undefined {
  const slug = slugOf(name);
  const id = PRICE_IDS[slug] ?? slug;
  return (
    prices.find((price) => price.id === id) ?? prices.find((price) => slugOf(price.name.split('(')[0] ?? '') === slug)
  );
}

const pricesIn = (category: string): Price[] => guide.prices.filter((price) => price.category === category);

/** Finds a weapon in the price list. It returns undefined for what is not sold, such as a kick or a shield smash. */
export function priceOfWeapon(id: string): Price | undefined {
  const prices = pricesIn('Weapons');
  return prices.find((price) => price.id === id && 'house' in price) ?? priceAmong(prices.filter(isInBook), id);
}

export function priceOfShield(id: string): Price {
  return required(priceAmong(pricesIn('Armour'), id), `The price of the shield "${id}"`);
}

/** Lists a pack's items, splitting names such as "needle and thread". Counts are in the price's unit, such as feet. */
export function packItems(pack: GuideRow<'packs'>): PackItem[] {
  return pack.items.flatMap(({ name, count }) =>
    name.split(' and ').map((part) => ({
      price: required(priceAmong(guide.prices.filter(isInBook), part), `"${part}" in the ${pack.name}`),
      count,
    })),
  );
}
