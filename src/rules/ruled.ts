import numbers from './ruled-numbers.json' with { type: 'json' };

/** A number that a ruling sets, or a choice of how to work one out. A house may give it another value. */
export interface RuledNumber {
  ruling: string;
  /** What a house calls it. */
  name: string;
  value: number | string;
  /** What the book gives, if that is something else. */
  printed?: number | string;
  min?: number;
  max?: number;
  choices?: string[];
}

/** What a house may set. The rules import the values that are in force from `#settings`. */
export const RULED_NUMBERS: Record<string, RuledNumber> = numbers;
