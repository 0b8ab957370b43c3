import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { CONTENT_FOLDER } from '../../../content/books.build.ts';
import { termsOf, wordsOf } from '../../../lib/terms.ts';
import { FIELDS, type Field, packNumbers, type TopicsFile } from '../format.ts';
import { withMeanings } from './abbreviations.build.ts';
import type { SearchDocument } from './document.build.ts';

const words = z.array(z.string());
const wordsByKey = z.record(z.string(), words);
const vocabulary = z.strictObject({
  alike: z.array(words),
  means: wordsByKey,
  related: wordsByKey,
  weak: z.string(),
  phrasing: z.array(words),
});

/** Turns pairs of what is said and what may be meant into a table by term. */
function termTable(pairs: [said: string, meant: string][]): Record<string, string> {
  const bySaid = [...Map.groupBy(pairs, ([said]) => termsOf(said).join(' '))].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    bySaid.map(([said, group]) => {
      const meant = new Set(group.flatMap(([, text]) => termsOf(text)));
      return [said, [...meant].filter((term) => term !== said).join(' ')];
    }),
  );
}

function readVocabulary(): Pick<TopicsFile, 'synonyms' | 'related' | 'weak' | 'phrasing'> {
  const file = readFileSync(join(CONTENT_FOLDER, 'synonyms.yaml'), 'utf8');
  const { alike, means, related, weak, phrasing } = vocabulary.parse(parseYaml(file));
  const pairsOf = (said: string[], meant: string): [string, string][] => said.map((word) => [word, meant]);
  return {
    synonyms: termTable([
      ...alike.flatMap((group) => pairsOf(group, group.join(' '))),
      ...Object.entries(means).flatMap(([said, meant]) => pairsOf([said], meant.join(' '))),
    ]),
    related: termTable(Object.entries(related).flatMap(([meant, said]) => pairsOf(said, meant))),
    weak: [...new Set(termsOf(weak))],
    // The mark keeps "us" apart from the stem of "use".
    phrasing: Object.fromEntries(phrasing.flatMap((group) => group.map((word) => [word, `_${group[0]}`]))),
  };
}

const VOCABULARY = readVocabulary();
const phrasing = new Map(Object.entries(VOCABULARY.phrasing));

function linesOf({ name, code, aliases, within, passages, book }: SearchDocument, field: Field): string[] {
  const lines = passages[field] ?? [];
  if (field === 'name') return within ? [] : [name, code, ...aliases, ...lines];
  return book === 'guide' && field !== 'phrase' ? lines.map(withMeanings) : lines;
}

function termsIn(line: string, field: Field): string[] {
  const terms = termsOf(line);
  if (field === 'phrase' || field === 'use')
    return [...terms, ...wordsOf(line).flatMap((word) => phrasing.get(word) ?? [])];
  // A table's figures are looked up by its words.
  return field === 'cell' ? terms.filter((term) => !/^\d/.test(term)) : terms;
}

/** The text is one passage, and so are the tables. Each holds only the terms that the hit does not have already. */
function passagesOf(document: SearchDocument): { field: number; terms: string[] }[] {
  const held = new Set<string>();
  const passages = FIELDS.flatMap((field, position) => {
    const lines = linesOf(document, field).map((line) => termsIn(line, field));
    const isLong = field === 'text' || field === 'cell';
    const kept = isLong ? [lines.flat().filter((term) => !held.has(term))] : lines;
    for (const term of kept.flat()) held.add(term);
    return kept.map((terms) => ({ field: position, terms: [...new Set(terms)] }));
  });
  const seen = new Set(['']);
  return passages.filter(({ terms }) => !seen.has(terms.join()) && seen.add(terms.join()));
}

/** Leaves out the start that each term shares with the one before, as `TopicsFile` describes. */
function packTerms(terms: string[]): string {
  const packed = terms.map((term, at) => {
    let shared = 0;
    while (shared < 25 && term[shared] === terms[at - 1]?.[shared]) shared++;
    return String.fromCharCode(65 + shared) + term.slice(shared);
  });
  return packed.join('');
}

/** A word belongs to one book if that book alone uses it, at least this many times. */
const OFTEN = 25;

/** The terms that belong to one book: "mana" is a rule in one book and only slang in the other. */
function booksByTerm(documents: SearchDocument[]): TopicsFile['books'] {
  const mentions = documents.flatMap((document) =>
    (['name', 'lead', 'text', 'cell'] as const)
      .flatMap((field) => linesOf(document, field))
      .flatMap((line) => [...new Set(termsOf(line))].map((term) => ({ term, book: document.book }))),
  );
  return Object.fromEntries(
    [...Map.groupBy(mentions, ({ term }) => term)].flatMap(([term, all]) => {
      const [book, ...others] = new Set(all.map((mention) => mention.book));
      return book && others.length === 0 && all.length >= OFTEN && !/^\d/.test(term) ? [[term, book]] : [];
    }),
  );
}

export function topicsOf(documents: SearchDocument[]): TopicsFile {
  const byDocument = documents.map(passagesOf);
  const passages = byDocument.flat();
  const mentions = passages.flatMap(({ terms }, passage) => terms.map((term) => ({ term, passage })));
  const byTerm = [...Map.groupBy(mentions, ({ term }) => term)].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    counts: byDocument.map(({ length }) => length),
    fields: passages.map(({ field }) => field).join(''),
    sizes: passages
      .map(({ field, terms }) => (field <= FIELDS.indexOf('use') ? Math.min(terms.length, 9) : 0))
      .join(''),
    terms: packTerms(byTerm.map(([term]) => term)),
    postings: byTerm.map(([, all]) => packNumbers(all.map(({ passage }) => passage))).join(' '),
    books: booksByTerm(documents),
    ...VOCABULARY,
  };
}
