import { byId } from '../../../lib/by-id.ts';
import { assessOutfit } from '../../armour/assess.ts';
import { type Garment, HEAD } from '../../armour/tables.ts';
import type { Random } from '../../dice/roll.ts';
import { billFor } from '../../shop/bill.ts';
import { type Purchase, withPurchases } from '../../shop/shop.ts';
import { attacksOf, damageValue, gripsOf } from '../../weapons/damage.ts';
import { PLAIN_MAKE, type Weapon } from '../../weapons/weapon.ts';
import { avoidsMetal } from '../armour.ts';
import type { CarriedWeapon, Character } from '../character.ts';
import { livelihoodOf, type Sheet, sheetOf } from '../sheet.ts';
import { randomItem } from './choices.ts';
import { CHEAP_WEAPONS, MISSILES, preferencesOf, TWO_HANDED } from './preferences.ts';

const STANDARD_PACK = 'standard-pack';
/** The most of the remaining money that a weapon may cost. A second leaves enough for a pack and armour. */
const SHARES = { hand: 0.6, missile: 0.35 };
const SHOTS = 20;
/** Kit that is no use without a horse, and kit that is no use without a bow. */
const RIDING_KIT = /^(horse|bit|bridle|reins|saddle)\b/;
const ARCHERY_KIT = /^(arrow|quiver)\b/;

/** Returns a weapon of average quality and ordinary metal, with its grip left to the sheet. */
export function plainWeapon(weapon: string): CarriedWeapon {
  return { weapon, ...PLAIN_MAKE };
}

/** Whether the character is big enough for a weapon, and strong enough to do damage with it. */
function canWield({ character, attributes }: Sheet, weapon: Weapon): boolean {
  const [grip] = gripsOf(weapon);
  const strength = attributes.scores.STR;
  if (grip === 'two' && (strength < TWO_HANDED.strength || TWO_HANDED.tooSmall.includes(character.race))) return false;
  const wielding = { strength, grip, level: 0, metal: 0 };
  return attacksOf(weapon, grip).some((attack) => damageValue(weapon, attack, wielding).value > 0);
}

/** The weapons that the character has the skill and strength for, and that cost up to a share of the money left. */
function usableWeapons(sheet: Sheet, share: number): Weapon[] {
  const { book, skills, funds } = sheet;
  return book.weapons.filter((weapon) => {
    const { cp, skill } = weapon;
    const isSkilled = skill !== null && skills.line(skill.id).level > 0;
    return isSkilled && cp !== null && cp <= (funds.left ?? 0) * share && canWield(sheet, weapon);
  });
}

function withWeapon(sheet: Sheet, weapon: Weapon | undefined): Sheet {
  const { book, character } = sheet;
  return weapon ? sheetOf(book, { ...character, weapons: [...character.weapons, plainWeapon(weapon.id)] }) : sheet;
}

/** A hand weapon for the highest skill: one that the livelihood likes, or else a cheap one. An unarmed fighter takes none. */
function handWeapon(sheet: Sheet, random: Random): Weapon | undefined {
  const liked = preferencesOf(sheet).weapons;
  if (liked.length === 0) return undefined;
  const levelOf = ({ skill }: Weapon): number => (skill ? sheet.skills.line(skill.id).level : 0);
  const usable = usableWeapons(sheet, SHARES.hand).filter(({ melee }) => melee);
  const tiers = [liked, CHEAP_WEAPONS].map((ids) => usable.filter(({ id }) => ids.includes(id)));
  const pool = tiers.find((weapons) => weapons.length > 0) ?? usable;
  const best = Math.max(...pool.map(levelOf));
  const mostSkilled = pool.filter((weapon) => levelOf(weapon) === best);
  return randomItem(mostSkilled, random);
}

/** Adds a bow, crossbow or sling with its ammunition, for a character who has bought the skill. */
function withMissiles(sheet: Sheet): Sheet {
  const usable = usableWeapons(sheet, SHARES.missile);
  for (const { skill, weapon, ammunition } of MISSILES) {
    const found = usable.find(({ id }) => id === weapon);
    if (!found || !sheet.character.bought[skill]) continue;
    const basket = withPurchases(sheet.character.basket, [{ ware: ammunition, quantity: SHOTS }]);
    return withWeapon({ ...sheet, character: { ...sheet.character, basket } }, found);
  }
  return sheet;
}

/** Buys the standard pack if it is affordable, then the livelihood's kit with up to half of the remaining money. */
function withKit(sheet: Sheet): Character {
  const { book, character, funds } = sheet;
  const { shop } = book;
  const costOf = (purchases: Purchase[]): number => billFor(shop, purchases).value.total.least;
  const pack = byId(shop.bundles, STANDARD_PACK).purchases;
  const left = (funds.left ?? 0) + costOf(character.basket);
  const packed = withPurchases(character.basket, pack);
  let basket = costOf(packed) <= left ? packed : character.basket;
  const limit = (left + costOf(basket)) / 2;

  const hasArrows = basket.some(({ ware }) => ARCHERY_KIT.test(ware));
  const kit = (shop.bundles.find(({ id }) => id === livelihoodOf(sheet)?.kit)?.purchases ?? []).filter(({ ware }) => {
    if (ARCHERY_KIT.test(ware)) return hasArrows && !basket.some((held) => held.ware === ware);
    return byId(shop.items, ware).category !== 'Armour';
  });
  const riding = kit.filter(({ ware }) => RIDING_KIT.test(ware));
  for (const purchases of [...kit.filter((each) => !riding.includes(each)).map((each) => [each]), riding]) {
    const fuller = withPurchases(basket, purchases);
    if (costOf(fuller) <= limit) basket = fuller;
  }
  return { ...character, basket };
}

/** Buys a hand weapon and perhaps a missile weapon, unless the character has a weapon already. */
export function buyWeapons(sheet: Sheet, random: Random): Sheet {
  return sheet.character.weapons.length > 0 ? sheet : withMissiles(withWeapon(sheet, handWeapon(sheet, random)));
}

/** Buys weapons and equipment, where there are none yet. */
export function buyKit(sheet: Sheet, random: Random): Character {
  const armed = buyWeapons(sheet, random);
  return sheet.character.basket.length > 0 ? armed.character : withKit(armed);
}

/**
 * Adds the dearest garment for each bare part of the body that the money allows, with no loss of balance. The chest
 * comes first, and may take up to `chestShare` of the money.
 */
export function withGarments(
  { book: { armourTables }, character, skills, funds, armour }: Sheet,
  chestShare: number,
): Character {
  const noMetal = avoidsMetal(skills);
  const money = (funds.left ?? 0) + armour.value.cost;
  const allowed = ({ materials }: Garment): boolean =>
    !noMetal || materials.every((id) => !byId(armourTables.materials, id).metal);
  const garments = armourTables.garments.filter(allowed).sort((first, second) => second.cp - first.cp);

  let { outfit } = character;
  let worn = armour.value;
  for (const location of ['chest', HEAD, 'thigh']) {
    const budget = location === 'chest' ? money * chestShare : money;
    if (worn.covers.some(({ slot, wornLayers }) => slot.location.id === location && wornLayers.length > 0)) continue;
    for (const { id } of garments.filter(({ covers, cp }) => covers.includes(location) && worn.cost + cp <= budget)) {
      const fuller = { ...outfit, garments: [...outfit.garments, { garment: id, side: null }] };
      const tried = assessOutfit(armourTables, fuller, armour.wearer).value;
      if (tried.cost > budget || tried.faults.length > 0 || tried.total.modifier < 0) continue;
      [outfit, worn] = [fuller, tried];
      break;
    }
  }
  return { ...character, outfit };
}

export function buyArmour(sheet: Sheet): Character {
  return withGarments(sheet, 1);
}
