import type { Span } from '../../schema/table.ts';
import type { DiceFormula } from '../dice/dice.ts';
import {
  type Account,
  type Cost,
  type Die,
  type DieRow,
  type FollowUp,
  type Note,
  type Occasion,
  POOL_UNITS,
  type Pool,
  type TimeUnit,
} from './follow-up.ts';
import type { Formula } from './formula.ts';
import type { Phrase } from './plan.ts';

// These helpers build what follows from a roll.

/** The dice or amount of a follow-up, or the figure that has them, with any condition or rulings. */
export type Details = Omit<Note, 'sort' | 'text'>;

/** The dice and amount of a phrase. */
type Rolled = Pick<Phrase, 'dice' | 'amount'>;

export function diceAmount({ count, sides, times, divide, plus }: DiceFormula): Rolled {
  return { dice: { count, sides, times, divide }, ...(plus ? { amount: plus } : {}) };
}

/** Six-sided dice, and a number to add to them. */
export const dice = (count: Formula, plus = 0): Rolled => ({
  dice: { count, sides: 6, times: 1, divide: 1 },
  ...(plus ? { amount: plus } : {}),
});

export const note = (text: string, details: Details = {}): Note => ({ sort: 'note', ...details, text });

export const die = (key: string, purpose: string, text: string, details: Details): Die => ({
  sort: 'die',
  key,
  purpose,
  ...details,
  text,
});

/** The roll of a figure's dice, which a link calls by the figure's name. */
export const figureDie = (name: string, purpose: string, text: string, ...errata: string[]): Die =>
  die(name, purpose, text, { figure: name, errata });

export const table = (key: string, purpose: string, details: Details, rows: DieRow[]): Die => ({
  ...die(key, purpose, '', details),
  rows,
});

/** The rows for one of the book's tables. A row that has several ranges, such as "2, 4", is given once for each. */
export function rowsOf<Printed extends { roll: Span }>(
  printed: readonly Printed[],
  describe: (row: Printed) => Omit<DieRow, 'from'>,
): DieRow[] {
  return printed
    .flatMap((row) => row.roll.ranges.map(({ min }) => ({ from: min ?? 0, ...describe(row) })))
    .sort((first, second) => first.from - second.from);
}

export const charge = (account: Account, key: string, purpose: string, text: string, details: Details): Cost => ({
  sort: 'cost',
  account,
  key,
  purpose,
  ...details,
  text,
});

/** A cost or gain in a pool, such as "Costs 4 willpower points for the shout". A link calls its dice by the pool. */
export function points(pool: Pool, details: Details & Pick<Cost, 'isGain'>, reason?: string): Cost {
  const unit = POOL_UNITS[pool];
  const text = `${details.isGain ? 'Earns' : 'Costs'} # {${unit}|${unit}s}${reason ? ` ${reason}` : ''}.`;
  return charge(pool, pool, `the ${unit}s`, text, details);
}

/** Willpower that an entry takes from its user, beside any that its kind of roll does. */
export const strain = (reason: string, details: Details): Cost => ({
  ...points('wdp', details, reason),
  key: 'strain',
});

/** A rest that the user owes. `lead` is the words before its length. */
export const rest = (lead: string, unit: TimeUnit, details: Details): Cost => ({
  ...charge('rest', 'rest', `the ${unit}s of rest`, `${lead} # {${unit}|${unit}s}.`, details),
  unit,
});

/** A condition that the user is under for a time. `text` has that time as its `#`. */
export const under = (condition: string, key: string, unit: TimeUnit, text: string, details: Details): Cost => ({
  ...charge('condition', key, `the ${unit}s that it lasts`, text, details),
  unit,
  condition,
});

export const on = (occasion: Occasion, ...followUps: FollowUp[]): FollowUp[] =>
  followUps.map((followUp) => ({ ...followUp, on: occasion }));

/** Holds while a flag is not ticked. */
export const unless = (flag: string): Pick<Phrase, 'when'> => ({ when: ['−', 1, flag] });
