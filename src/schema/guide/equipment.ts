import { z } from 'zod';
import { named, price, priceModifier, table, text, whole } from '../table.ts';

const item = z.strictObject({ name: text, count: whole.positive() });
const modifiers = { name: text, modifier: priceModifier };
const modifierHeadings = { name: 'Option', modifier: 'Price' };
const measureHeadings = { equivalent: 'Equals' };
const measures = { unit: text, symbol: text.nullable(), equivalent: text };

export const equipmentTables = {
  /** An item that is listed twice has its category added to its second id. */
  prices: table(
    'Price list',
    { ...named, category: text, price },
    { name: 'Item', category: null, price: 'Price (cp)' },
  ),
  /** `coin` and `makes` are gs, gp, sp, cp or "half cp". */
  coins: table('Coins', { count: whole, coin: text, makes: text }, { count: 'Number', coin: 'Of', makes: 'Make one' }),
  'guild-pay': table('Guild work', { mastery: text, fee: price, pay: price }, { fee: 'Guild fee', pay: 'Pay per day' }),
  'clothing-modifiers': table('Clothing prices', modifiers, modifierHeadings),
  'weapon-modifiers': table('Weapon prices', modifiers, modifierHeadings),
  'helmet-modifiers': table('Helmet prices', modifiers, modifierHeadings),
  packs: table(
    'Equipment packs',
    { ...named, items: z.array(item), total: whole },
    { name: 'Pack', items: 'Contents', total: 'Total (cp)' },
  ),
  additions: table('Extra kit by livelihood', { livelihood: text, items: z.array(item) }, { items: 'Kit' }),
  weights: table('Weight', measures, measureHeadings),
  capacities: table('Capacity', measures, measureHeadings),
  lengths: table('Length', measures, measureHeadings),
  areas: table('Area', measures, measureHeadings),
};
