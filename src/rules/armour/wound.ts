// From a blow that has landed to the damage value at which its damage card is read.
import { d6 } from '../dice/dice.ts';
import { changeBy, step, type Worked, worked } from '../working.ts';
import type { Cover } from './cover.ts';
import { ABSORBED, type Blow, strike } from './hit.ts';
import { type ArmourTables, RULES } from './tables.ts';

export const HELMET_DICE = d6(2);

export interface Wound {
  /** What the blow meets. It lacks any helmet that the roll missed. */
  cover: Cover;
  /** What the helmet roll decided, if there was one. */
  helmetText: string | undefined;
  through: number;
  /** The effective damage value, which is 0 if the blow is absorbed. It is null while it waits on the modifier. */
  effective: number | null;
}

export const hasHelmet = ({ wornLayers }: Cover): boolean => wornLayers.some(({ helmet }) => helmet);

/** The head's cover without each helmet that this roll of `HELMET_DICE` misses. */
function coverStruck({ helmets }: ArmourTables, head: Cover, rolled: number): Worked<Cover> {
  const wornLayers = head.wornLayers.filter(({ helmet }) => helmet && rolled <= helmets[helmet].chance);
  const missed = head.wornLayers.length - wornLayers.length;
  const result = missed === 0 ? 'strikes the helmet' : `misses ${wornLayers.length > 0 ? 'part of ' : ''}the helmet`;
  const text = `On a roll of ${rolled}, the blow ${result}.`;
  return worked({ ...head, wornLayers }, step(RULES.helmets, text));
}

/** What goes to the damage card, given the modifier on the hit location card. At 0 the blow counts as absorbed. */
function effectiveDv(through: number, modifier: number): Worked<number> {
  const value = Math.max(0, through + modifier);
  const result = value > 0 ? `the effective damage value is ${value}` : `nothing is left and ${ABSORBED}`;
  const text = `The hit location ${changeBy(modifier)} after ${through} gets through, so ${result}.`;
  return worked(value, step(RULES.rdv, text, 'hit-location-sign', value === 0 && 'effective-dv-floor'));
}

/** Resolves a blow at one location. `modifier` is the location's. Without a `helmetRoll`, every helmet is struck. */
export function woundOf(
  tables: ArmourTables,
  worn: Cover,
  blow: Blow,
  { helmetRoll, modifier }: Record<'helmetRoll' | 'modifier', number | null>,
): Worked<Wound> {
  const struck = helmetRoll !== null && hasHelmet(worn) ? coverStruck(tables, worn, helmetRoll) : undefined;
  const cover = struck?.value ?? worn;
  const { value: through, steps } = strike(cover, blow);
  const modified = through > 0 && modifier !== null ? effectiveDv(through, modifier) : undefined;
  const effective = through > 0 ? (modified?.value ?? null) : 0;
  const value = { cover, helmetText: struck?.steps[0]?.text, through, effective };
  return worked(value, ...(struck?.steps ?? []), ...steps, ...(modified?.steps ?? []));
}
