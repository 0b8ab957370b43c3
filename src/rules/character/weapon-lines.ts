import { byId } from '../../lib/by-id.ts';
import { type Attack, attacksOf, damageValue, type Grip, gripsOf, KICK, swingSteps } from '../weapons/damage.ts';
import { martialBlow, PUNCH } from '../weapons/martial-arts.ts';
import { breakSave, parrySave } from '../weapons/smithing.ts';
import { type Make, PLAIN_MAKE, QUALITIES, type Weapon } from '../weapons/weapon.ts';
import type { Step } from '../working.ts';
import type { SheetContext } from './context.ts';
import type { SkillLine } from './skill-line.ts';
import type { Skills } from './skills.ts';

/** One weapon on the combat sheet. */
export interface WeaponLine {
  weapon: Weapon;
  grip: Grip;
  make: Make;
  quantity: number;
  skill: SkillLine | undefined;
  sst: number | null;
  damage: { attack: Attack; dv: number }[];
  parry: number | null;
  breaks: number | null;
  /** The weapon's throw, where that takes another skill. `damage` then holds only its blows in the hand. */
  thrown?: WeaponLine;
  /** Set on a Martial Arts blow. */
  isOpenHand?: boolean;
  steps: Step[];
}

interface Fighter {
  skills: Skills;
  strength: number;
  /** The level of Martial Arts that can be used. */
  art: number;
}

export const UNARMED = [PUNCH, KICK];

const MARTIAL_BLOWS = [
  { id: PUNCH, name: 'Closed hand', open: false },
  { id: PUNCH, name: 'Open hand', open: true },
  { id: KICK, name: 'Kick', open: false },
];

/** Whether the second hand holds no sound shield and no secondary weapon. */
function isHandFree({ book, character: { outfit, weapons, play } }: SheetContext): boolean {
  const hasShield = outfit.shield !== null && byId(book.armourTables.shields, outfit.shield).hits > play.lost.shield;
  return !hasShield && !weapons.some(({ grip }) => grip === 'off');
}

/**
 * The grip that the player has set, if a group's rules still allow it. Otherwise it is both hands where one is free,
 * since they add Strength to every blow and lose none.
 */
function gripOf(weapon: Weapon, set: Grip | undefined, handFree: boolean): Grip {
  const grips = gripsOf(weapon);
  if (set && grips.includes(set)) return set;
  return handFree && grips.includes('two') ? 'two' : grips[0];
}

/** The chosen weapons, any that came in a pack, and then the unarmed attacks that everyone records. */
export function weaponLinesOf(context: SheetContext, { skills, strength, art }: Fighter): WeaponLine[] {
  const { book, character } = context;
  const handFree = isHandFree(context);

  function lineOf(weapon: Weapon, asked = PLAIN_MAKE, set?: Grip): WeaponLine {
    const grip = gripOf(weapon, set, handFree);
    // An attack that has no price, such as a shield smash, cannot have a quality or a metal.
    const make = weapon.cp === null ? PLAIN_MAKE : asked;
    const skill = weapon.skill ? skills.line(weapon.skill.id) : undefined;
    const wielding = { strength, grip, level: skill?.level ?? 0, metal: make.metal };
    const damages = attacksOf(weapon, grip)
      .filter((attack) => attack !== 'missile' || !weapon.thrownWith)
      .map((attack) => ({ attack, ...damageValue(weapon, attack, wielding) }));
    const sst = skill?.sst ?? null;
    const parry = sst === null ? null : parrySave(weapon, book.smithing, make.quality, sst);
    const breaks = breakSave(weapon, book.smithing, make.quality);
    return {
      weapon,
      grip,
      make,
      quantity: 1,
      skill,
      sst,
      damage: damages.map(({ attack, value }) => ({ attack, dv: value })),
      parry: parry?.value ?? null,
      breaks: breaks?.value ?? null,
      ...(weapon.thrownWith && {
        thrown: lineOf({ ...weapon, melee: null, skill: weapon.thrownWith, thrownWith: null }, make),
      }),
      steps: [...[...damages, parry, breaks].flatMap((worked) => worked?.steps ?? []), ...swingSteps(weapon, grip)],
    };
  }

  const chosen = character.weapons.map(({ weapon: id, grip, quantity = 1, ...make }) => {
    const weapon = byId(book.weapons, id);
    return { ...lineOf(weapon, make, grip), quantity };
  });
  const packed = character.basket.flatMap(({ ware, grade, quantity }) => {
    const weapon = book.weapons.find((candidate) => candidate.ware === ware);
    const quality = QUALITIES.find((candidate) => candidate === grade) ?? PLAIN_MAKE.quality;
    return weapon ? { ...lineOf(weapon, { ...PLAIN_MAKE, quality }), quantity } : [];
  });
  if (art === 0) return [...chosen, ...packed, ...UNARMED.map((id) => lineOf(byId(book.weapons, id)))];
  const blows = MARTIAL_BLOWS.map(({ id, name, open }) => {
    const blow = martialBlow(book.tables['martial-arts'], byId(book.weapons, id), art, open);
    const line = lineOf({ ...blow.value, name: `${name} (Martial Arts)` });
    return { ...line, isOpenHand: open, steps: [...blow.steps, ...line.steps] };
  });
  return [...chosen, ...packed, ...blows];
}
