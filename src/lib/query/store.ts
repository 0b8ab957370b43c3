import type { ComponentChildren } from 'preact';
import { readText, SESSION, writeIfPossible } from '../storage/best-effort.ts';
import type { Query } from './fields.ts';
import { comparable, type Link, parseLink } from './link.ts';
import { formatQuery, type Reader } from './reader.ts';

/** A null value takes its key out of the query. */
export type QueryChanges = Record<string, string | number | null>;

/** Which calculator is asking, and for which entry: `{ calculator: 'casting', entry: 'fire' }`. */
export interface Subject {
  calculator: string;
  entry?: string | undefined;
  /** Goes before each of its keys, on a page where another calculator has the same ones. */
  prefix?: string | undefined;
  /** What its page gives for the keys that the link leaves out. */
  preset?: Query;
}

export type CharacterValues = (subject: Subject, link: Query) => Query;

/** Says whose values a calculator shows, once its model has read them. */
export type CharacterNote = (subject: Subject, link: Query, read: Reader) => ComponentChildren;

export interface PageReader extends Reader {
  note?: () => ComponentChildren;
  /** The name of whoever fills it in, if that is not the handbook's active character. */
  filledFor?: string;
  /** What is wrong with the link's keys, once the model has read its fields. */
  linkFaults?: () => string[];
}

// Safari throws after 100 history writes in 30 seconds. A burst of 50, then one every 750 ms, stays under that.
const WINDOW_MS = 30_000;
const BURST = 50;
const PAUSE_MS = 750;

const listeners = new Set<() => void>();
/** Every key that has been read or set on this page, in its comparable form. */
export const usedKeys = new Set<string>();
/** The inputs, and the query string that was in the address bar when they were last read or written. */
let state: (Link & { search: string }) | undefined;
let recentWrites = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export let characterValues: CharacterValues = () => ({});
export let characterNote: CharacterNote | undefined;

function notify(): void {
  for (const listener of listeners) listener();
}

/** Returns and forgets the inputs that had not yet been written to the address bar when this page was last left. */
function takeUnwritten(): string | undefined {
  const [href, search] = readText(SESSION, 'unwritten').split(' ');
  if (!href) return undefined;
  writeIfPossible(SESSION, 'unwritten', '');
  // A reload asks for the address as it was when it began, which a late write may have changed since.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (href !== location.href && arrival?.type !== 'reload') return undefined;
  timer = setTimeout(write);
  return search;
}

function keepUnwritten(): void {
  if (timer || recentWrites > BURST)
    writeIfPossible(SESSION, 'unwritten', `${location.href} ${formatQuery(currentQuery())}`);
}

/** Parses the address only when something else has changed it, so that text is not tidied while it is being typed. */
export function currentLink(): Link {
  const { search } = location;
  if (state?.search !== search) state = { search, ...parseLink(takeUnwritten() ?? search) };
  return state;
}

/** The page's query, with any changes that have not reached the address bar yet. */
export function currentQuery(): Query {
  return { ...currentLink().query };
}

function write(): void {
  history.replaceState(history.state, '', location.pathname + formatQuery(currentQuery()) + location.hash);
  if (state) state.search = location.search;
  clearTimeout(timer);
  timer = undefined;
  recentWrites++;
  setTimeout(() => recentWrites--, WINDOW_MS);
}

function writeBeforeLeaving({ target }: Event): void {
  if (timer && (target as Element).closest('a')) write();
}

/** Changes these keys and no others. Every calculator on the page follows. */
export function setQuery(changes: QueryChanges): void {
  const { query, conflicts } = currentLink();
  for (const [key, value] of Object.entries(changes)) {
    const name = key.toLowerCase();
    usedKeys.add(name);
    delete conflicts[name];
    for (const old of Object.keys(query))
      if (comparable(old) === name && (old !== key || value === null)) delete query[old];
    if (value !== null) query[key] = String(value);
  }
  // Even the shortest delay here loses an input to a quick reload.
  if (recentWrites < BURST) write();
  else timer ??= setTimeout(write, PAUSE_MS);
  notify();
}

/** Fills in every calculator from a character. These values lose to the link's and are never written to it. */
export function setCharacterValues(values: CharacterValues, note?: CharacterNote): void {
  characterValues = values;
  characterNote = note;
  notify();
}

/** Calls the listener whenever an input may have changed. It returns a function that unsubscribes. */
export function subscribe(listener: () => void): () => void {
  addEventListener('popstate', notify);
  addEventListener('pagehide', keepUnwritten);
  addEventListener('click', writeBeforeLeaving, true);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The changes that take these keys out of the query. */
export function without(keys: readonly string[]): QueryChanges {
  return Object.fromEntries(keys.map((key) => [key, null]));
}
