// What is typed or rolled but not yet applied. It belongs to one tab, and outlasts a reload or a visit to a rule.

import { useLayoutEffect } from 'preact/hooks';
import type { Query } from '../../lib/query/fields.ts';
import { formatQuery } from '../../lib/query/reader.ts';
import { ifPossible, readItem, SESSION, writeIfPossible } from '../../lib/storage/index.ts';
import { useOwnInputs } from '../../ui/kit/use-own-inputs.ts';

/** A draft is a query string, and is checked field by field as a link is. */
export function readDraft(name: string): Query {
  return Object.fromEntries(new URLSearchParams(ifPossible(() => readItem(SESSION, `party-draft:${name}`)) ?? ''));
}

export function writeDraft(name: string, inputs: Query): void {
  // With storage blocked or full, a draft lasts only as long as the page.
  writeIfPossible(SESSION, `party-draft:${name}`, formatQuery(inputs));
}

/** A panel's own inputs, which start as the tab last had them unless `first` is given. */
export function useDraft(name: string, first?: Query): ReturnType<typeof useOwnInputs> {
  const read = useOwnInputs(() => first ?? readDraft(name), {});
  useLayoutEffect(() => writeDraft(name, read.inputs), [read.inputs]);
  return read;
}
