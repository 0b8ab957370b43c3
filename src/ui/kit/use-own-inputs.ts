import { useState } from 'preact/hooks';
import type { Query } from '../../lib/query/fields.ts';
import { queryFrom } from '../../lib/query/from-values.ts';
import { type Reader, readQuery } from '../../lib/query/reader.ts';
import type { QueryChanges } from '../../lib/query/store.ts';
import type { OwnState } from './model.ts';

/** A reader whose inputs are a component's own state, in place of the query string. They override the character's. */
export function useOwnInputs(first: () => Query, character: Query): Reader & Required<OwnState> & { inputs: Query } {
  const [inputs, setInputs] = useState(first);
  const change = (changes: QueryChanges): void => setInputs((old) => queryFrom({ ...old, ...changes }));
  const read = readQuery(inputs, character);
  const own = { change };
  // The reader copies a field's spec into the field, where its control finds `change`.
  return {
    ...read,
    inputs,
    change,
    whole: (key, spec) => read.whole(key, { ...spec, ...own }),
    choice: (key, spec) => read.choice(key, { ...spec, ...own }),
    flag: (key, spec) => read.flag(key, { ...spec, ...own }),
    text: (key, spec) => read.text(key, { ...spec, ...own }),
  };
}
