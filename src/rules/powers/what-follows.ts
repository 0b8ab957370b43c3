import { type DiceFormula, formatDice, totalOf } from '../dice/dice.ts';
import { unmodified } from '../dice/faces.ts';
import { type Random, roll } from '../dice/roll.ts';
import { sum } from '../rounding.ts';
import { present, type Step } from '../working.ts';
import { amountOf } from './figures.ts';
import type { Cost, Die, DieRow, FollowUp, Occasion } from './follow-up.ts';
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

/** Gives the sum of the faces of this key's dice, or its amount if it has none. It is undefined until that is known. */
export type Shown = (key: string, dice: DiceFormula | null) => number | undefined;

/** Some dice to roll, or an amount for the player to give. */
export interface Ask {
  key: string;
  purpose: string;
  dice: DiceFormula | null;
  /** For an amount: the rolls that add up to it, where dice decide it. */
  rolls?: DiceFormula[];
  shown: number | undefined;
}

/** One follow-up, worked out as far as its dice are known. */
export interface Followed extends Step {
  ask?: Ask;
  /** What Pay changes. The amount is undefined until the dice are known. */
  cost?: Pick<Cost, 'account' | 'unit' | 'condition' | 'isGain'> & { amount: number | undefined };
  /** What is due cannot be known until its dice are. */
  holdsPayment?: boolean;
  /** The name of a figure, and what it reads after this roll. */
  replaces?: [name: string, value: string];
}

export interface Following {
  items: Followed[];
  /** The names of the figures that the items take the place of. */
  settled: string[];
  ends: DieRow['ends'];
}

/** The occasions that a roll of two dice belongs to. */
export function occasionsOf(rolled: number, isSuccess: boolean): Occasion[] {
  const outcome = isSuccess ? 'success' : 'failure';
  return present<Occasion>('any', outcome, rolled === BEST_ROLL && 'best', rolled === WORST_ROLL && 'worst');
}

/** Whether it is a cost, or leads to one by some row of its table. */
const mayCost = (followUp: FollowUp): boolean =>
  followUp.sort === 'cost' ||
  (followUp.sort === 'die' && (followUp.rows ?? []).some(({ also }) => also?.some(mayCost)));

/** A die for each figure that has dice and that no follow-up names, such as a duration of 1d6 turns. */
export function figureDice({ follows = [], figures = [], values = {} }: EntryRoll): Die[] {
  const passedOver = [...PRICE_FIGURES, ...follows.map(({ figure }) => figure)];
  return figures
    .filter((figure) => amountOf(figure, values).count > 0 && !passedOver.includes(figure.name))
    .map(({ name, lead, text }) => {
      const purpose = lead.replace(/^The (.*) (is|are)$/, 'the $1');
      return { sort: 'die', key: name, purpose, text: `${lead} ${text}.`, figure: name };
    });
}

export const canRoll = ({ dice, rolls }: Ask): boolean => Boolean(dice ?? rolls);

/** Rolls what is asked for, and returns it in the form that `Shown` gives. */
export const rollAsked = ({ dice, rolls = [] }: Ask, random: Random): number =>
  sum((dice ? [unmodified(dice)] : rolls).map((each) => roll(each, random).total));

/** The dice and amount of a sentence, which are its figure's if it has none of its own. */
function diceOf(sentence: FollowUp, { figures = [], values = {}, multipliers = {} }: EntryRoll): DiceFormula {
  const figure = figures.find(({ name }) => name === sentence.figure);
  if (!figure || sentence.dice || sentence.amount !== undefined) return amountOf(sentence, values);
  return amountOf(figure, values, multipliers[figure.follows ?? figure.name]);
}

function askOf(followUp: FollowUp, dice: DiceFormula, values: Values, shownBy: Shown): Ask | undefined {
  if (followUp.sort === 'note') return undefined;
  const { key, purpose } = followUp;
  if (followUp.sort === 'cost' && followUp.prompt !== undefined) {
    const rolls = followUp.repeats && Array.from({ length: evaluate(followUp.repeats, values) }, () => dice);
    return { key, purpose, dice: null, ...(rolls && { rolls }), shown: shownBy(key, null) };
  }
  return dice.count > 0 ? { key, purpose, dice, shown: shownBy(key, unmodified(dice)) } : undefined;
}

/** Works out one follow-up, and finds the row of its table if it has one. */
function resolve(followUp: FollowUp, entry: EntryRoll, shownBy: Shown): [Followed, DieRow | undefined] {
  const { path, values = {} } = entry;
  const dice = diceOf(followUp, entry);
  const ask = askOf(followUp, dice, values, shownBy);
  const isPending = ask !== undefined && ask.shown === undefined;
  // An amount that the player gives is already worked out, but for what the follow-up itself adds.
  const formula = ask?.dice === null ? amountOf({ text: '', amount: followUp.amount ?? 0 }, values) : dice;
  const amount = isPending ? undefined : Math.max(0, totalOf(formula, ask?.shown ?? 0));
  const rows = followUp.sort === 'die' ? followUp.rows : undefined;
  const row = amount === undefined ? undefined : rows?.findLast(({ from }) => from <= amount);
  const cost = followUp.sort === 'cost' ? followUp : undefined;

  function words(): string {
    if (row) return fillIn(row.text, `${evaluate(row.amount ?? amount ?? 0, values)}`);
    if (isPending && cost?.prompt !== undefined)
      return cost.repeats ? fillIn(cost.prompt, formatDice(dice)) : cost.prompt;
    if (isPending) return fillIn(rows ? `Roll # for ${ask.purpose}.` : followUp.text, formatDice(dice));
    // With no amount to fill in, a sentence may be a group's own text, which stays as it is.
    if (!cost && !ask && !followUp.figure && followUp.amount === undefined) return followUp.text;
    // A cost of nothing is worth saying only where dice or a card decided it.
    return cost && !ask && amount === 0 ? '' : fillIn(followUp.text, `${amount}`);
  }
  const item: Followed = {
    rule: followUp.rule ?? path,
    text: words(),
    errata: [...(followUp.errata ?? []), ...(row?.errata ?? [])],
    ...(ask && { ask }),
    ...(cost && {
      cost: { account: cost.account, unit: cost.unit, condition: cost.condition, isGain: cost.isGain, amount },
    }),
    holdsPayment: isPending && mayCost(followUp),
    ...(followUp.sort === 'note' && followUp.becomes && { replaces: [followUp.figure ?? '', followUp.becomes] }),
  };
  return [item, row];
}

/** Works out all that an entry says follows on these occasions, in order. */
export function whatFollows(entry: EntryRoll, occasions: Occasion[], shownBy: Shown): Following {
  const following: Following = { items: [], settled: [], ends: undefined };
  function follow(followUp: FollowUp): void {
    if (following.ends || evaluate(followUp.when ?? 1, entry.values ?? {}) <= 0) return;
    const [item, row] = resolve(followUp, entry, shownBy);
    following.items.push(item);
    if (followUp.figure) following.settled.push(followUp.figure);
    row?.also?.forEach(follow);
    following.ends ??= row?.ends;
  }
  entry.follows?.filter(({ on = 'success' }) => occasions.includes(on)).forEach(follow);
  return following;
}
