import { formatNumber } from '../../lib/text.ts';
import { charge, dice, note, on, points, table, under } from '../powers/follow-authoring.ts';
import type { DieRow, FollowUp, TimeUnit } from '../powers/follow-up.ts';
import { evaluate, type Formula } from '../powers/formula.ts';
import { CONDITIONS } from '../state/conditions.ts';
import type { Step } from '../working.ts';
import { failedSpell } from './casting.ts';
import { blastDamage } from './negative-power.ts';
import { enduranceMultiple, POWER_RULE } from './power-cost.ts';
import { TRANSFER_RULE } from './power-transfer.ts';

/** The saves of a source of power, as formulas of `points`: how far it is overdrawn, or how much is borrowed. */
export type SourceSaves = Record<'overdrawn' | 'borrowed', Formula>;

/** What a deck of cards says that a spell costs. The amount is unknown until a card is drawn. */
export interface CardCost extends Step {
  amount?: number;
}

/** How a spell is paid for. */
export interface SpellFunding {
  level: number;
  effectiveLevel: number;
  /** The number of magic cards to choose from. */
  cards: number;
  /** The power cost, if a card's numbers have been entered. */
  power: number | undefined;
  /** For each result whose deck is in use. An entered `power` comes first. */
  byCards?: Record<'success' | 'failure', CardCost | undefined>;
  isEndurance: boolean;
  /** The source's power points and its maximum, where they are known. */
  left: number | null;
  maximum: number | null;
  /** The power points that another caster has lent. */
  borrowed: number;
  brewWeeks: number;
  saves: SourceSaves;
}

const BREW_POINTS_PER_WEEK = 5 * 7;

/** A cost that a card gives. `spared` points of it are met from elsewhere. */
function cardCost(pool: 'power' | 'edp', { text, amount, ...step }: CardCost, spared = 0): FollowUp[] {
  if (amount === undefined) return [{ ...points(pool, { ...step, amount: -spared }), prompt: text }];
  return [points(pool, { rule: step.rule, amount: amount - spared }), ...(text ? [note(text, step)] : [])];
}

function successCosts(funding: SpellFunding): FollowUp[] {
  const { cards, effectiveLevel, power, byCards, borrowed, brewWeeks } = funding;
  const draw = `Draw ${cards > 1 ? `${cards} magic cards, and use the cheapest,` : 'a magic card'}`;
  const step = { rule: POWER_RULE, errata: ['magic-cards'] };
  if (funding.isEndurance) {
    const times = enduranceMultiple(effectiveLevel);
    const text = `${draw} for the cost in endurance: its endurance figure${times > 1 ? ` times ${times}` : ''}.`;
    return cardCost('edp', byCards?.success ?? { ...step, text });
  }
  const asked = { ...step, text: `${draw} for the power cost at level ${effectiveLevel}.` };
  const card = power === undefined ? (byCards?.success ?? asked) : { rule: POWER_RULE, text: '', amount: power };
  const brewed = brewWeeks * BREW_POINTS_PER_WEEK;
  return [
    note('Borrowed power meets up to # points of the cost.', { amount: borrowed, when: borrowed, rule: TRANSFER_RULE }),
    note('The brew meets up to # points of the cost.', {
      amount: brewed,
      when: brewed,
      rule: '/guide/rules/magic/#power-boosting',
      errata: ['brew-benefits'],
    }),
    ...cardCost('power', card, borrowed + brewed),
  ];
}

/** A success costs what a magic card says, and a failure what a damage card says. */
export function spellCosts(funding: SpellFunding): FollowUp[] {
  const { text, ...step } = failedSpell(funding.level);
  const drawn = funding.byCards?.failure;
  const failure = drawn
    ? cardCost('edp', drawn)
    : [note(text, step), ...cardCost('edp', { rule: step.rule, text: '' })];
  return [...successCosts(funding), ...on('failure', ...failure)];
}

function shutdown(unit: TimeUnit, rule: string): FollowUp {
  const text = `The source cannot be used for # ${unit}s.`;
  return { ...charge('shutdown', 'shutdown', `the ${unit}s that it is out of use`, text, { ...dice(2), rule }), unit };
}

/** Whoever holds borrowed power must make this save before each spell. */
export function borrowedPowerSave({ borrowed, saves, isEndurance }: SpellFunding): FollowUp[] {
  if (!borrowed || isEndurance) return [];
  const save = evaluate(saves.borrowed, { points: borrowed });
  const rows: DieRow[] = [
    { from: 0, text: `The source bears the borrowed power, with # against ${save}.` },
    {
      from: save + 1,
      text: `The source balks at the borrowed power, with # against ${save}, so the spell is not cast.`,
      errata: ['failed-transfer-save'],
      also: [shutdown('hour', TRANSFER_RULE)],
      ends: 'failure',
    },
  ];
  return on('any', table('transfer', `the transfer save of ${save}`, { ...dice(2), rule: TRANSFER_RULE }, rows));
}

/** What follows if a cost of `power` takes the source below zero. */
export function overdrawing({ left, maximum, saves }: SpellFunding, power: number): FollowUp[] {
  if (left === null || power <= left) return [];
  const rule = '/guide/rules/magic/#negative-power';
  const save = evaluate(saves.overdrawn, { points: power - left });
  const falls = `The source falls to ${formatNumber(left - power)}`;
  const blast = maximum === null ? 'a tenth of its maximum' : blastDamage(maximum, 0).value;
  const explosion = [
    note(`All nearby take a blast whose damage value is ${blast} at the centre, with no effect of severity.`, { rule }),
    charge('source', 'source', 'the source', 'The source is destroyed, though a place usually still stands.', {
      amount: 1,
      rule,
    }),
    {
      ...under(CONDITIONS.deepSleep, 'sleep', 'day', 'You fall into a deep sleep for # days.', { ...dice(3), rule }),
      purpose: 'the days asleep',
    },
  ];
  const rows: DieRow[] = [
    { from: 0, text: `${falls}, and survives with # against ${save}.`, also: [shutdown('day', rule)] },
    { from: save + 1, text: `${falls}, and explodes with # against ${save}.`, also: explosion },
  ];
  return [table('overdrawn', `the overdrawn source’s save of ${save}`, { ...dice(2), rule }, rows)];
}
