import { integerOf } from '../../../src/content/cells/numbers.build.ts';
import { INTEGER, re, WORD } from '../../../src/content/cells/patterns.build.ts';
import type { BlockParser } from '../reading/blocks.ts';
import { grid, NO_HEADER } from '../reading/grid.ts';
import { commaList } from '../reading/names.ts';

const ITEMS = /[a-z\d][^:]{1,600}?/;
const PACK = re`${WORD}(?: ${WORD}| \d){0,3}:`;

/** A count stands before its item or in brackets after it: `50 feet of rope`, `torches (5)`. */
function itemsOf(list: string): { name: string; count: number }[] {
  return commaList(list).map((item) => {
    const [, before, name = item, after] = /^(?:(\d+) )?(.+?)(?: \((\d+)\))?$/.exec(item) ?? [];
    return { name, count: Number(before ?? after ?? 1) };
  });
}

export const packTables: BlockParser[] = [
  grid('guide/packs', {
    from: re`(?=${PACK})`,
    columns: { Pack: PACK, Contents: ITEMS, Total: re`\(total cost: ${INTEGER} cp\)` },
    special: (_, items, total) => ({ items: itemsOf(items), total: integerOf(total.replace(/^\D+/, '')) }),
  }),
  grid('guide/additions', {
    caption: 'Additions',
    from: NO_HEADER,
    columns: { Livelihood: /[A-Z][A-Za-z-]{1,30}:/, Kit: ITEMS },
    special: (_, items) => ({ items: itemsOf(items) }),
  }),
];

const MEASURE = /[\d./]{1,9} (?:short |long |square )?[a-z]{1,20}/;

function measures(caption: string, table: 'weights' | 'capacities' | 'lengths' | 'areas'): BlockParser {
  return grid(`guide/${table}`, {
    caption,
    columns: {
      UNIT: /[a-z]{1,20}(?:, [a-z]{1,20})?/,
      SYMBOL: { optional: /(?:fl )?[a-z]{1,3}(?: or ['"])?/ },
      EQUIVALENT: re`${MEASURE}(?:,? ${MEASURE}){0,3}`,
    },
    special: (_unit, _symbol, equivalent) => ({
      // Some equivalents were separated only by a line break, so they get a comma.
      equivalent: equivalent.replace(/(?<=[a-z]) (?=\d)/g, ', '),
    }),
  });
}

export const measureTables: BlockParser[] = [
  measures('WEIGHT', 'weights'),
  measures('CAPACITY', 'capacities'),
  measures('LENGTH', 'lengths'),
  measures('AREA', 'areas'),
];
