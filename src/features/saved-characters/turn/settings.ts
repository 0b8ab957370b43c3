// The last settings of each spell, invocation and talent. They are stored beside the character, and not in its file.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Query } from '../../../lib/query/fields.ts';
import type { Reader } from '../../../lib/query/reader.ts';
import { LOCAL, readJson, writeIfPossible } from '../../../lib/storage/index.ts';

/** Matches the keys that come from the character, and those that hold for one roll only. */
const NOT_KEPT =
  /^([A-Z]+|skill|held|channelling|primary|circle|modifier|prepare|aid|brew|borrowed|power-left|power-most|ink|toll|state|night|hearing|temperature|card-.*)$/;

function allSettings(character: string): Record<string, Query> {
  return Object(readJson(LOCAL, `settings:${character}`));
}

export function lastSettings(character: string, entry: string): Query {
  const stored = Object.entries(allSettings(character)[entry] ?? {});
  return Object.fromEntries(stored.filter(([, text]) => typeof text === 'string'));
}

export function settingsOf({ fields }: Reader): Query {
  return Object.fromEntries(
    [...fields].flatMap(([key, { text }]) => (text && !NOT_KEPT.test(key) ? [[key, text]] : [])),
  );
}

export function rememberSettings(character: string, entry: string, read: Reader): void {
  // With storage full or blocked, the panel opens at its defaults next time.
  const settings = { ...allSettings(character), [entry]: settingsOf(read) };
  writeIfPossible(LOCAL, `settings:${character}`, JSON.stringify(settings));
}

/** Remembers a panel's settings whenever they change. Merely opening it, as from a link, changes nothing. */
export function Remember({ character, entry, read }: { character: string; entry: string; read: Reader }): null {
  const settings = JSON.stringify(settingsOf(read));
  const last = useRef(settings);
  useLayoutEffect(() => {
    if (last.current !== settings) rememberSettings(character, entry, read);
    last.current = settings;
  }, [settings]);
  return null;
}
