import { quantityOf } from '../../../src/content/cells/quantity.build.ts';
import type { Quantity } from '../../../src/schema/table.ts';
import type { BlockParser } from '../reading/blocks.ts';
import { draftOf } from '../reading/cells.ts';
import { type EntryKind, readFields } from '../reading/entries.ts';
import type { Cursor } from '../reading/parsed-book.ts';
import { LEARNABLE_HEADING, NOT_IN_SUMMARY, readAttributes } from './summary.ts';

interface StatBlock {
  /** The values of the fields before Range. */
  leading: string[];
  reach: { range: Quantity; duration: Quantity; area: Quantity };
  description: string;
}

/** The stat block of a spell, invocation or talent: its own fields, then range, duration and area. */
export function readStatBlock(body: string, labels: string[], cursor: Cursor): StatBlock {
  const { values, description } = readFields(body, [...labels, 'Range', 'Duration', 'Area of Effect'], cursor);
  const [range = '', duration = '', area = ''] = values.slice(labels.length);
  const reach = { range: quantityOf(range), duration: quantityOf(duration), area: quantityOf(area) };
  return { leading: values.slice(0, labels.length), reach, description };
}

/** Invocations or talents. Each has attributes, two costs and a reach. `costs` are the labels of those two. */
export function powersOf(
  table: 'guide/invocations' | 'guide/talents',
  costs: string[],
  parsers: Record<string, BlockParser[]>,
): EntryKind {
  return {
    heading: LEARNABLE_HEADING,
    read(name, body, cursor): string {
      const { attributes, rest } = readAttributes(body, cursor);
      const { leading, reach, description } = readStatBlock(rest, costs, cursor);
      cursor.describe(table, draftOf(table, leading, { name, attributes, ...NOT_IN_SUMMARY, ...reach }));
      return description;
    },
    parsers,
  };
}
