// What the build writes and the browser reads. A hit's number is its position in the names file.

import { wordsOf } from '../../lib/terms.ts';
import type { BookId } from '../../schema/index.ts';
import type { EmblemName } from '../../ui/emblems/drawings.ts';

/** What the hits of one group have in common. */
interface HitTraits {
  /** "Black spell", "Rule · Magic". */
  label: string;
  /** A page about the site itself has none. */
  book?: BookId;
  /** The filter that it falls under: "Spells". */
  kind: string;
  accent?: string;
  /** From 0 to 1. Of two hits that match alike, the one with the higher priority comes first. */
  priority: number;
  /** For a subheading, the section that it leads into. */
  within?: { title: string; path: string };
}

export interface Hit extends HitTraits {
  name: string;
  /** Its abbreviation, if it has one. */
  code: string;
  aliases: string[];
  path: string;
}

/** Hits that differ only in name. In `path`, `*` stands for the words of each name, joined by hyphens. */
export interface HitGroup extends HitTraits {
  path: string;
  rows: [name: string, code?: string, ...aliases: string[]][];
}

export interface NamesFile {
  groups: HitGroup[];
  books: Record<string, string>;
  /** The emblem for each kind of hit. Any other hit is a page to read, and has the book. */
  emblems: Record<string, EmblemName>;
  /** The site paths of the two files that follow. */
  details: string;
  topics: string;
}

export type Detail = [figures: string, lead: string];

export const FIELDS = ['name', 'phrase', 'use', 'lead', 'text', 'cell'] as const;
export type Field = (typeof FIELDS)[number];

/** A passage is a name, one of the players' phrases, a use, or a hit's lead, text or tables. They are numbered through all hits. */
export interface TopicsFile {
  /** For each hit, how many passages it has. */
  counts: number[];
  /** For each passage, one digit: its place in `FIELDS`. */
  fields: string;
  /** For each passage, one digit: how many terms it has, up to 9. It is 0 unless it is a name, a phrase or a use. */
  sizes: string;
  /** In order. Each is a capital letter, for how much it shares with the term before (A is nothing), and then the rest. */
  terms: string;
  /** For each term, the passages that hold it, as `packNumbers` writes them. A space separates the terms' lists. */
  postings: string;
  /** For a term, or two with a space between, the terms that may be meant, with spaces between. */
  synonyms: Record<string, string>;
  /** The same, for terms that are only close in meaning. */
  related: Record<string, string>;
  /** The terms that say little about what a query wants. */
  weak: string[];
  /** For a stop word that shows how a query is phrased, the term that it shares with those like it. */
  phrasing: Record<string, string>;
  /** For a term that shows which book a query means, that book. */
  books: Record<string, string>;
}

const BASE = 26;
const [LOWER_A, UPPER_A] = [97, 65];

/**
 * Writes ascending numbers as the steps between them, in base 26, with the last digit of each in lower case.
 * Gzipped, this is a fifth smaller than the same steps in JSON.
 */
export function packNumbers(numbers: number[]): string {
  const digitsOf = (value: number, zero: number): string =>
    (value < BASE ? '' : digitsOf(Math.floor(value / BASE), UPPER_A)) + String.fromCharCode(zero + (value % BASE));
  return numbers.map((number, at) => digitsOf(number - (numbers[at - 1] ?? 0), LOWER_A)).join('');
}

export function unpackNumbers(packed: string): number[] {
  const numbers: number[] = [];
  for (let at = 0, step = 0, number = 0; at < packed.length; at++) {
    const code = packed.charCodeAt(at);
    if (code < LOWER_A) step = (step + code - UPPER_A) * BASE;
    else {
      number += step + code - LOWER_A;
      numbers.push(number);
      step = 0;
    }
  }
  return numbers;
}

export function titleOf({ name, code, within }: Hit): string {
  return within?.title ?? (code ? `${name} (${code})` : name);
}

/** What `*` stands for in a group's path. */
export const hyphenated = (name: string): string => wordsOf(name).join('-');

export function hitsInGroups(groups: HitGroup[]): Hit[] {
  return groups.flatMap(({ rows, path, ...traits }) =>
    rows.map(([name, code = '', ...aliases]) => ({
      ...traits,
      name,
      code,
      aliases,
      path: path.replace('*', hyphenated(name)),
    })),
  );
}
