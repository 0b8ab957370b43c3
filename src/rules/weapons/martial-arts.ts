import { signed } from '../../lib/text.ts';
import type { Guide } from '../../schema/index.ts';
import { steppedRowFor } from '../lookup.ts';
import { step, type Worked, worked } from '../working.ts';
import { KICK, MELEE_ATTACKS } from './damage.ts';
import type { Melee, WeaponStats } from './weapon.ts';

export const MARTIAL_ARTS = 'martial-arts';
export const PUNCH = 'punch';

const BLOWS = {
  closed: { name: 'a closed hand', bonus: 'closedHand', parry: 'punchParry', damageType: 'Impact' },
  open: { name: 'an open hand', bonus: 'openHand', parry: 'punchParry', damageType: 'Edge' },
  kick: { name: 'a kick', bonus: 'kick', parry: 'kickParry', damageType: 'Impact' },
} as const;

export const takesMartialArts = ({ id }: WeaponStats): boolean => id === PUNCH || id === KICK;

/** A punch or kick with a level of Martial Arts in its modifiers. Level 0 and other weapons are unchanged. */
export function martialBlow<Blow extends WeaponStats>(
  table: Guide['martial-arts'],
  weapon: Blow,
  level: number,
  openHand = false,
): Worked<Blow> {
  const found = steppedRowFor(table, 'level', level);
  if (!found || !weapon.melee || !takesMartialArts(weapon)) return { value: weapon, steps: [] };
  const { row, beyond } = found;
  const { name, bonus, parry, damageType } = BLOWS[weapon.id === KICK ? 'kick' : openHand ? 'open' : 'closed'];
  const extra = row[bonus] + (beyond ? beyond.row[bonus] * beyond.times : 0);
  const penalty = (beyond?.row ?? row)[parry];
  const melee: Melee = { ...weapon.melee, damageType, parry: penalty };
  for (const attack of MELEE_ATTACKS) melee[attack] = melee[attack] === null ? null : melee[attack] + extra;

  const text = `Martial Arts ${level} adds ${extra} to the damage value of ${name}, and its parry modifier is ${signed(penalty)}.`;
  return worked({ ...weapon, melee }, step(`/guide/skills/${MARTIAL_ARTS}/`, text, 'martial-arts-table'));
}
