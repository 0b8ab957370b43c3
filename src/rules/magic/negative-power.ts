import * as settings from '#settings';
import type { Guide } from '../../schema/index.ts';
import { rowFor } from '../lookup.ts';
import { halfUp } from '../rounding.ts';
import { step, type Worked, worked } from '../working.ts';

const rule = '/guide/rules/magic/#negative-power';
const POINTS_PER_DV = 10;
const BLAST_FALL = { dv: settings.blastFall, feet: settings.blastFeet };

/** Returns the 2d6 save that keeps a source from exploding when it is `deficit` points below zero. */
export function negativePowerSave(rows: Guide['negative-power'], deficit: number): Worked<number> {
  const row = rowFor(rows, 'power', -deficit);
  if (!row) throw new Error(`The negative power table has no row for −${deficit}.`);
  const text = `By the table, a source at −${deficit} power points survives on a roll of ${row.save} or less.`;
  return worked(row.save, step(rule, text));
}

/** The DV of an exploding source, some feet from it. */
export function blastDamage(maximum: number, feet: number): Worked<number> {
  const centre = halfUp(maximum / POINTS_PER_DV);
  const fall = Math.floor(feet / BLAST_FALL.feet) * BLAST_FALL.dv;
  const value = Math.max(0, centre - fall);
  const text = `The blast has damage value ${centre} at its centre, which is the source’s maximum of ${maximum} divided by ${POINTS_PER_DV}.`;
  const falling = `It loses ${BLAST_FALL.dv} for each full ${BLAST_FALL.feet} feet, which leaves ${value} at ${feet} feet.`;
  return worked(value, step(rule, text), feet > 0 && step(rule, falling, 'blast-distance'));
}
