import type { Query } from '../lib/query/fields.ts';
import { queryFrom } from '../lib/query/from-values.ts';
import type { Subject } from '../lib/query/store.ts';
import type { Fill, Snapshot } from './character/snapshot.ts';

// The browser loads every fill at once, so a fill imports no model, rule or table.
const fills = import.meta.glob<Fill>('./*/fill.ts', { eager: true, import: 'fill' });

/** Undefined for a calculator that takes nothing from a character, such as the supplement's, which is another game. */
export const fillOf = ({ calculator }: Subject): Fill | undefined => fills[`./${calculator}/fill.ts`];

/** The keys that stand for a character in one calculator, including those that this character has no value for. */
export const keysFor = (snapshot: Snapshot, subject: Subject): string[] =>
  Object.keys(fillOf(subject)?.(snapshot, subject, {}) ?? {});

/** The inputs that a character gives one calculator. */
export function valuesFor(snapshot: Snapshot, subject: Subject, link: Query): Query {
  return queryFrom(fillOf(subject)?.(snapshot, subject, link) ?? {});
}
