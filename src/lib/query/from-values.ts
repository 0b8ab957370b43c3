import type { Query } from './fields.ts';

/** A flag becomes 1 or 0, and a value that is not known is left out. */
export function queryFrom(values: Record<string, string | number | boolean | null | undefined>): Query {
  const known = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(known.map(([key, value]) => [key, String(typeof value === 'boolean' ? +value : value)]));
}
