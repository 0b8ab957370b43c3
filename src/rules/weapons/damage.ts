import * as settings from '#settings';
import { formatNumber } from '../../lib/text.ts';
import { halfUp, sum } from '../rounding.ts';
import { changeBy, listed, present, type Step, step, type Worked } from '../working.ts';
import { RULES, type WeaponStats } from './weapon.ts';

export const MELEE_ATTACKS = ['hack', 'slash', 'swing', 'thrust'] as const;
export type Attack = (typeof MELEE_ATTACKS)[number] | 'missile';

/** How a weapon is held. `off` is the off hand, which the book calls a secondary weapon. */
export type Grip = 'one' | 'two' | 'off';
export const GRIP_NAMES: Record<Grip, string> = { one: 'One hand', two: 'Two hands', off: 'Off hand' };

/** Feet are secondary weapons, so by our ruling a kick always counts as the off hand. */
export const KICK = 'kick';

const STRENGTH_FACTORS: Record<Grip, number> = { one: 1, two: 1.5, off: 0.5 };
const SKILL_BONUS = { above: 10, every: settings.weaponBonusLevels };

export interface Wielding {
  strength: number;
  grip: Grip;
  /** The level of the weapon's skill. */
  level: number;
  /** The metal's change to DV. */
  metal: number;
}

/** The grips that a weapon allows, the usual one first. */
export function gripsOf({ id, melee }: WeaponStats): [Grip, ...Grip[]] {
  if (id === KICK) return [settings.kickStrength === 'half' ? 'off' : 'one'];
  if (!melee) return ['one'];
  if (melee.hands === '2H') return ['two'];
  return melee.hands === '1/2H' ? ['one', 'two', 'off'] : ['one', 'off'];
}

function losesSwing({ melee }: WeaponStats, grip: Grip): boolean {
  return melee?.hands === '1/2H' && melee.swing !== null && grip !== 'two';
}

/** The attacks that a weapon can make in a grip. */
export function attacksOf(weapon: WeaponStats, grip: Grip): Attack[] {
  const melee = MELEE_ATTACKS.filter(
    (attack) => typeof weapon.melee?.[attack] === 'number' && !(attack === 'swing' && losesSwing(weapon, grip)),
  );
  return weapon.missile ? [...melee, 'missile'] : melee;
}

/** Why a swing that the table lists is not among the attacks. */
export function swingSteps(weapon: WeaponStats, grip: Grip): Step[] {
  return present(losesSwing(weapon, grip) && step(RULES.notes, 'A swing needs both hands.', 'swing-hands'));
}

type Term = [text: string, value: number, erratum?: string | false];

function rulingOn(weaponId: string, attack: Attack): string | false {
  if (weaponId === KICK) return 'kick-strength';
  return weaponId === 'sword-bastard' && attack === 'hack' && 'bastard-sword-hack';
}

const strengthUsed = (strength: number, grip: Grip): number => halfUp(strength * STRENGTH_FACTORS[grip]);

function baseTerms({ id, melee, missile }: WeaponStats, attack: Attack, { strength, grip }: Wielding): Term[] {
  if (attack === 'missile') {
    const dv = missile?.dv ?? 0;
    if (missile?.fixedDv) return [[`the weapon gives ${dv} whatever your Strength`, dv, 'crossbow-damage']];
    return [
      [`Strength gives ${strength}`, strength, 'missile-strength'],
      [`the weapon ${changeBy(dv)}`, dv],
    ];
  }
  const factor = STRENGTH_FACTORS[grip];
  const used = strengthUsed(strength, grip);
  const modifier = melee?.[attack] ?? 0;
  const strengthText =
    factor === 1
      ? `Strength gives ${strength}`
      : `${factor < 1 ? 'half of' : `${factor} times`} Strength ${strength} gives ${used}`;
  return [
    [strengthText, used, used !== strength * factor && 'strength-rounding'],
    [`the ${id === KICK ? KICK : 'weapon'} ${changeBy(modifier)}`, modifier, rulingOn(id, attack)],
  ];
}

/** The damage value of one of `attacksOf` the weapon. The book sets no floor, so a weak arm can reach 0 or less. */
export function damageValue(weapon: WeaponStats, attack: Attack, wielding: Wielding): Worked<number> {
  const { level, metal } = wielding;
  const bonus = Math.floor((level - SKILL_BONUS.above) / SKILL_BONUS.every);
  const terms = baseTerms(weapon, attack, wielding);
  if (bonus > 0) terms.push([`skill level ${level} ${changeBy(bonus)}`, bonus, 'weapon-skill-bonus']);
  if (metal !== 0) terms.push([`the metal ${changeBy(metal)}`, metal]);

  const value = sum(terms.map(([, amount]) => amount));
  const text = `The damage value (DV) of a ${attack} is ${formatNumber(value)}, because ${listed(terms.map(([words]) => words))}.${value > 0 ? '' : ' Even bare skin absorbs it.'}`;
  const steps = [step(RULES.damage, text, ...terms.map(([, , erratum]) => erratum), value <= 0 && 'feeble-blows')];
  if (settings.kickStrength === 'half' && weapon.id === KICK) {
    const { strength, grip } = wielding;
    const full = formatNumber(value - strengthUsed(strength, grip) + strength);
    const other = `By the book’s other reading, a kick uses full Strength, and the ${attack} has damage value ${full}.`;
    steps.push({ rule: RULES.damage, text: other, errata: ['kick-strength'] });
  }
  return { value, steps };
}
