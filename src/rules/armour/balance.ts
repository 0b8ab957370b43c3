import * as settings from '#settings';
import { signed } from '../../lib/text.ts';
import { changeBy, listed, step, type Worked, worked } from '../working.ts';
import { type ArmourTables, RULES } from './tables.ts';

type Grid = ArmourTables['balance'];

/** The wearer's saving throw and level in Moving in Armour. The level matters only above 10. */
export interface ArmourSkill {
  sst: number;
  level?: number;
}

export const RELIEF = { above: 10, every: settings.balanceLevels };
const LOWEST_NUMBER = 2;

/** These are in the order of the Combat Data Sheet. The number to roll for each is 1 less than for the one before. */
export const MANOEUVRES = ['stability', 'dodge', 'retreat', 'disengage'] as const;
export type BalanceNumbers = Record<(typeof MANOEUVRES)[number], number>;

function columnOf(grid: Grid, sst: number): { load: number; modifier: number }[] {
  return grid.flatMap(({ load, modifiers }) => {
    const modifier = modifiers[sst - 1];
    return typeof modifier === 'number' ? { load, modifier } : [];
  });
}

function reliefAt(level = 0): number {
  return Math.max(0, Math.floor((level - RELIEF.above) / RELIEF.every));
}

/** The most encumbrance, shield included, that this Moving in Armour SST allows. */
export function maximumLoad(grid: Grid, sst: number): number {
  return columnOf(grid, sst).at(-1)?.load ?? 0;
}

/** The most encumbrance that brings no penalty. */
export function heaviestFreeLoad(grid: Grid, { sst, level }: ArmourSkill): number {
  const firstPenalty = columnOf(grid, sst).find(({ modifier }) => modifier + reliefAt(level) < 0);
  return firstPenalty ? firstPenalty.load - 1 : maximumLoad(grid, sst);
}

/** Looks up the body balance modifier, which is 0 or less. A load past the maximum gets the table's last penalty. */
export function balanceModifier(grid: Grid, { sst, level }: ArmourSkill, load: number): Worked<number> {
  const row = columnOf(grid, sst).findLast((candidate) => candidate.load <= load);
  const printed = row?.modifier ?? 0;
  const value = Math.min(0, printed + reliefAt(level));
  const where = row && row.load !== load ? `, by the table’s row for ${row.load}` : '';
  const text = `With a Moving in Armour saving throw of ${sst}, encumbrance ${load} gives a body balance modifier of ${signed(printed)}${where}.`;
  const eased = step(
    RULES.balance,
    `Skill level ${level} eases ${signed(printed)} to ${signed(value)}.`,
    'balance-relief',
  );
  return worked(value, step(RULES.balance, text, where && 'balance-rows'), value !== printed && eased);
}

/** The four numbers to roll at or under. `sst` is Moving in Armour's on foot, and Riding's in the saddle. */
export function balanceNumbers(sst: number, modifier: number, mounted = false): Worked<BalanceNumbers> {
  const numbers = MANOEUVRES.map((name, less) => [name, Math.max(LOWEST_NUMBER, sst + modifier - less)] as const);
  const rolls = listed(numbers.map(([name, number]) => `${name} is ${number}`));
  const text = `${mounted ? 'When riding' : 'On foot'}, your saving throw is ${sst} and balance ${changeBy(modifier)}, so ${rolls}. None falls below ${LOWEST_NUMBER}.`;
  const value = Object.fromEntries(numbers) as BalanceNumbers;
  return worked(value, step(RULES.sheet, text, 'balance-sign', mounted && 'riding-column'));
}
