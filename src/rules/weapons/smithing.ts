import { formatNumber, signed } from '../../lib/text.ts';
import { changeBy, listed, present, step, type Worked, worked } from '../working.ts';
import { type Make, type Quality, RULES, type SmithingTable, type WeaponStats } from './weapon.ts';

const qualityErrata = (quality: Quality): string[] => (quality === 'inferior' ? ['poor-quality'] : []);

/** The number to roll at or under on 2d6 to parry. Null for a weapon that cannot. */
export function parrySave(
  { melee }: WeaponStats,
  smithing: SmithingTable,
  quality: Quality,
  sst: number,
): Worked<number> | null {
  if (typeof melee?.parry !== 'number') return null;
  const { parry } = smithing.qualities[quality];
  const value = sst + melee.parry + parry;
  const causes = present(
    `your skill saving throw is ${sst}`,
    `the weapon ${changeBy(melee.parry)}`,
    parry && `${quality} work ${changeBy(parry)}`,
  );
  const text = `You parry on ${formatNumber(value)} or less, because ${listed(causes)}.`;
  return worked(value, step(RULES.tables, text, 'parry-sign', ...qualityErrata(quality)));
}

/** After a parry, the weapon breaks on this or less on 2d6. Null for one that cannot break. */
export function breakSave({ melee }: WeaponStats, smithing: SmithingTable, quality: Quality): Worked<number> | null {
  if (typeof melee?.break !== 'number') return null;
  const change = smithing.qualities[quality].break;
  const value = melee.break + change;
  const text = `After a parry it breaks on ${formatNumber(value)} or less${change ? `, because the table gives ${melee.break} and ${quality} work ${changeBy(change)}` : ''}.`;
  return worked(value, step(change ? RULES.quality : RULES.tables, text, ...qualityErrata(quality)));
}

/** Prices a weapon in copper pieces. It returns null when poor metal would bring the price to 0 or less. */
export function weaponPrice(
  listed: number,
  smithing: SmithingTable,
  { quality, silver, metal }: Make,
): Worked<number | null> {
  const surcharge = smithing.metals.find(({ dv }) => dv === metal)?.cp ?? 0;
  const { priceFactor } = smithing.qualities[quality];
  const cp = (listed * (silver ? smithing.silverFactor : 1) + surcharge) * priceFactor;
  const changes = [
    silver && `silver multiplies it by ${smithing.silverFactor}`,
    surcharge !== 0 && `metal of ${signed(metal)} damage value ${changeBy(surcharge)}`,
    priceFactor !== 1 && `${quality} work multiplies it by ${priceFactor}`,
  ].filter(Boolean);

  const result = cp > 0 ? `That makes ${cp} cp` : 'That leaves nothing to pay, so the gamemaster must name a price';
  const text = `The listed price is ${listed} cp${changes.length > 0 ? `, but ${changes.join(', and then ')}. ${result}` : ''}.`;
  const errata = [silver && surcharge && 'weapon-price-order', cp <= 0 && 'weapon-price-floor'];
  return worked(cp > 0 ? cp : null, step(RULES.price, text, ...errata));
}
