import { step, type Worked, worked } from '../working.ts';

export const RANK_RULE = '/guide/rules/magic/#rank';
const OUTSIDERS_TOP_RANK = 'Initiate of the Third Circle';

/** A guild rank, held from this level of Power Channelling up. A null `maxLevel` is unlimited. */
export interface Rank {
  from: number;
  rank: string;
  maxLevel: number | null;
}

/** The rank of a level of Power Channelling. Level 0 has none. */
export function guildRank(ranks: readonly Rank[], channelling: number): Worked<Rank | undefined> {
  const value = ranks.findLast(({ from }) => from <= channelling);
  const text = value
    ? `Power Channelling ${channelling} gives the rank of ${value.rank}, who may cast ${value.maxLevel ? `up to spell level ${value.maxLevel}` : 'at any spell level'}.`
    : 'Nobody casts without Power Channelling.';
  return worked(value, step(RANK_RULE, text, 'rank-overlap'));
}

/** The rank that a caster holds. Outside the Circle of Magic there is a highest rank, whatever the Power Channelling. */
export function rankHeld(ranks: readonly Rank[], channelling: number, inCircle: boolean): Worked<Rank | undefined> {
  const earned = guildRank(ranks, channelling);
  const top = ranks.find(({ rank }) => rank === OUTSIDERS_TOP_RANK);
  if (inCircle || !top || (earned.value?.from ?? 0) <= top.from) return earned;
  const text = `Outside the Circle of Magic you rise no higher than ${top.rank}, so you can cast up to spell level ${top.maxLevel}.`;
  return worked(top, step(RANK_RULE, text));
}

/** The lowest rank that may cast at a spell level. */
export function rankNeeded(ranks: readonly Rank[], level: number): Rank | undefined {
  return ranks.find(({ maxLevel }) => level <= (maxLevel ?? level));
}
