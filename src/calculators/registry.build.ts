import { guide, houseRulings, supplement } from '../content/books.build.ts';
import { entries } from '../content/catalog/kinds.build.ts';
import { cached } from '../lib/cached.ts';
import type { Query } from '../lib/query/fields.ts';
import { readQuery } from '../lib/query/reader.ts';
import type { Outcome } from '../ui/kit/model.ts';
import { type Definition, idOf, type Tool, toolsIn } from './definition.ts';

const byFile = import.meta.glob<Definition<unknown>>('./*/definition{,.build}.ts', {
  eager: true,
  import: 'definition',
});
const definitions = new Map(Object.entries(byFile).map(([file, definition]) => [idOf(file), definition]));

export const TOOLS: Tool[] = toolsIn(byFile);

export function definitionOf(id: string): Definition<unknown> {
  const definition = definitions.get(id);
  if (definition) return definition;
  throw new Error(`There is no calculator "${id}". Use one of: ${[...definitions.keys()].join(', ')}.`);
}

/** What a calculator's model and its `Embed.astro` are given. */
export function dataFor(id: string, entry?: string): unknown {
  return definitionOf(id).data?.({ guide, supplement, entry });
}

/** The properties of each `<Calculator>` on a calculator's own page or an entry's, in the page's order. */
function calculatorsAt(pathname: string): (Query & { id: string })[] {
  const own = [...definitions].find(([id, { listing, path }]) => pathname === (path ?? (listing && `/tools/${id}/`)));
  if (own) return [{ id: own[0] }];
  return entries.find(({ path }) => path === pathname)?.calculators?.map(({ props }) => props) ?? [];
}

/** What each calculator at a site path makes of its query. A bad key or value throws. */
export function outcomesAt(href: string): Outcome[] {
  const { pathname, search, searchParams } = new URL(href, 'site:/');
  const runs = calculatorsAt(pathname).flatMap(({ id, entry, ...preset }) => {
    const definition = definitionOf(id);
    const data = dataFor(id, entry);
    if (definition.data && data === undefined) return [];
    return [definition.model].flat().map((model) => {
      const read = readQuery(search, {}, preset);
      return { fields: read.fields, outcome: model(read, data) };
    });
  });
  if (runs.length === 0) throw new Error(`${href}: there is no calculator at ${pathname}.`);

  const faults = [...searchParams.keys()].flatMap((key) => {
    const fields = runs.flatMap((run) => run.fields.get(key) ?? []);
    if (fields.length === 0) return `"${key}" is not an input here.`;
    return fields.flatMap(({ message, disabled, value }) => {
      const fault = message ?? (`${value}` === searchParams.get(key) ? undefined : disabled);
      return fault ? `${key}: ${fault}` : [];
    });
  });
  if (faults.length > 0) throw new Error(`${href}: ${faults.join(' ')}`);
  return runs.map(({ outcome }) => outcome);
}

/** An example usually takes several outputs from one address. */
const cachedOutcomesAt = cached(outcomesAt);

/** The named output of the calculator at a site path with a query. */
export function resultAt(href: string, name: string): string {
  const outcomes = cachedOutcomesAt(href);
  const value = outcomes.find(({ outputs }) => Object.hasOwn(outputs, name))?.outputs[name];
  if (value !== undefined) return value;
  const names = outcomes.flatMap(({ outputs }) => Object.keys(outputs));
  throw new Error(`${href}: there is no output "${name}". Use one of: ${names.join(', ')}.`);
}

/** A number in one of our examples. A house's values can rule out the example's inputs, and then it says so. */
export function exampleResult(href: string, name: string): string {
  try {
    return resultAt(href, name);
  } catch (error) {
    if ([...houseRulings.byId.values()].some(({ replaced }) => replaced.length > 0))
      return '[not possible at our table]';
    throw error;
  }
}
