import type { Formula } from './formula.ts';
import type { Phrase } from './plan.ts';

// What an entry says follows from its roll. It is plain data, so that each page ships only its own.

/** `best` is a natural 2, `worst` is a natural 12, and `any` is every roll. */
export type Occasion = 'success' | 'failure' | 'best' | 'worst' | 'any';

/** A sentence in which `#` stands for its amount, as rolled. It applies while its `when` holds. */
interface Sentence extends Phrase {
  /** The default is a success. Within a row of a table, the row decides. */
  on?: Occasion;
  /** The figure that it takes the place of. If it has no amount of its own, it has that figure's. */
  figure?: string;
  /** The site path of its rule, if that is not the entry's page. */
  rule?: string;
}

/** What must now happen, such as the target's save or a reload. Any dice in its text are for the table to roll later. */
export interface Note extends Sentence {
  sort: 'note';
  /** What its figure now reads, in place of the usual value. */
  becomes?: string;
}

interface Asked extends Sentence {
  /** What a link calls its dice. It is released, so it must never change. */
  key: string;
  /** What its dice are rolled for, such as "the jump". */
  purpose: string;
}

/** A further die. Its result is the `#` of its text, or else the last of its `rows` that the result reaches. */
export interface Die extends Asked {
  sort: 'die';
  rows?: DieRow[];
}

/** The `#` of a row is its own amount, if it has one, or else the die's result. */
export interface DieRow extends Sentence {
  from: number;
  /** What follows from this result in turn. */
  also?: FollowUp[];
  /** Nothing later in the entry follows. With `failure`, the roll also counts as failed. */
  ends?: 'effect' | 'failure';
}

export type TimeUnit = 'turn' | 'hour' | 'day' | 'month';

/** What each pool is counted in. `points` are those of the skill that was rolled. */
export const POOL_UNITS = {
  power: 'power point',
  ritual: 'ritual point',
  wdp: 'willpower point',
  edp: 'endurance point',
  shield: 'shield hit',
  points: 'skill point',
  piety: 'Piety skill point',
  money: 'copper piece',
};
export type Pool = keyof typeof POOL_UNITS;

/** What a cost changes on the user's sheet: a pool, the hours prayed, the rest that is owed, a condition, or a source that is shut down or lost. */
export type Account = Pool | 'prayer' | 'rest' | 'condition' | 'shutdown' | 'source';

/** A cost to the user, or a gain, which Pay makes with the rest. */
export interface Cost extends Asked {
  sort: 'cost';
  account: Account;
  /** What the amount counts, for a rest, a condition or a shutdown. */
  unit?: TimeUnit;
  /** The name of the condition. */
  condition?: string;
  isGain?: true;
  /** The player gives the amount, as from a card, and this is said until they do. Its own amount is added. */
  prompt?: string;
  /** The amount to give is its dice, rolled and rounded this many times. */
  repeats?: Formula;
}

export type FollowUp = Note | Die | Cost;
