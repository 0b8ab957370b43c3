import type { MasteryColumn } from '../../schema/guide/entries.ts';
import type { Guide } from '../../schema/index.ts';
import { startOf } from '../lookup.ts';
import { step, type Worked, worked } from '../working.ts';

export interface Titles {
  column: MasteryColumn;
  /** The title at each level, from 0 to the table's last. */
  names: string[];
  /** Later titles, each with its first level. Without them, the last title's numeral goes on rising. */
  ranks: [from: number, title: string][];
}

const NUMERALS = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };

function roman(value: number): string {
  const largest = Object.entries(NUMERALS).find(([, worth]) => worth <= value);
  return largest ? largest[0] + roman(value - largest[1]) : '';
}

function titleAt({ names, ranks }: Titles, level: number): string {
  const listed = names[level];
  if (listed !== undefined) return listed;
  const last = names.at(-1) ?? '';
  if (ranks.length > 0) return ranks.findLast(([from]) => from <= level)?.[1] ?? last;
  const stem = last.replace(/ I+$/, ' ');
  return stem + roman(level - names.indexOf(`${stem}I`) + 1);
}

export function masteryAt(titles: Titles, level: number): Worked<string> {
  const value = titleAt(titles, level);
  const beyond = level >= titles.names.length;
  const byRank = beyond && titles.ranks.length > 0;
  const errata = [
    beyond && !byRank && 'mastery-above-eleven',
    titles.column === 'VI' && level === 0 && 'mastery-level-zero',
    titles.column === 'VIII' && 'rank-and-mastery',
  ];
  const text = `At level ${level} your title is ${value}, from ${byRank ? 'the table of ranks' : `mastery column ${titles.column}`}.`;
  return worked(value, step('/guide/rules/skills/#skill-mastery', text, ...errata));
}

/** Every invocation bears the title of the Piety skill, whatever its own level. */
export function invocationMastery(titles: Titles, piety: number): Worked<string> {
  const { value, steps } = masteryAt(titles, piety);
  const text = `An invocation takes its title from your Piety, which is level ${piety}.`;
  return { value, steps: [{ rule: '/guide/rules/religion/#clerical-invocations', text }, ...steps] };
}

/** One column of the mastery table. Past its end, the clerics' and mages' columns defer to their tables of rank. */
export function titlesOf(tables: Pick<Guide, 'mastery' | 'hierarchy' | 'ranks'>, column: MasteryColumn): Titles {
  const rows = tables.mastery.filter(({ level }) => !level.step);
  const ranks: Partial<Record<MasteryColumn, Titles['ranks']>> = {
    VII: tables.hierarchy.map(({ piety, rank }) => [startOf(piety), rank]),
    VIII: tables.ranks.map(({ channelling, rank }) => [startOf(channelling), rank]),
  };
  return {
    column,
    names: rows.map((row) => row[column] ?? ''),
    ranks: ranks[column]?.filter(([from]) => from >= rows.length) ?? [],
  };
}
