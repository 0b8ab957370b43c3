import type { FollowUp } from './follow-up.ts';
import type { Formula } from './formula.ts';

// A power is a spell, an invocation or a talent. Its plan holds all that its panel needs, as plain data.

/** No power can be used at a lower skill level. */
export const LEAST_SKILL = 1;

export const PARAMETERS = ['range', 'duration', 'area'] as const;
export type Parameter = (typeof PARAMETERS)[number];

/** Words around an amount. In `text`, `#` stands for the amount and `{turn|turns}` follows its number. */
export interface Phrase {
  text: string;
  amount?: Formula;
  /** Rolled, and added to the amount. */
  dice?: { count: Formula; sides: 6 | 66; times: Formula; divide: number };
  /** The phrase applies only while this is above 0. */
  when?: Formula;
  errata?: string[];
}

/** One result. A later figure replaces an earlier one of the same name. */
export interface Figure extends Phrase {
  /** The name of its `<output>`. */
  name: string;
  /** The words before its value in a sentence, such as "The range is" or "It destroys". Its label is cut from them. */
  lead: string;
  /** If given, this ends that sentence in place of the explanation of the formula. */
  reason?: string;
  /** The amount is a DV that the damage cap limits. */
  capped?: true;
  /** Why it cannot be multiplied, although it has a number. */
  barred?: string;
  /** Its dice are rolled and rounded this many times over. */
  repeats?: Formula;
  /** It grows with this parameter's multiplier, and not with its own. */
  follows?: Parameter;
}

/** A number that this power alone asks for. A flag is 1 or 0. */
export interface Input {
  key: string;
  label: string;
  /** How a sum names it, in the form of a phrase's text: `# {word|words}`. A flag's `#` is the number that it selects. */
  noun: string;
  /** The lowest value allowed. It is also the default, unless one is given. */
  min: number;
  /** A null default makes the input optional. It counts as 0 while it is empty. */
  default?: Formula | null;
  /** How far the − and + buttons move it. */
  step?: number;
  hint?: string;
  flag?: true;
}

/** The spell level is `fixed` at `least`, `chosen` from there up, or `derived` from the spell's own inputs. */
export interface LevelRule {
  kind: 'fixed' | 'chosen' | 'derived';
  least: Formula;
  /** Why that is the least, where no sum shows it. */
  reason?: string;
  errata?: string[];
}

/** One way to use a power. */
export interface Form {
  inputs?: Input[];
  figures?: Figure[];
  /** Warnings, each shown while its `when` holds. */
  limits?: Phrase[];
  /** What follows from its roll. A figure that has dice is rolled on a success without being listed here. */
  follows?: FollowUp[];
  /** Spells only. */
  level?: LevelRule;
  /** Spells only: it can be aimed at a hit location. */
  directed?: true;
  /** Invocations only: a change to the SST. */
  bonus?: Phrase;
}

/** A form that adds to the power's own. `value` is what the `mode` key takes. */
export interface Mode extends Form {
  value: string;
  label: string;
  /** The id of its skill, where each mode is a skill of its own, as each language is. */
  skill?: string;
}

/** What a description adds to the header. The first mode is the default. */
export interface Described extends Form {
  modes?: Mode[];
}

/** An invocation's or a talent's description. `counts` says what its header's terms count: `{ word: 'words' }`. */
export interface CountedDescription extends Described {
  counts?: Record<string, Formula>;
}

export interface Plan extends Described {
  id: string;
  name: string;
  /** The site path of its page. */
  rule: string;
  /** It cannot be tried at level 0. */
  trainedOnly?: boolean | undefined;
}

/** The names of the figures that a sheet's row shows, or that move or forbid the roll. */
export function notedFigures(plan: Plan): Set<string> {
  const capped = [plan, plan.modes?.[0]].flatMap((form) => form?.figures?.filter((figure) => figure.capped) ?? []);
  return new Set([...PARAMETERS, 'cost', ...capped.map(({ name }) => name)]);
}
