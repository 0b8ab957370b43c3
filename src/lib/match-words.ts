import { cached } from './cached.ts';
import { americanised, isStopWord, termOf, termsAt, wordsOf } from './terms.ts';

interface ReadText {
  /** What a half-typed word may be the start of. */
  spellings: string[];
  terms: Set<string>;
}

/** A list asks about the same rows at every keystroke, so each text is read once. */
const readText = cached((text: string): ReadText => {
  // "Sword, Long" is also "Long Sword".
  const inverted = text.match(/[\w'’-]+, [\w'’-]+/g)?.map((name) => name.split(', ').reverse().join(' ')) ?? [];
  const words = wordsOf([text, ...inverted].join(' '));
  const joined = words.map((word, position) => word + (words[position + 1] ?? ''));
  return { spellings: [...joined, ...words.map(americanised)], terms: new Set([...words, ...joined].map(termOf)) };
});

/** A word that a text must have, with the terms that also count as it. */
interface QueryWord {
  word: string;
  forms: string[];
}

/** A list asks the same query of every row, so it too is read once. Words such as "the" count only if alone. */
const readQueryWords = cached((query: string): QueryWord[] => {
  const words = wordsOf(query);
  const all = words.map((word, position) => ({ word, forms: termsAt(words, position) }));
  return words.every(isStopWord) ? all : all.filter(({ word }) => !isStopWord(word));
});

/**
 * Whether a text has every word of a query, as site search reads words: in any form ("torches"), in either spelling
 * ("armor"), joined or split ("longsword", "fire storm"), or half typed. An empty query matches every text.
 */
export function matchesWords(query: string, text: string): boolean {
  const words = readQueryWords(query);
  // A query in another alphabet has no words here, and must not match everything.
  if (words.length === 0) return !/\p{L}/u.test(query);
  const { spellings, terms } = readText(text);
  return words.every(
    ({ word, forms }) =>
      spellings.some((spelling) => spelling.startsWith(word)) || forms.some((term) => terms.has(term)),
  );
}
