import { d6 } from '../dice/dice.ts';
import { type Bill, billFor } from '../shop/bill.ts';
import { present, type Worked } from '../working.ts';
import type { Receipt } from './character.ts';
import { type Budget, type BudgetRule, checkBudget, requireRoll, type SheetContext } from './context.ts';
import { isArmour, isWeapon } from './holdings.ts';
import type { Age } from './race.ts';
import { settled, totalPaid } from './receipts.ts';
import { generationRule } from './rulebook.ts';
import type { SocialStanding } from './standing.ts';

/** The character's money in copper pieces. */
export interface Funds extends Budget {
  /** The equipment at today's prices, which need not be what was paid. */
  bill: Bill;
  /** What was paid for everything that the character has, including any gear that is not yet saved. */
  receipts: Receipt[];
  /** The starting money that today's rules give, whatever was recorded. */
  startingByRules: number | undefined;
}

export const STARTING_CLOTHES = ['shirt', 'pants', 'belt', 'shoes'];
const CP_PER_POINT = 100;
const rule = generationRule('equipment-sheet');
const stage = 'gear';

export function fundsOf(context: SheetContext, standing: Worked<SocialStanding>, age: Age): Funds {
  const { book, character, violations } = context;
  const die = requireRoll(context, { key: 'wealth', stage, label: 'Starting money', dice: d6(4), rule });
  const startingByRules = die.total && (die.total + standing.value.standing) * CP_PER_POINT + age.cp;
  const starting = startingByRules && (character.startingMoney ?? startingByRules);
  if (starting) die.result = `${starting} cp`;

  const bill = billFor(book.shop, character.basket).value;
  violations.push(...bill.faults.map((fault) => ({ ...fault, id: 'surcharge', stage }) as const));
  const { receipts, play } = settled(book, character);
  const { money } = play;
  const spent = totalPaid(receipts);
  const armour = totalPaid(receipts.filter(({ item }) => isArmour(item)));
  const weapons = totalPaid(receipts.filter(({ item }) => isWeapon(item)));
  const working = `your roll of ${die.total} plus your standing of ${standing.value.standing}, times ${CP_PER_POINT}${age.cp ? `, plus ${age.cp} for your age` : ''}`;
  const texts = present(
    starting &&
      (starting === startingByRules
        ? `You start with ${starting} cp: ${working}.`
        : `You started with ${starting} cp, which stands. Today’s rules would give ${startingByRules}: ${working}.`),
    money && `In play you have ${money > 0 ? 'gained' : 'lost'} ${Math.abs(money)} cp.`,
    `You have spent ${armour} cp on armour, ${weapons} on weapons and ${spent - armour - weapons} on equipment.`,
    bill.total.most !== bill.total.least && 'A price that is not fixed counts at its lowest, until one is agreed.',
  );
  const steps = [...standing.steps, ...texts.map((text) => ({ rule, text }))];
  const terms: BudgetRule = { id: 'money', stage, rule, unit: 'copper piece', spendAll: false };
  const budget = checkBudget(context, terms, { total: starting && starting + money, spent, steps });
  return { ...budget, bill, receipts, startingByRules };
}
