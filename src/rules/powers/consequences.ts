import { type DiceFormula, d6, totalOf } from '../dice/dice.ts';
import { failedSpell } from '../magic/casting.ts';
import { PRAYER, RITUAL_POINTS_RULE } from '../religion/piety.ts';
import { FAILED_INVOCATION } from '../religion/ritual-cost.ts';
import { LEARNING_RULE } from '../skills/progress.ts';
import type { Step, Worked } from '../working.ts';
import { amountOf } from './figures.ts';
import type { Values } from './formula.ts';
import type { Figure } from './plan.ts';
import { ROLL_OF_TWELVE } from './target.ts';

/** The dice of every saving throw. */
export const SAVING_DICE = d6(2);

/** A saving throw that is about to be rolled. */
export interface Attempt {
  /** `block` is a shield's, and `plain` is any other that has no cost. */
  kind: 'spell' | 'invocation' | 'talent' | 'skill' | 'block' | 'plain';
  target: number;
  /** The skill that a 2 or a 12 affects. `learnsByTrial` says that it may be tried at level 0. */
  skill?: { id: string | undefined; level: number; learnsByTrial: boolean } | undefined;
  /** A power's figures, which hold its costs, and the values that their formulas use. */
  figures?: Figure[];
  values?: Values;
  /** The ritual points held, if they are known. */
  held?: number | null;
  /** A spell's power cost, if its card has been entered. */
  power?: number | undefined;
  /** What a spell costs by the cards, for each result whose deck is in use. An entered `power` comes first. */
  byCards?: Record<'success' | 'failure', Consequence | undefined>;
  /** For a parry, the number at or under which the weapon breaks. */
  breakSave?: Worked<number> | null;
}

/** Something that a roll gains or loses, or a further roll that it calls for. */
export interface Consequence extends Step {
  /** What changes: a pool, the points of the skill that was rolled, or those of Piety. `break` is a weapon's roll. */
  id: 'power' | 'ritual' | 'wdp' | 'edp' | 'shield' | 'points' | 'piety' | 'break';
  /** The amount, with a count of 0 if it is fixed. It is null where the player must give it, as from a card. */
  dice: DiceFormula | null;
  isGain?: boolean;
}

const POINTS_GAINED = { ...d6(1), divide: 2 };
const POINTS_LOST = d6(1, -2);
const PIETY_LOST = d6(1);
const [BEST_ROLL, WORST_ROLL] = [2, 12];
const TALENT_RULE = '/guide/rules/psionics/#using-talents';

const exactly = (amount: number): DiceFormula => d6(0, amount);

function skillPoints({ skill, target }: Attempt, rolled: number): Consequence[] {
  if (!skill) return [];
  if (skill.level === 0) {
    const text = 'A success at level 0 earns a skill point.';
    const learns = skill.learnsByTrial && rolled <= target;
    return learns ? [{ id: 'points', dice: exactly(1), isGain: true, rule: LEARNING_RULE, text }] : [];
  }
  if (rolled === WORST_ROLL) return [{ ...ROLL_OF_TWELVE, id: 'points', dice: POINTS_LOST }];
  const text = `A roll of ${BEST_ROLL} earns skill points.`;
  return rolled === BEST_ROLL
    ? [{ id: 'points', dice: POINTS_GAINED, isGain: true, rule: ROLL_OF_TWELVE.rule, text }]
    : [];
}

/** The cost in one of a power's figures. One that is more than a bare amount, such as "each time", is asked for. */
function costIn(
  { figures = [], values = {} }: Attempt,
  name: string,
  id: Consequence['id'],
  rule: string,
): Consequence {
  const figure = figures.find((each) => each.name === name);
  if (figure?.text === '#') return { id, dice: amountOf(figure, values), rule, text: '' };
  return { id, dice: null, rule, text: 'Work this cost out from the description.' };
}

function spellCosts({ power, values, byCards }: Attempt, isSuccess: boolean): Consequence[] {
  if (!isSuccess) return [byCards?.failure ?? { ...failedSpell(values?.level ?? 0), id: 'edp', dice: null }];
  const rule = '/guide/rules/magic/#power-costs-for-spells';
  if (power !== undefined) return [{ id: 'power', dice: exactly(power), rule, text: '' }];
  if (byCards?.success) return [byCards.success];
  const text = 'Draw a magic card for the power cost. The book lacks the cards, so use your own or ask the gamemaster.';
  return [{ id: 'power', dice: null, rule, text, errata: ['magic-cards'] }];
}

function invocationCosts(attempt: Attempt, rolled: number): Consequence[] {
  if (rolled <= attempt.target) return [costIn(attempt, 'cost', 'ritual', RITUAL_POINTS_RULE)];
  const { rule } = FAILED_INVOCATION;
  return [
    costIn(attempt, 'failed-cost', 'ritual', rule),
    { ...FAILED_INVOCATION, id: 'piety', dice: PIETY_LOST },
    ...(rolled === WORST_ROLL ? [{ id: 'wdp', dice: exactly(1), rule, text: '' } as const] : []),
  ];
}

/** A successful parry calls for a roll to see if the weapon breaks, and a successful prayer earns ritual points. */
function afterSkill({ breakSave, skill }: Attempt): Consequence[] {
  if (breakSave) return breakSave.steps.map((step) => ({ ...step, id: 'break', dice: SAVING_DICE }));
  if (skill?.id !== PRAYER.skill || skill.level === 0) return [];
  const text = 'This counts as an hour of prayer.';
  return [{ id: 'ritual', dice: exactly(PRAYER.points), isGain: true, rule: RITUAL_POINTS_RULE, text }];
}

/** Whether a weapon breaks when the two dice that follow its parry add up to `rolled`. */
export const breaksAt = ({ breakSave }: Attempt, rolled: number): boolean => rolled <= (breakSave?.value ?? 0);

function costsOf(attempt: Attempt, rolled: number): Consequence[] {
  const isSuccess = rolled <= attempt.target;
  switch (attempt.kind) {
    case 'spell':
      return spellCosts(attempt, isSuccess);
    case 'invocation':
      return invocationCosts(attempt, rolled);
    case 'talent':
      return [
        costIn(attempt, isSuccess ? 'wdp' : 'failed-wdp', 'wdp', TALENT_RULE),
        costIn(attempt, 'edp', 'edp', TALENT_RULE),
      ];
    case 'block': {
      const text = 'Each block uses up one of the shield’s hits.';
      return isSuccess ? [{ id: 'shield', dice: exactly(1), rule: '/guide/rules/arms-and-armour/#shields', text }] : [];
    }
    case 'skill':
      return isSuccess ? afterSkill(attempt) : [];
    default:
      return [];
  }
}

/** All that follows by the book when the two dice add up to `rolled`. */
export function consequencesOf(attempt: Attempt, rolled: number): Consequence[] {
  return [...costsOf(attempt, rolled), ...skillPoints(attempt, rolled)];
}

/**
 * What a consequence comes to, which is never below 0. `given` is what its dice showed in all, or else the amount that
 * the player gave. It is undefined while that is still needed.
 */
export function amountDue({ dice }: Consequence, given: number | undefined): number | undefined {
  if (!dice) return given;
  if (dice.count > 0 && given === undefined) return undefined;
  return Math.max(0, totalOf(dice, dice.count > 0 ? (given ?? 0) : 0));
}

/** The reason why a successful roll fails after all, if it does: an invocation cost more ritual points than were held. */
export function failureForCost({ kind, held }: Attempt, ritualCost: number | undefined): Step | undefined {
  if (kind !== 'invocation' || typeof held !== 'number' || ritualCost === undefined || ritualCost <= held) return;
  const text = `It costs ${ritualCost} ritual points, more than the ${held} held, so it fails and all are lost.`;
  return { rule: RITUAL_POINTS_RULE, text };
}
