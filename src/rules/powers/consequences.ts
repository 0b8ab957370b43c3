import { d6 } from '../dice/dice.ts';
import { borrowedPowerSave, overdrawing, type SpellFunding, spellCosts } from '../magic/spell-costs.ts';
import { RITUAL_POINTS_RULE } from '../religion/piety.ts';
import { FAILED_INVOCATION } from '../religion/ritual-cost.ts';
import { LEARNING_RULE } from '../skills/progress.ts';
import type { Worked } from '../working.ts';
import { dice, diceAmount, note, on, points, table } from './follow-authoring.ts';
import type { FollowUp, Pool } from './follow-up.ts';
import { ROLL_OF_TWELVE } from './target.ts';
import {
  BEST_ROLL,
  type EntryRoll,
  type Followed,
  figureDice,
  occasionsOf,
  type Shown,
  WORST_ROLL,
  whatFollows,
} from './what-follows.ts';

/** The dice of every saving throw. */
export const SAVING_DICE = d6(2);

/** A saving throw that is about to be rolled. */
export interface Attempt extends EntryRoll {
  /** `block` is a shield's, and `plain` is any other that has no cost. */
  kind: 'spell' | 'invocation' | 'talent' | 'skill' | 'block' | 'plain';
  target: number;
  /** The skill that a 2 or a 12 affects. `learnsByTrial` says that it may be tried at level 0. */
  skill?: { id: string | undefined; level: number; learnsByTrial: boolean } | undefined;
  /** The ritual points held, if they are known. */
  held?: number | null;
  funding?: SpellFunding;
  /** For a parry, the number at or under which the weapon breaks. */
  breakSave?: Worked<number> | null;
}

export interface Consequences {
  isSuccess: boolean;
  /** Whether the entry's figures came about, which a success with no effect prevents. */
  hasEffect: boolean;
  items: Followed[];
  /** The names of the figures that the items take the place of. */
  settled: string[];
}

const POINTS_GAINED = diceAmount({ ...d6(1), divide: 2 });
const POINTS_LOST = dice(1, -2);
const PIETY_LOST = dice(1);
const TALENT_RULE = '/guide/rules/psionics/#using-talents';
const SHIELD_RULE = '/guide/rules/arms-and-armour/#shields';

function skillPoints({ skill }: Attempt): FollowUp[] {
  if (!skill) return [];
  if (skill.level === 0) {
    const learnt = points('points', { amount: 1, isGain: true, rule: LEARNING_RULE }, 'for a success at level 0');
    return skill.learnsByTrial ? [learnt] : [];
  }
  const { rule, errata = [] } = ROLL_OF_TWELVE;
  return [
    ...on('best', points('points', { ...POINTS_GAINED, isGain: true, rule }, `for a roll of ${BEST_ROLL}`)),
    ...on('worst', points('points', { ...POINTS_LOST, rule, errata }, `for a roll of ${WORST_ROLL}`)),
  ];
}

/** The cost in one of a power's figures. One that is more than a bare amount is asked for. */
function costIn({ figures = [] }: Attempt, name: string, pool: Pool, rule: string): FollowUp {
  const figure = figures.find((each) => each.name === name);
  const cost = points(pool, { figure: name, rule });
  if (figure?.text === '#') return cost;
  const prompt = figure?.repeats ? 'Roll # for each use, and add them up.' : 'Work this cost out from the description.';
  return { ...cost, prompt, ...(figure?.repeats && { repeats: figure.repeats }) };
}

function breakage({ value, steps }: Worked<number>): FollowUp[] {
  const rows = [
    { from: 0, text: 'The weapon breaks, on #.' },
    { from: value + 1, text: 'The weapon holds, on #.' },
  ];
  const rule = steps[0]?.rule ?? '';
  return [
    ...steps.map(({ text, ...step }) => note(text, step)),
    table('break', 'whether it breaks', { ...diceAmount(SAVING_DICE), rule }, rows),
  ];
}

/** What a roll of this kind costs, whatever its entry. */
function costsOf(attempt: Attempt): FollowUp[] {
  const { kind, funding, breakSave } = attempt;
  if (funding) return spellCosts(funding);
  if (kind === 'invocation') {
    const { rule } = FAILED_INVOCATION;
    return [
      costIn(attempt, 'cost', 'ritual', RITUAL_POINTS_RULE),
      ...on('failure', costIn(attempt, 'failed-cost', 'ritual', rule), points('piety', { ...PIETY_LOST, rule })),
      ...on('worst', points('wdp', { amount: 1, rule })),
    ];
  }
  if (kind === 'talent') {
    return [
      costIn(attempt, 'wdp', 'wdp', TALENT_RULE),
      ...on('failure', costIn(attempt, 'failed-wdp', 'wdp', TALENT_RULE)),
      ...on('any', costIn(attempt, 'edp', 'edp', TALENT_RULE)),
    ];
  }
  if (kind === 'block') return [points('shield', { amount: 1, rule: SHIELD_RULE }, 'for the block')];
  return breakSave ? breakage(breakSave) : [];
}

/** An invocation that costs more ritual points than are held fails after all, and takes them all. */
function shortfallOf({ held }: Attempt, price: Followed | undefined): Followed | undefined {
  const amount = price?.cost?.amount ?? 0;
  if (price?.cost?.account !== 'ritual' || typeof held !== 'number' || amount <= held) return undefined;
  const text = `It costs ${amount} ritual points, more than the ${held} held, so it fails and all are lost.`;
  return { ...price, text, cost: { ...price.cost, amount: held } };
}

/** All that follows by the book when the two dice add up to `rolled`, as far as `shownBy` knows the further dice. */
export function consequencesOf(attempt: Attempt, rolled: number, shownBy: Shown = () => undefined): Consequences {
  const { funding, target } = attempt;
  const occasions = occasionsOf(rolled, rolled <= target);
  const resolve = (follows: FollowUp[]): ReturnType<typeof whatFollows> =>
    whatFollows({ ...attempt, follows }, occasions, shownBy);

  const before = resolve(funding ? borrowedPowerSave(funding) : []);
  if (before.ends) return { isSuccess: false, hasEffect: false, items: before.items, settled: [] };

  const costs = resolve(costsOf(attempt)).items;
  const shortfall = rolled <= target ? shortfallOf(attempt, costs[0]) : undefined;
  const worked = rolled <= target && !shortfall;
  const follows = [...(attempt.follows ?? []), ...(worked ? figureDice(attempt) : [])];
  // A natural 2 brings an entry's best result only if it works.
  const own = whatFollows(
    { ...attempt, follows },
    occasionsOf(rolled, worked).filter((each) => worked || each !== 'best'),
    shownBy,
  );
  const power = costs.find(({ cost }) => cost?.account === 'power')?.cost?.amount;
  const after = resolve([...(funding && power ? overdrawing(funding, power) : []), ...skillPoints(attempt)]);
  return {
    isSuccess: worked && own.ends !== 'failure',
    hasEffect: worked && !own.ends,
    items: [...before.items, ...own.items, ...(shortfall ? [shortfall] : costs), ...after.items],
    settled: own.settled,
  };
}
