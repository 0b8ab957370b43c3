import { capitalised } from '../../lib/text.ts';
import type { Pool } from '../../rules/character/play.ts';
import type { Sheet } from '../../rules/character/sheet.ts';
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
