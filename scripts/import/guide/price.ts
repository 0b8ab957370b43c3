import {
  AMOUNT,
  COINS,
  coinPriceOf,
  integerOf,
  LIST_PRICE,
  listPriceOf,
  numberOf,
} from '../../../src/content/cells/numbers.build.ts';
import { BRACKETED, INTEGER, LEADER, NO_CAPITALS, re, WORD } from '../../../src/content/cells/patterns.build.ts';
import type { GuideRow } from '../../../src/schema/index.ts';
import { table } from '../markdown/nodes.ts';
import type { BlockParser } from '../reading/blocks.ts';
import type { EntryKind } from '../reading/entries.ts';
import { grid, NO_HEADER, splitRows } from '../reading/grid.ts';
import { named } from '../reading/names.ts';
import type { ChapterOutline } from '../reading/outline.ts';
import { measureTables, packTables } from './packs-and-measures.ts';

const COIN = /(?:gold|silver|copper) (?:piece|sovereign)s?/;

/** `gold pieces` is gp, and `1/2 copper pieces` is half cp. */
function coinCode(words: string): string {
  const initials = words.replace('1/2 ', '').replace(/(\w)\w* ?/g, '$1');
  return words.startsWith('1/2') ? `half ${initials}` : initials;
}

const coins = grid('guide/coins', {
  from: /^/,
  columns: { Number: INTEGER, Coin: re`(?:1/2 )?${COIN}`, Worth: re`= 1 ${COIN} \([a-z]{2}\)` },
  special: (_, coin, worth) => ({ coin: coinCode(coin), makes: worth.slice(-3, -1) }),
});

const payColumns = { Mastery: re`${WORD}(?: [IVX]{1,4}| \+1)?`, 'Guild Fee': COINS, 'Base Pay per Day': COINS };

const guildPay = grid('guide/guild-pay', {
  columns: payColumns,
  split: (body, cursor) => splitRows(body.replace(/(?<=[csg]p)(?=\d)/g, ' '), payColumns, cursor),
  keep: ([mastery = '', fee = '', pay = ''], { parsed }) =>
    parsed.add('guide/guild-pay', {
      mastery,
      fee: coinPriceOf(fee, parsed.rows('guide/coins')),
      pay: coinPriceOf(pay, parsed.rows('guide/coins')),
    }),
});

function priceModifierOf(printed: string): GuideRow<'weapon-modifiers'>['modifier'] {
  if (printed.startsWith('x')) return { printed, times: numberOf(printed.slice(1)), plusCp: 0 };
  return { printed, times: 1, plusCp: integerOf(printed) };
}

function modifiers(caption: string, kind: 'clothing' | 'weapon' | 'helmet'): BlockParser {
  return grid(`guide/${kind}-modifiers`, {
    caption,
    from: NO_HEADER,
    columns: { Option: /(?:[-+]\d DV|[A-Z]).{0,40}?/, Price: re`x${AMOUNT}|[-+]${INTEGER} cp` },
    special: (_, printed) => ({ modifier: priceModifierOf(printed) }),
  });
}

const CATEGORY = re`[A-Z]{3,30}(?:(?: and)? [A-Z]{3,30}){0,3}(?= ${NO_CAPITALS} ${LEADER})`;
/** A figure stands in brackets or after a comma. Any other is the price of a row that has lost its dots. */
const ITEM = re`[A-Z](?:${BRACKETED}|, \d{1,4}|(?!${LEADER})[^\d(]){0,80}`;
const priceColumns = { Item: re`${ITEM} ${LEADER}`, Price: LIST_PRICE };

const priceCategories: EntryKind = {
  heading: CATEGORY,
  read(category, body, cursor): string {
    const rows = splitRows(body, priceColumns, cursor).map(([item = '', cost = '']) => [item.slice(0, -2), cost]);
    cursor.write(table(Object.keys(priceColumns), rows));
    for (const [name = '', cost = ''] of rows) {
      cursor.attempt(() =>
        cursor.parsed.add('guide/prices', { ...named(name), category, price: listPriceOf(cost) }, category),
      );
    }
    return '';
  },
};

export const price: ChapterOutline = {
  title: 'Price',
  sections: [
    { title: 'Monetary System', parsers: [coins] },
    'Money Changers',
    { title: 'Occupational Rewards', parsers: [guildPay] },
    'Haggling',
    'Selling Treasure',
    'Price List',
    {
      title: 'Modifiers',
      parsers: [modifiers('Clothing', 'clothing'), modifiers('Weapons', 'weapon'), modifiers('Helmets', 'helmet')],
    },
    { title: 'Suggested Equipment Lists', parsers: packTables },
    { title: 'Weights and Measures', heading: 'WEIGHTS and MEASURES', parsers: measureTables },
    { title: 'Price of Items', heading: re`(?=${CATEGORY})`, ours: null, entries: priceCategories },
  ],
};
