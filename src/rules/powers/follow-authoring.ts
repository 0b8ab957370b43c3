import type { Span } from '../../schema/table.ts';
import type { Account, Cost, Die, FollowUp, Note, Occasion, Row, TimeUnit } from './follow-up.ts';
import type { Phrase } from './plan.ts';

// These helpers build what follows from an entry's roll.

/** The dice or amount of a follow-up, or the figure that has them, with any condition or rulings. */
export type Details = Omit<Note, 'sort' | 'text'>;

export const note = (text: string, details: Details = {}): Note => ({ sort: 'note', ...details, text });

export const die = (key: string, purpose: string, text: string, details: Details): Die => ({
  sort: 'die',
  key,
  purpose,
  ...details,
  text,
});

export const table = (key: string, purpose: string, details: Details, rows: Row[]): Die => ({
  ...die(key, purpose, '', details),
  rows,
});

/** The rows for one of the book's tables. A row that has several ranges, such as "2, 4", is given once for each. */
export function rowsOf<Printed extends { roll: Span }>(
  printed: readonly Printed[],
  describe: (row: Printed) => Omit<Row, 'from'>,
): Row[] {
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

/** The willpower that the user loses to `cause`, such as "The shout". */
export const strain = (key: string, cause: string, details: Details): Cost =>
  charge('wdp', key, 'the willpower lost', `${cause} costs you # willpower {point|points}.`, details);

/** A rest that the user owes. `lead` is the words before its length. */
export const rest = (lead: string, unit: TimeUnit, details: Details): Cost => ({
  ...charge('rest', 'rest', `the ${unit}s of rest`, `${lead} # {${unit}|${unit}s}.`, details),
  unit,
});

export const on = (occasion: Occasion, ...followUps: FollowUp[]): FollowUp[] =>
  followUps.map((followUp) => ({ ...followUp, on: occasion }));

/** Holds while a flag is not ticked. */
export const unless = (flag: string): Pick<Phrase, 'when'> => ({ when: ['−', 1, flag] });
