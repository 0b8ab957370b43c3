import * as settings from '#settings';
import type { AdvancementColumn } from '../../schema/guide/entries.ts';
import type { Guide } from '../../schema/index.ts';
import { type Step, step, type Worked, worked } from '../working.ts';

/** The skill points that each level costs, from one column of the advancement table. */
export interface LevelCosts {
  column: AdvancementColumn;
  /** The points that each level needs in all, from level 0 to the table's last. */
  totals: number[];
  /** The further points that each level past the end of the table needs. */
  perLevel: number;
}

export interface LevelReached {
  level: number;
  /** Points beyond those that the level needs. They count towards the next. */
  spare: number;
  /** Points still needed for the next level. */
  short: number;
}

/** A new character may buy no skill past this level. Rolled points may take it higher. */
export const STARTING_LEVEL_CAP = settings.startingLevelCap;
export const OBSCURE_LANGUAGE_FACTOR = settings.obscureLanguageFactor;

const PURCHASING = '/guide/rules/skills/#skill-purchasing';

export function levelCostsOf(table: Guide['advancement'], column: AdvancementColumn): LevelCosts {
  const stepRow = table.find(({ level }) => level.step);
  if (!stepRow) throw new Error('The advancement table has no "+1" row.');
  return {
    column,
    totals: table.filter((row) => row !== stepRow).map((row) => row[column]),
    perLevel: stepRow[column],
  };
}

export function obscureLanguageCosts({ column, totals, perLevel }: LevelCosts): LevelCosts {
  const raise = (points: number): number => points * OBSCURE_LANGUAGE_FACTOR;
  return { column, totals: totals.map(raise), perLevel: raise(perLevel) };
}

/** The points that a skill holds in all when it reaches a level. */
export function pointsForLevel({ totals, perLevel }: LevelCosts, level: number): number {
  const inTable = Math.min(level, totals.length - 1);
  return (totals[inTable] ?? 0) + (level - inTable) * perLevel;
}

/** The level of a skill that holds this many points in all. */
export function levelForPoints(costs: LevelCosts, points: number): number {
  const paidFor = costs.totals.findLastIndex((total) => total <= points);
  const inTable = Math.max(0, paidFor);
  if (inTable < costs.totals.length - 1) return inTable;
  return inTable + Math.floor((points - pointsForLevel(costs, inTable)) / costs.perLevel);
}

function totalStep(costs: LevelCosts, level: number): Step {
  const { column, totals, perLevel } = costs;
  const last = totals.length - 1;
  const total = pointsForLevel(costs, level);
  const start = `Level ${level} in column ${column} takes`;
  if (level <= last) return step(PURCHASING, `${start} ${total} points in all.`, 'advancement-totals');
  const text = `${start} ${total} points in all: ${totals[last]} for level ${last}, and ${perLevel} for each level after it.`;
  return { rule: '/guide/rules/skills/#maximum-improvement', text };
}

/** The points that take a skill from one level to another, when some may be `paid` towards the next already. */
export function costBetween(costs: LevelCosts, from: number, to: number, paid = 0): Worked<number> {
  const held = pointsForLevel(costs, from) + paid;
  const value = Math.max(0, pointsForLevel(costs, to) - held);
  const steps = [totalStep(costs, to)];
  if (held > 0) steps.push({ rule: PURCHASING, text: `You already have ${held}, so you need ${value} more.` });
  if (costs.column === 'D' && [from, to].includes(10)) steps[0]?.errata?.push('advancement-column-d');
  return { value, steps };
}

/** How far some points take a skill that has just reached the level `from`. */
export function levelReached(costs: LevelCosts, from: number, points: number): Worked<LevelReached> {
  const total = pointsForLevel(costs, from) + points;
  const level = levelForPoints(costs, total);
  const spare = total - pointsForLevel(costs, level);
  const short = pointsForLevel(costs, level + 1) - total;
  const text = `A total of ${total} reaches level ${level}, and is ${short} short of level ${level + 1}.`;
  return worked({ level, spare, short }, step(PURCHASING, text, 'next-level-points'));
}
