import { byId } from '../../lib/by-id.ts';
import { counted } from '../../lib/text.ts';
import { D66 } from '../dice/faces.ts';
import { sum } from '../rounding.ts';
import { levelForPoints, STARTING_LEVEL_CAP } from '../skills/advancement.ts';
import type { Worked } from '../working.ts';
import { type Budget, type BudgetRule, checkBudget, requireRoll, type SheetContext } from './context.ts';
import type { Age } from './race.ts';
import { generationRule } from './rulebook.ts';
import { type Learner, learnablesOf, lineFor, type SkillLine } from './skill-line.ts';

export interface Skills {
  /** The lines for everything that the character has learnt, sorted by name. */
  lines: SkillLine[];
  /** Returns the line for any id, even one that the character has not learnt. */
  line: (id: string) => SkillLine;
  budget: Budget;
  /** Points awarded in play. */
  earned: Budget;
}

const LIVELIHOOD_POINTS = { base: 200, perLearning: 4 };
const rule = generationRule('assigning-skills');
const IMPROVING = '/guide/rules/skills/#improving-skills';

function budgetOf(context: SheetContext, learning: number, age: Worked<Age>): Budget {
  const { base, perLearning } = LIVELIHOOD_POINTS;
  const die = requireRoll(context, { key: 'livelihood', stage: 'skills', label: 'Livelihood points', dice: D66, rule });
  const { points } = age.value;
  const { bought, absent } = context.character;
  const total = die.total && perLearning * learning + base + die.total + points;
  if (total) die.result = `${total} points`;
  const text = `You have ${total} points to buy skills with: ${base}, plus ${perLearning} times your Learning Ability of ${learning}, plus your roll of ${die.total}${points ? `, plus ${points} for your age` : ''}.`;
  const spent = sum(Object.values({ ...bought, ...absent?.bought }));
  const terms: BudgetRule = { id: 'skill-points', stage: 'skills', rule, unit: 'skill point', spendAll: true };
  return checkBudget(context, terms, { total, spent, steps: total ? [...age.steps, { rule, text }] : [] });
}

function checkLimits(
  { character, violations }: SheetContext,
  { learnable, costs, bought, room, points }: SkillLine,
): void {
  if (bought > room) {
    const text = `You have put ${counted(bought, 'point')} into ${learnable.name}, but a new character cannot buy past level ${STARTING_LEVEL_CAP}, which leaves room for ${room || 'none'}.`;
    violations.push({ id: `cap:${learnable.id}`, stage: 'skills', rule, text, errata: ['starting-skill-cap'] });
  }
  const improved = character.play.improved[learnable.id] ?? 0;
  if (improved > 0 && levelForPoints(costs, points - improved) === 0) {
    const text = `Earned points go to skills at level 1 or more. ${learnable.name} must first be learnt by trial or from a teacher.`;
    violations.push({ id: `unlearnt:${learnable.id}`, stage: 'improve', rule: IMPROVING, text });
  }
}

export function skillsOf(context: SheetContext, learner: Learner, learning: number, age: Worked<Age>): Skills {
  const { bought, custom, play, absent } = context.character;
  const learnables = learnablesOf(context.book, context.character);
  const line = (id: string): SkillLine => lineFor(learner, byId(learnables, id));
  const held = new Set([
    ...learner.free.map(({ skill }) => skill),
    ...custom.map(({ id }) => id),
    ...[bought, play.improved, play.practised].flatMap(Object.keys),
  ]);
  const lines = [...held]
    .map(line)
    .sort((first, second) => first.learnable.name.localeCompare(second.learnable.name, 'en'));
  for (const each of lines) checkLimits(context, each);

  const earned = checkBudget(
    context,
    { id: 'earned-points', stage: 'improve', rule: IMPROVING, unit: 'earned point', spendAll: false },
    { total: play.awarded, spent: sum(Object.values({ ...play.improved, ...absent?.improved })), steps: [] },
  );
  return { lines, line, budget: budgetOf(context, learning, age), earned };
}
