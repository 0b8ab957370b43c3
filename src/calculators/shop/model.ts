import type { Reader } from '../../lib/query/reader.ts';
import { counted, formatNumber } from '../../lib/text.ts';
import { formatMoney } from '../../rules/money.ts';
import { type Bill, billFor, formatRange, leftOf, nameWithMake } from '../../rules/shop/bill.ts';
import { MAX_AGREED, MAX_PURCHASES, type Purchase, readPurchase, type Shop } from '../../rules/shop/shop.ts';
import type { Step } from '../../rules/working.ts';
import type { Outcome } from '../../ui/kit/model.ts';

export interface ShopOutcome extends Outcome {
  basket: Purchase[];
  bill: Bill;
  /** The basket in words: "Mace (silvered); Torch × 5". */
  contents: string;
  /** Null without a budget. */
  left: number | null;
}

function budgetWarnings({ total }: Bill, budget: number | null): Step[] {
  const rule = '/guide/rules/price/#haggling';
  if (budget === null || (total.most !== null && total.most <= budget)) return [];
  const left = leftOf(budget, total);
  if (left >= 0) return [{ rule, text: 'Some prices are not settled, and may take this over the budget.' }];
  return [{ rule, text: `This is ${total.most === total.least ? '' : 'at least '}${-left} cp over the budget.` }];
}

export function shop(read: Reader, data: Shop): ShopOutcome {
  const basket = read.list('basket', {
    label: 'Basket',
    maxItems: MAX_PURCHASES,
    item: (text) => readPurchase(data, text),
  });
  const budget = read.whole('budget', { label: 'Budget (cp)', min: 0, max: MAX_AGREED, default: null });
  const { value: bill, steps } = billFor(data, basket);
  const { total } = bill;
  const left = budget === null ? null : leftOf(budget, total);
  const coins = formatRange(total, (cp) => formatMoney(cp, data.coins));
  const contents = bill.lines
    .map(
      ({ ware, purchase }) =>
        nameWithMake(ware.name, purchase) + (purchase.quantity > 1 ? ` × ${purchase.quantity}` : ''),
    )
    .join('; ');
  return {
    basket,
    bill,
    contents,
    left,
    outputs: {
      total: formatRange(total, String),
      coins,
      ...(left !== null && { left: formatNumber(left) }),
    },
    summary: `Basket of ${counted(basket.length, 'item')}: ${formatRange(total)} (${coins}).${contents && ` ${contents}.`}`,
    steps,
    warnings: [...bill.faults, ...budgetWarnings(bill, budget)],
  };
}
