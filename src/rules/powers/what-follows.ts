import { type DiceFormula, formatDice, totalOf } from '../dice/dice.ts';
import { unmodified } from '../dice/faces.ts';
import type { Step } from '../working.ts';
import { amountOf } from './figures.ts';
import type { Cost, Die, FollowUp, Occasion, Row } from './follow-up.ts';
import { evaluate, fillIn, type Values } from './formula.ts';
import type { Figure } from './plan.ts';

export const [BEST_ROLL, WORST_ROLL] = [2, 12];

/** The figures that give the price of a power, which its kind's own rule charges. */
export const PRICE_FIGURES = ['cost', 'failed-cost', 'fee', 'wdp', 'failed-wdp', 'edp'];

/** An entry as it is about to be rolled. */
export interface EntryRoll {
  /** The site path of its page. */
  path: string;
  follows?: FollowUp[] | undefined;
  /** The figures that apply, and the values that their formulas use. */
  figures?: Figure[];
  values?: Values;
  /** A spell's multipliers, by the figure's name. */
  multipliers?: Values;
}

/** Gives the sum of the faces that the dice of this key showed, or undefined while they are still to be rolled. */
export type Shown = (key: string, dice: DiceFormula) => number | undefined;

/** One follow-up, worked out as far as its dice are known. */
export interface Followed extends Step {
  /** Its dice, with the sum of their faces once that is known. */
  roll?: { key: string; purpose: string; dice: DiceFormula; shown: number | undefined };
  /** What Pay changes. The amount is undefined until the dice are known. */
  cost?: Pick<Cost, 'account' | 'unit' | 'isGain'> & { amount: number | undefined };
  /** What is due cannot be known until its dice are. */
  holdsPayment?: boolean;
}

export interface Following {
  items: Followed[];
  /** The names of the figures that the items take the place of. */
  settled: string[];
  ends: Row['ends'];
}

/** The occasions that a roll of two dice belongs to. */
export function occasionsOf(rolled: number, isSuccess: boolean): Occasion[] {
  return [
    'any',
    isSuccess ? 'success' : 'failure',
    ...(isSuccess && rolled === BEST_ROLL ? (['best'] as const) : []),
    ...(rolled === WORST_ROLL ? (['worst'] as const) : []),
  ];
}

/** Whether it is a cost, or leads to one by some row of its table. */
const mayCost = (followUp: FollowUp): boolean =>
  followUp.sort === 'cost' ||
  (followUp.sort === 'die' && (followUp.rows ?? []).some(({ also }) => also?.some(mayCost)));

/** A figure that has dice, such as a duration of 1d6 turns, is rolled on a success with no need to say so. */
function dieOf({ name, lead, text }: Figure): Die {
  const purpose = lead.replace(/^The (.*) (is|are)$/, 'the $1');
  return { sort: 'die', key: name, purpose, text: `${lead} ${text}.`, figure: name };
}

/** Works out all that an entry says follows on these occasions, in order. */
export function whatFollows(entry: EntryRoll, occasions: Occasion[], shownBy: Shown): Following {
  const { path, follows = [], figures = [], values = {}, multipliers = {} } = entry;
  const following: Following = { items: [], settled: [], ends: undefined };
  const holds = ({ when = 1 }: FollowUp): boolean => evaluate(when, values) > 0;

  function diceOf(sentence: FollowUp | Row): DiceFormula {
    const figure = figures.find(({ name }) => name === sentence.figure);
    if (!figure || sentence.dice || sentence.amount !== undefined) return amountOf(sentence, values);
    return amountOf(figure, values, multipliers[figure.follows ?? figure.name]);
  }

  function follow(followUp: FollowUp): void {
    if (following.ends) return;
    const dice = diceOf(followUp);
    const asked = followUp.sort !== 'note' && dice.count > 0 ? followUp : undefined;
    const shown = asked && shownBy(asked.key, unmodified(dice));
    const isPending = asked !== undefined && shown === undefined;
    const amount = isPending ? undefined : Math.max(0, totalOf(dice, shown ?? 0));
    const rows = followUp.sort === 'die' ? followUp.rows : undefined;
    const row = amount === undefined ? undefined : rows?.findLast(({ from }) => from <= amount);
    const words = rows ? `Roll # for ${asked?.purpose}.` : followUp.text;
    following.items.push({
      rule: followUp.rule ?? path,
      text: row ? fillIn(row.text, `${diceOf(row).plus}`) : fillIn(words, `${amount ?? formatDice(dice)}`),
      errata: [...(followUp.errata ?? []), ...(row?.errata ?? [])],
      ...(asked && { roll: { key: asked.key, purpose: asked.purpose, dice, shown } }),
      ...(followUp.sort === 'cost' && {
        cost: { account: followUp.account, unit: followUp.unit, isGain: followUp.isGain, amount },
      }),
      holdsPayment: isPending && mayCost(followUp),
    });
    following.settled.push(...[followUp.figure ?? [], row?.figure ?? []].flat());
    row?.also?.filter(holds).forEach(follow);
    following.ends ??= row?.ends;
  }

  follows.filter((each) => holds(each) && occasions.includes(each.on ?? 'success')).forEach(follow);
  if (occasions.includes('success')) {
    const passedOver = [...PRICE_FIGURES, ...following.settled];
    const rolled = figures.filter((figure) => amountOf(figure, values).count > 0 && !passedOver.includes(figure.name));
    rolled.map(dieOf).forEach(follow);
  }
  return following;
}
