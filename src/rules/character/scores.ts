import { d6 } from '../dice/dice.ts';
import { sum } from '../rounding.ts';
import { ATTRIBUTE_SCORES } from '../skills/saving-throw.ts';
import { CONDITIONS, RAGE_BONUS } from '../state/conditions.ts';
import type { Scores } from './character.ts';
import { type Budget, checkBudget, requireRoll, type SheetContext } from './context.ts';
import type { Ancestry } from './race.ts';
import { generationRule } from './rulebook.ts';
import type { Traits } from './traits.ts';

export interface Attributes {
  /** The scores at the end of character generation. They set the skill points and the starting money. */
  starting: Scores;
  /** The current scores, with any changes made in play and those of a battle rage. */
  scores: Scores;
  budget: Budget;
}

const rule = generationRule('the-attribute-scores');
const stage = 'attributes';

export function attributesOf(context: SheetContext, ancestry: Ancestry, { physical, changes }: Traits): Attributes {
  const { book, character } = context;
  const nameOf = (code: string): string | undefined => book.attributes.find((each) => each.code === code)?.name;
  const changed = (scores: Scores, by: Partial<Scores>): Scores =>
    Object.fromEntries(
      book.attributes.map(({ code }) => [code, Math.max(0, scores[code] + (by[code] ?? 0))]),
    ) as Scores;

  const dice = d6(2, ancestry.attributePoints);
  const die = requireRoll(context, { key: 'attributes', stage, label: 'Attribute points', dice, rule });
  if (die.total) die.result = `${die.total} points`;
  const steps = Object.entries(changes).map(([code, change]) => ({
    rule: generationRule('physical-appearance'),
    text: `The trait “${physical}” ${change > 0 ? 'raises' : 'lowers'} your ${nameOf(code)} by ${Math.abs(change)}, after the points are shared out.`,
    errata: ['trait-and-limits'],
  }));
  const budget = checkBudget(
    context,
    { id: 'attribute-points', stage, rule, unit: 'attribute point', spendAll: true },
    { total: die.total, spent: sum(Object.values(character.attributes)), steps },
  );

  const starting = changed(character.attributes, changes);
  const { min, max } = ATTRIBUTE_SCORES;
  for (const [code, score] of Object.entries(starting)) {
    if (score >= min && score <= max) continue;
    const text = `Your ${nameOf(code)} is ${score}, but a score must start between ${min} and ${max}.`;
    context.violations.push({ id: `score:${code.toLowerCase()}`, stage, rule, text, errata: ['racial-maxima'] });
  }
  const isRaging = character.play.conditions.some(({ name }) => name === CONDITIONS.rage);
  const scores = changed(changed(starting, character.play.attributes), isRaging ? RAGE_BONUS : {});
  return { starting, scores, budget };
}
