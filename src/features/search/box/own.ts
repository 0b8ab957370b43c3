// The reader's own things in search: all of them before anything is typed, and characters by name.
import { showsHandbook } from '#settings';
import { hasKey, LOCAL, SESSION } from '../../../lib/storage/best-effort.ts';
import { wordsOf } from '../../../lib/terms.ts';
import { url } from '../../../lib/url.ts';
import { make } from '../../../ui/dom.ts';
import type { OwnLink, OwnThings } from '../../pins/own-things.ts';
import { plainRow } from './dom.ts';

type Group = [title: string, rows: HTMLAnchorElement[]];

const OWN_KEYS = ['pins', 'character:', 'caster:'] as const;
const MOST_ROWS = 8;
const MOST_NAMED = 3;

let things: OwnThings | undefined;

/** Reads them afresh for a site with these books. A reader with none does not fetch their script. */
export async function readOwnThings(books: string[]): Promise<void> {
  if (!things && !hasKey(SESSION, 'recent') && !OWN_KEYS.some((start) => hasKey(LOCAL, start))) return;
  try {
    things = (await import('../../pins/index.ts')).ownThings();
    if (!books.includes('supplement')) things.casters = [];
  } catch {
    // Search works without them, if the connection is lost.
  }
}

function groupOf(title: string, links: OwnLink[], path?: string): Group {
  const hasMore = path && links.length > MOST_ROWS;
  const toAll = hasMore ? [make('a', { className: 'hit all', href: url(path) }, `All ${links.length}`)] : [];
  return [title, [...links.slice(0, MOST_ROWS).map(plainRow), ...toAll]];
}

export function ownGroups(): Group[] {
  if (!things) return [];
  const { pins, characters, casters, recent } = things;
  const unpinned = recent.filter(({ href }) => !pins.some((pin) => pin.href === href));
  return [
    groupOf('Your pins', pins, '/pins/'),
    groupOf('Your characters', characters, showsHandbook ? '/tools/character/' : '/backup/'),
    groupOf('Your casters', casters, '/supplement/casters/'),
    groupOf('Recent pages', unpinned),
  ];
}

/** The index's words leave out other scripts, in which a name may be written. */
const nameWords = (text: string): string[] => [
  ...wordsOf(text),
  ...(text.toLowerCase().match(/[^\P{L}\p{sc=Latin}]+/gu) ?? []),
];

/** Adds the characters in whose name each word of the query starts a word. Only a whole name outranks the first hit. */
export function withCharacters(hits: HTMLAnchorElement[], query: string): HTMLAnchorElement[] {
  const saved = things ? [...things.characters, ...things.casters] : [];
  const words = saved.length > 0 ? nameWords(query) : [];
  if (words.length === 0) return hits;
  const startsName = ({ title }: OwnLink): boolean => words.every((word, at) => nameWords(title)[at] === word);
  const named = saved
    .filter(({ title }) => words.every((word) => nameWords(title).some((each) => each.startsWith(word))))
    .sort((a, b) => Number(startsName(b)) - Number(startsName(a)))
    .slice(0, MOST_NAMED);
  const position = named.some(startsName) ? 0 : 1;
  return [...hits.slice(0, position), ...named.map(plainRow), ...hits.slice(position)];
}
