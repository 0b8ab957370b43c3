import { useLayoutEffect, useState } from 'preact/hooks';
import type { Query } from '../../lib/query/fields.ts';
import { comparable } from '../../lib/query/link.ts';
import { linkFaults } from '../../lib/query/link-faults.ts';
import { readQuery } from '../../lib/query/reader.ts';
import { characterNote, characterValues, currentQuery, type Subject, subscribe } from '../../lib/query/store.ts';
import type { PanelReader } from './model.ts';
import { pagePlayer } from './turn/player.ts';

/** The link as a calculator's fill reads it: each key in lower case and, as attributes are written, in upper. */
function withBothCases(link: Query): Query {
  return Object.fromEntries(
    Object.entries(link).flatMap(([key, text]) =>
      [comparable(key), key.toUpperCase()].map((name) => [name, comparable(text)]),
    ),
  );
}

/**
 * A calculator's state, which is the page's query string. Hand the reader to the calculator's model.
 * `filled` takes the place of the active character's values.
 */
export function useQuery(subject: Subject, preset?: Query, filled?: Query): PanelReader {
  // The first render must match the server's, which knows no query and no character.
  const [link, setLink] = useState<Query>();
  useLayoutEffect(() => {
    const follow = (): void => setLink(currentQuery());
    follow();
    return subscribe(follow);
  }, []);
  const named = link && withBothCases(link);
  const read = readQuery(link ?? {}, filled ?? (named && characterValues(subject, named)), preset, subject.prefix);
  return {
    ...read,
    activePlayer: link && pagePlayer,
    keptAs: link && pagePlayer && [location.pathname, subject.calculator, subject.entry, subject.prefix].join(),
    note: () => named && characterNote?.(subject, named, read),
    linkFaults: () => (link ? linkFaults([...read.fields.values()].map(({ key }) => key)) : []),
  };
}
