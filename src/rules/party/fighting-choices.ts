// How an opponent spends points and money: on what a fight uses. These are our tastes, and none of them is a rule.

import { namedSkills, shuffled } from '../character/auto/choices.ts';
import { buyWeapons, withGarments } from '../character/auto/equip.ts';
import { canCast, heldOf } from '../character/auto/powers.ts';
import { MISSILES, preferencesOf, STAFF } from '../character/auto/preferences.ts';
import { buyLevels, upTo, weaponSkills } from '../character/auto/spend.ts';
import { withAward, withOutfit } from '../character/changes.ts';
import type { Character } from '../character/character.ts';
import { CHANNELLING, CLERIC, PIETY } from '../character/magic-and-piety.ts';
import { livelihoodOf, type Sheet, sheetOf } from '../character/sheet.ts';
import { pointsIn, withPoints } from '../character/skill-points.ts';
import type { Random } from '../dice/roll.ts';
import { STARTING_LEVEL_CAP } from '../skills/advancement.ts';
import { gripsOf } from '../weapons/damage.ts';
import { MARTIAL_ARTS } from '../weapons/martial-arts.ts';

/** This skill sets the dodge, as well as the armour that can be worn. */
const MOVING = 'moving-in-armour';
const UNARMED = 'unarmed-melee';
const SHIELD = 'round-wood';
/** The Moving in Armour SST below which a shield's weight would leave too little for armour. */
const SHIELD_SST = 6;
/** The most of the money left after weapons that a shield may cost. */
const SHIELD_SHARE = 0.25;
/** The most of the money for armour that goes on the chest, which leaves some for a helmet. */
const CHEST_SHARE = 0.7;
const TRAINED_SKILLS = 4;
const HIGHEST_LEVEL = 30;

/** Every caster takes one of these, and then a spell of their own colour if the second list has one. */
const DAMAGING_SPELLS = ['fire', 'ice', 'lightning'];
// biome-ignore format: A list of names reads better across the page.
const FIGHTING_SPELLS = [
  'stunning-blow', 'thardas-bane', 'sonic-disruption', 'images', 'lord-of-the-flora', 'mind-blast', 'sleep', 'lethargy',
  'protective-wall', 'animate-dead', 'heal', 'mystical-armour', 'displacement', 'ward',
];
const FIGHTING_INVOCATIONS = ['fire-swarm', 'laying-of-the-hands'];

function fightingSpells(sheet: Sheet, random: Random): string[] {
  const known = sheet.book.learnables.filter(({ id }) => FIGHTING_SPELLS.includes(id));
  const suited = known.filter((spell) => canCast(sheet, spell) && spell.group === sheet.colour).map(({ id }) => id);
  const [first = '', ...others] = shuffled(DAMAGING_SPELLS, random);
  return [first, ...shuffled(suited.length > 0 ? suited : others, random).slice(0, 1)];
}

/** A deity's grants count against the limit that Piety sets, so they may leave no room. */
function fightingInvocations(sheet: Sheet): string[] {
  const allowed = [...new Set([...heldOf(sheet, 'invocations'), ...FIGHTING_INVOCATIONS])];
  return allowed.slice(0, sheet.devotion.invocations.value).filter((id) => FIGHTING_INVOCATIONS.includes(id));
}

/** Lists the skills as bought, even one whose rolled points leave no room for more, and buys what levels it can. */
function buy(sheet: Sheet, ids: string[]): Sheet {
  const bought = { ...sheet.character.bought, ...Object.fromEntries(ids.map((id) => [id, 0])) };
  return buyLevels({ ...sheet, character: { ...sheet.character, bought } }, ids, upTo(STARTING_LEVEL_CAP));
}

/** Buys the skills of a fight as high as a new character may, the most needed first. */
export function buyFightingSkills(start: Sheet, random: Random): Character {
  const livelihood = livelihoodOf(start);
  const liked = [...namedSkills(start), ...preferencesOf(start).skills];
  const arms = [weaponSkills(start, random)[0] ?? MARTIAL_ARTS, MOVING];
  if (livelihood?.magical) {
    const caster = buy(start, [CHANNELLING]);
    return buy(buy(caster, fightingSpells(caster, random)), arms).character;
  }
  if (livelihood?.id === CLERIC) {
    const cleric = buy(start, [PIETY, ...arms]);
    return buy(cleric, fightingInvocations(cleric)).character;
  }
  const missile = MISSILES.find(({ skill }) => liked.includes(skill))?.skill;
  return buy(start, [...arms, ...(missile ? [missile] : []), UNARMED]).character;
}

/** The skills that were bought for a fight, in the order of their purchase, which is the order of need. */
function fightingSkillsOf({ character, skills }: Sheet): string[] {
  const fights = (id: string): boolean => {
    const { kind, group } = skills.line(id).learnable;
    return kind !== 'skills' || group === 'Combat' || id === CHANNELLING || id === PIETY;
  };
  return Object.keys(character.bought).filter((id) => fights(id) && skills.line(id).level > 0);
}

/** Awards points as if they were earned in play, and spends them all on the skills that a fight needs most. */
export function withTraining(start: Sheet, points: number): Character {
  const ids = fightingSkillsOf(start).slice(0, TRAINED_SKILLS);
  const awarded = sheetOf(start.book, withAward(start.character, points));
  const { character, skills } = buyLevels(awarded, ids, upTo(HIGHEST_LEVEL), 'improved');
  const [first] = ids;
  const { left } = skills.earned;
  if (!first || !left) return character;
  return withPoints(character, 'improved', first, pointsIn(character, 'improved', first) + left);
}

/** Buys weapons, and a shield for someone who has a hand free and needs none for casting. */
export function buyArms(start: Sheet, random: Random): Character {
  const { book, character, armour, funds, magic, weapons } = buyWeapons(start, random);
  const shield = book.armourTables.shields.find(({ id }) => id === SHIELD);
  const held = character.weapons.length > 0 ? weapons[0] : undefined;
  const casts = magic.power !== null || character.livelihood === CLERIC;
  const suits =
    !casts &&
    held &&
    gripsOf(held.weapon).includes('one') &&
    held.weapon.id !== STAFF &&
    armour.wearer.sst >= SHIELD_SST;
  if (!shield || !suits || shield.cp > (funds.left ?? 0) * SHIELD_SHARE) return character;
  return withOutfit(character, { ...character.outfit, shield: shield.id });
}

export function buyFightingArmour(sheet: Sheet): Character {
  return withGarments(sheet, CHEST_SHARE);
}
