import { type DiceFormula, formatDice } from '../dice/dice.ts';
import { type Step, step, type Worked } from '../working.ts';
import { evaluate, explain, fillIn, sentence, type Values } from './formula.ts';
import { type Figure, type Form, PARAMETERS, type Parameter, type Phrase } from './plan.ts';

/** Adds a mode's inputs, figures, limits and follow-ups to those that the power always has. */
export function withMode(form: Form, mode: Form = {}): Form {
  const joined = <Item>(own: Item[] = [], added: Item[] = []): Item[] => [...own, ...added];
  return {
    ...form,
    ...mode,
    inputs: joined(form.inputs, mode.inputs),
    figures: joined(form.figures, mode.figures),
    limits: joined(form.limits, mode.limits),
    follows: joined(form.follows, mode.follows),
  };
}

const applying = <Item extends Phrase>(phrases: Item[] = [], values: Values): Item[] =>
  phrases.filter(({ when = 1 }) => evaluate(when, values) > 0);

/** Returns the figures that apply, one of each name, with effects before range, duration and area. */
export function figuresOf({ figures }: Form, values: Values): Figure[] {
  const byName = new Map(applying(figures, values).map((figure) => [figure.name, figure]));
  const position = ({ name }: Figure): number => PARAMETERS.indexOf(name as Parameter);
  return [...byName.values()].sort((first, second) => position(first) - position(second));
}

/** A phrase's amount as dice, with a count of 0 when nothing is rolled. */
export function amountOf({ amount = 0, dice }: Phrase, values: Values, multiplier = 1): DiceFormula {
  return {
    count: evaluate(dice?.count ?? 0, values),
    sides: dice?.sides ?? 6,
    times: evaluate(dice?.times ?? 1, values) * multiplier,
    divide: dice?.divide ?? 1,
    plus: +(evaluate(amount, values) * multiplier).toFixed(2),
  };
}

function formatPhrase(phrase: Phrase, values: Values, multiplier = 1): string {
  const amount = amountOf(phrase, values, multiplier);
  const shown = amount.count && amount.times ? formatDice(amount) : `${amount.plus}`;
  return fillIn(phrase.text, shown);
}

/** Puts an article before a shape, as in "a 30 foot radius" or "an 8 mile radius". */
function withArticle(amount: string): string {
  return /^[\d ×]+ (foot|mile) \w/.test(amount) ? `${/^(8|1[18] )/.test(amount) ? 'an' : 'a'} ${amount}` : amount;
}

/** Why a figure cannot be multiplied, if it cannot. */
export const whyNotMultiplied = ({ text, barred }: Figure): string | undefined => (text.includes('#') ? barred : text);

/** Each figure's value by its name. `multipliers` are keyed likewise. */
export function workFigures(
  form: Form,
  values: Values,
  rule: string,
  multipliers: Values = {},
): Worked<Record<string, string>> {
  const value: Record<string, string> = {};
  const steps: Step[] = [];
  for (const figure of figuresOf(form, values)) {
    const { name, lead, amount = 0, dice } = figure;
    const multiplier = multipliers[figure.follows ?? name] ?? 1;
    const errata = [...(figure.errata ?? []), ...(name === 'area' && multiplier > 1 ? ['multiplied-areas'] : [])];
    const plain = formatPhrase(figure, values);
    const sums = [dice?.count ?? 0, dice?.times ?? 0, evaluate(amount, values) || !dice ? amount : 0];
    const sum = figure.reason ?? explain(sums, form, values);
    // A figure that only repeats an input needs no reason.
    const reason = amount === name || sum === `from ${plain}` ? '' : sum;
    value[name] = formatPhrase(figure, values, multiplier);
    const multiplied = multiplier > 1 ? ` Multiplied by ${multiplier}, that becomes ${withArticle(value[name])}.` : '';
    if (reason || multiplied || errata.length > 0) {
      steps.push({ rule, text: sentence(`${lead} ${withArticle(plain)}`, reason) + multiplied, errata });
    }
  }
  return { value, steps };
}

/** Returns a warning for each of the power's limits that these inputs break. */
export function limitsExceeded({ limits }: Form, values: Values, rule: string): Step[] {
  return applying(limits, values).map((limit) => step(rule, formatPhrase(limit, values), ...(limit.errata ?? [])));
}
