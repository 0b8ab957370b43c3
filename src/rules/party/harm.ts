import { capitalised } from '../../lib/text.ts';
import type { Condition } from '../character/character.ts';
import { HELPLESS, PARALYSED } from '../state/conditions.ts';
import type { Combatant, Harm, PoolId } from './combatant.ts';

export const DAMAGE_POOLS = ['edp', 'bdp', 'wdp'] as const;

export const UNHARMED: Harm = { lost: { edp: 0, bdp: 0, wdp: 0, power: 0, shield: 0 }, conditions: [] };

/** Someone who is `helpless` is not hurt enough to fall, but has a condition that keeps them from acting. */
export type Status = 'standing' | 'helpless' | 'unconscious' | 'dead';

export const ASLEEP = 'Asleep';
/** The conditions to offer for someone who can neither act nor defend. */
export const DISABLING = [ASLEEP, 'Paralysed', 'In stasis', 'Helpless', 'Out'];
const isDisabling = (name: string): boolean =>
  [HELPLESS, PARALYSED, /^(out|surrendered|fled)$/i].some((pattern) => pattern.test(name));

export const isSleep = (name: string): boolean => /^(asleep|sleeping)$/i.test(name);

/** Points to lose, or to regain if negative, and conditions to add and remove. A bare name lasts until it is removed. */
export interface Effect {
  lose?: Partial<Harm['lost']>;
  add?: (string | Condition)[];
  remove?: string[];
  /** How long what is added lasts, if that is not a whole number of turns. Its `turns` are then rounded up. */
  phases?: number;
}

export const addedBy = ({ add = [] }: Effect): Condition[] =>
  add.map((each) => (typeof each === 'string' ? { name: each } : each));

/** No pool passes its maximum, and any may fall below 0. A condition that is added again takes its new turns. */
export function withEffect({ lost, conditions }: Harm, effect: Effect): Harm {
  const { lose = {}, remove = [] } = effect;
  const after = Object.entries(lost).map(([id, points]) => [id, Math.max(0, points + (lose[id as PoolId] ?? 0))]);
  const byName = new Map([...conditions, ...addedBy(effect)].map((condition) => [condition.name, condition]));
  return {
    lost: Object.fromEntries(after),
    conditions: [...byName.values()].filter(({ name }) => !remove.includes(name)),
  };
}

/** What the passing of one turn does to these conditions. */
export function afterOneTurn(conditions: Condition[]): Effect {
  return {
    add: conditions.flatMap(({ name, turns = 0 }) => (turns > 1 ? { name, turns: turns - 1 } : [])),
    remove: conditions.flatMap(({ name, turns }) => (turns !== undefined && turns <= 1 ? name : [])),
  };
}

/** The condition that records a damage card's effect of severity. */
export const conditionFor = (effect: string): string => (/^death$/i.test(effect) ? 'Dead' : capitalised(effect));

/** Body or willpower at 0 kills, and endurance at 0 knocks out. So does a card's effect, which is kept as a condition. */
export function statusOf({ pools, conditions }: Pick<Combatant, 'pools' | 'conditions'>): Status {
  const isOut = (id: PoolId): boolean => (pools[id]?.now ?? 1) <= 0;
  const has = (status: Status): boolean => conditions.some((text) => text.toLowerCase() === status);
  if (isOut('bdp') || isOut('wdp') || has('dead')) return 'dead';
  if (isOut('edp') || has('unconscious')) return 'unconscious';
  return conditions.some(isDisabling) ? 'helpless' : 'standing';
}

/** Someone's pools and conditions as they would be with this harm in place of their own. */
export function harmed(combatant: Combatant, { lost, conditions }: Harm): Combatant {
  const left = Object.entries(combatant.pools).map(([id, { most }]) => [id, { now: most - lost[id as PoolId], most }]);
  return { ...combatant, pools: Object.fromEntries(left), conditions: conditions.map(({ name }) => name) };
}
