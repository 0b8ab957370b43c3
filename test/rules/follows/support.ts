import { castingData } from '../../../src/calculators/casting/definition.build.ts';
import { abilityData } from '../../../src/calculators/powers/definition.build.ts';
import { weapons } from '../../../src/calculators/weapon/definition.build.ts';
import { guide } from '../../../src/content/books.build.ts';
import type { FollowUp } from '../../../src/rules/powers/follow-up.ts';
import type { Form } from '../../../src/rules/powers/plan.ts';

export const plans = [
  ...guide.spells.map(({ id }) => castingData(id).plan),
  ...[...guide.invocations, ...guide.talents, ...guide.skills].map(({ id }) => abilityData(id).plan),
];

/** Each entry's own form and those of its modes, by the path of its page. */
export const forms = new Map<string, Form[]>([
  ...plans.map((plan) => [plan.rule, [plan, ...(plan.modes ?? [])]]),
  ...weapons.map((weapon) => [`/guide/weapons/${weapon.id}/`, [weapon]]),
]);

/** The follow-ups, with the rows of their tables and all that follows from those. */
export const flattened = (follows: FollowUp[] = []) =>
  follows.flatMap((each) => [each, ...(each.rows ?? []).flatMap((row) => [row, ...flattened(row.also)])]);

const diceIn = (text: string): string[] =>
  [...text.matchAll(/\b(\d*)(d66?)\b/g)].map(([, count, die]) => (die === 'd66' ? die : `${count || 1}d6`));

// The entry's own roll is a "skill saving throw", which is no demand.
const SAVE = /(?<!skill )\bsaving throws?\b|\bAST\b|\bsaves?\b(?! up)|\bstability checks?\b/i;
const USER = '(?:you|caster|shouter|cleric|healer|they|character)';
const COST = new RegExp(
  `\\b${USER}\\b[^.]{0,60}\\b(?:(?:loses?|takes?|receives?|pays?)\\b[^.]{0,30}\\b(?:WDP|EDP|willpower damage|power points)|(?<!the )rest(?:ing)?\\b)|\\bcosts? you \\d|\\b\\d+ (?:cp|copper)\\b`,
  'i',
);

/** The dice (without what is added to them) that a text names, then `save` and `cost` if it has those. */
export const demandsOf = (text: string): string[] => [
  ...new Set(diceIn(text)),
  ...(SAVE.test(text) ? ['save'] : []),
  ...(COST.test(text) ? ['cost'] : []),
];

/** The demands that an entry's figures and follow-ups meet. Dice that grow in number count as one. */
export function metBy(own: Form[]): Set<string> {
  const follows = own.flatMap((form) => flattened(form.follows));
  const phrases = [...own.flatMap(({ figures = [] }) => figures), ...follows];
  const rolled = phrases.flatMap(({ dice }) => {
    if (!dice) return [];
    const count = Array.isArray(dice.count) && dice.count[0] === '×' ? dice.count[1] : dice.count;
    return dice.sides === 66 ? 'd66' : `${typeof count === 'number' ? count : 1}d6`;
  });
  const isCharged = (phrase) => phrase.sort === 'cost' || phrase.name === 'wdp';
  return new Set([
    ...rolled,
    ...phrases.flatMap(({ text }) => diceIn(text)),
    ...(follows.some(({ text }) => /\bsaves?\b|\bstability\b/.test(text)) ? ['save'] : []),
    ...(phrases.some(isCharged) ? ['cost'] : []),
  ]);
}

/** Each demand of these texts that is not met, as `spells/fire: 1d6`. */
export const unmet = (texts: Map<string, string>, known: Map<string, Form[]>): string[] =>
  [...texts].flatMap(([path, text]) => {
    const met = metBy(known.get(path));
    return demandsOf(text).flatMap((demand) => (met.has(demand) ? [] : `${path.slice(7, -1)}: ${demand}`));
  });
