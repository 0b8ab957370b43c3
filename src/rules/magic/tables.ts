import type { Guide } from '../../schema/index.ts';
import { endOf, startOf } from '../lookup.ts';
import { tiers } from '../powers/arithmetic.ts';
import type { Formula } from '../powers/formula.ts';
import type { ModifierTable } from './casting.ts';
import type { Rank } from './rank.ts';
import type { SourceSaves } from './spell-costs.ts';

// The casting panel is on every spell's page, so it gets these tables cut down to their numbers.

export const ranksOf = (rows: Guide['ranks']): Rank[] =>
  rows.map(({ channelling, rank, maxLevel }) => ({ from: startOf(channelling), rank, maxLevel }));

export function sourceSavesOf(guide: Guide): SourceSaves {
  const save = (rows: [from: number, save: number][]): Formula => tiers('points', rows[0]?.[1] ?? 0, rows.slice(1));
  return {
    overdrawn: save(guide['negative-power'].map(({ power, save }) => [-endOf(power), save])),
    borrowed: save(guide['power-transfer'].map(({ power, save }) => [startOf(power), save])),
  };
}

export function modifierTableOf(rows: Guide['casting-modifiers']): ModifierTable {
  const row = (action: RegExp): number => {
    const found = rows.find((candidate) => action.test(candidate.action));
    if (!found) throw new Error(`The table of casting modifiers has no row that matches ${action}.`);
    return found.modifier;
  };
  return {
    actions: [
      [row(/^no action/i), row(/^incantation/i)],
      [row(/^one hand.*only/i), row(/^one hand.*incantation/i)],
      [row(/^two hand.*only/i), row(/^two hand.*incantation/i)],
    ],
    aid: row(/aid/i),
    brew: row(/brew/i),
    prepare: row(/prepar/i),
  };
}
