// Reads from a sheet the facts that bear on a roll.
import { hasClosedHelmet } from '../armour/cover.ts';
import { statusOf } from '../party/harm.ts';
import { CONDITIONS, HELPLESS, PARALYSED } from '../state/conditions.ts';
import { STATES, type State } from '../state/roll.ts';
import { hasWorkingSource } from './aftermath.ts';
import { PIETY } from './magic-and-piety.ts';
import { hoursToPray, poolsOf } from './play.ts';
import { NIGHT_SIGHT } from './race.ts';
import type { Sheet } from './sheet.ts';
import type { WeaponLine } from './weapon-lines.ts';

/** The condition that keeps a weapon out of the fight. */
export const brokenCondition = (weapon: string): string => `${weapon} broken`;

/** Of two weapons with one name, only the first is the broken one. */
function isBroken({ character, weapons }: Sheet, line: WeaponLine): boolean {
  const { name } = line.weapon;
  const isMarked = character.play.conditions.some((condition) => condition.name === brokenCondition(name));
  return isMarked && line.quantity === 1 && line === weapons.find(({ weapon }) => weapon.name === name);
}

/** The facts that hold for every roll that the character makes. */
export function stateOf(sheet: Sheet): State[] {
  const { character, ancestry, armour, skills, devotion, magic, weapons } = sheet;
  const { conditions, restOwed, source } = character.play;
  const names = conditions.map(({ name }) => name);
  const status = statusOf({
    pools: Object.fromEntries(poolsOf(sheet).map((pool) => [pool.id, pool])),
    conditions: names,
  });
  const hasSource = magic.power !== null && !source?.isDestroyed;
  const learnt = skills.lines.filter(({ learnable, level }) => learnable.kind === 'invocations' && level > 0);
  const piety = skills.line(PIETY).level;
  const facts: Record<State, unknown> = {
    dead: status === 'dead',
    unconscious: status === 'unconscious',
    helpless: names.some((name) => HELPLESS.test(name)),
    paralysed: names.some((name) => PARALYSED.test(name)),
    powerless: names.includes(CONDITIONS.powerless),
    'halved-attributes': names.includes(CONDITIONS.halvedAttributes),
    'halved-saves': names.includes(CONDITIONS.halvedSaves),
    'owes-rest': restOwed?.length,
    'closed-helm': hasClosedHelmet(armour.value.covers),
    'metal-armour': armour.isMetal,
    overloaded: armour.value.faults.some(({ errata }) => errata?.includes('encumbrance-limits')),
    shield: armour.shield === 'wood' || armour.shield === 'metal',
    'metal-shield': armour.shield === 'metal',
    'destroyed-shield': armour.shield === 'destroyed',
    // What has no price, such as a kick, is not carried.
    armed: weapons.some(({ weapon }) => weapon.cp !== null),
    'broken-weapon': false,
    'no-source': !hasSource,
    'shut-source': hasSource && !hasWorkingSource(sheet),
    'object-source': character.source === 'object',
    'familiar-source': character.source === 'familiar',
    'no-piety': piety === 0,
    'past-piety': piety > 0 && learnt.length > devotion.invocations.value,
    'prayed-out': hoursToPray(character) === 0,
    'night-sight': ancestry.abilities.includes(NIGHT_SIGHT),
    'cold-blooded': character.race === 'reptiliad',
  };
  return STATES.filter((state) => facts[state]);
}

/** Adds what holds only for a roll with this weapon. */
export function withWeaponState(state: State[], sheet: Sheet, line: WeaponLine | undefined): State[] {
  return line && isBroken(sheet, line) ? [...state, 'broken-weapon'] : state;
}
