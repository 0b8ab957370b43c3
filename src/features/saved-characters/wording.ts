import { capitalised, counted } from '../../lib/text.ts';
import type { Condition } from '../../rules/character/character.ts';
import type { Pool } from '../../rules/character/play.ts';
import type { Sheet } from '../../rules/character/sheet.ts';
import { convertTime, formatClock, PHASES_IN_TURN, type TimeUnits } from '../../rules/time-span.ts';
import { listed } from '../../rules/working.ts';

export const POOL_NAMES: Record<Pool['id'], string> = {
  edp: 'Endurance',
  bdp: 'Body',
  wdp: 'Willpower',
  shield: 'Shield',
  power: 'Power',
  ritual: 'Ritual points',
  money: 'Copper',
};

/** The entries that a character uses and this site lacks. Only their ids are stored, so the names come from those. */
export const absentNames = (ids: string[]): string => listed(ids.map((id) => id.split('-').map(capitalised).join(' ')));

export function helmetText({ book, armour }: Sheet): string {
  const worn = armour.value.covers.flatMap(({ wornLayers }) => wornLayers.flatMap(({ helmet }) => helmet ?? []));
  const helmets = [...new Set(worn)].map((shape) => book.armourTables.helmets[shape]);
  return helmets.map(({ name, chance }) => `${name}: covers on ${chance}`).join('. ');
}

/** "11 turns" for less than an hour, and otherwise such as "6 days 16 hours". */
export function timeText(amount: number, unit: TimeUnits): string {
  const turns = Math.round(convertTime(amount, unit, 'turns'));
  return convertTime(amount, unit, 'hours') < 1 ? counted(turns, 'turn') : formatClock(turns * PHASES_IN_TURN);
}

export const conditionText = ({ name, turns }: Condition): string =>
  turns === undefined ? name : `${name} for ${timeText(turns, 'turns')}`;
