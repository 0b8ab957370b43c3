import { step, type Worked, worked } from '../working.ts';
import { type Missile, RULES } from './weapon.ts';

export interface Band {
  name: string;
  /** The band runs from `from` to `to` feet, including both. */
  from: number;
  to: number;
}

export function bandsOf({ pointBlank, short, medium, long, maximum }: Missile): Band[] {
  const ends = Object.entries({
    'Point blank': pointBlank,
    Short: short,
    Medium: medium,
    Long: long,
    Maximum: maximum,
  });
  return ends.map(([name, to], index) => ({ name, from: (ends[index - 1]?.[1] ?? -1) + 1, to }));
}

/** Finds the range band for a distance. The value is null when the target is out of range. */
export function bandAt(missile: Missile, feet: number): Worked<Band | null> {
  const band = bandsOf(missile).find(({ to }) => feet <= to) ?? null;
  const text = band
    ? `A target at ${feet} feet is at ${band.name.toLowerCase()} range. The book gives no modifier for it.`
    : `A target at ${feet} feet is past the maximum range of ${missile.maximum} feet.`;
  return worked(band, step(RULES.tables, text, band && 'range-modifiers'));
}
