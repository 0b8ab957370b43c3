import { americanised, isStopWord, termOf, termsAt, wordsOf } from './terms.ts';

interface ReadText {
  /** What a half-typed word may be the start of. */
  spellings: string[];
  terms: Set<string>;
}

/** A list asks about the same rows at every keystroke, so each text is read once. */
const readTexts = new Map<string, ReadText>();

function readText(text: string): ReadText {
  // "Sword, Long" is also "Long Sword".
  const inverted = text.match(/[\w'’-]+, [\w'’-]+/g)?.map((name) => name.split(', ').reverse().join(' ')) ?? [];
  const words = wordsOf([text, ...inverted].join(' '));
  const joined = words.map((word, position) => word + (words[position + 1] ?? ''));
  const read = {
    spellings: [...joined, ...words.map(americanised)],
    terms: new Set([...words, ...joined].map(termOf)),
  };
  readTexts.set(text, read);
  return read;
}

/** A word that a text must have, with the terms that also count as it. */
interface QueryWord {
  word: string;
  forms: string[];
}

/** A list asks the same query of every row, so it too is read once. */
let lastQuery: { query: string; words: QueryWord[] } | undefined;

/** Leaves out words such as "the", unless there are no others. */
function readQueryWords(query: string): QueryWord[] {
  const words = wordsOf(query);
  const all = words.map((word, position) => ({ word, forms: termsAt(words, position) }));
  return words.every(isStopWord) ? all : all.filter(({ word }) => !isStopWord(word));
}

/**
 * Whether a text has every word of a query, as site search reads words: in any form ("torches"), in either spelling
 * ("armor"), joined or split ("longsword", "fire storm"), or half typed. An empty query matches every text.
 */
export function matchesWords(query: string, text: string): boolean {
  if (lastQuery?.query !== query) lastQuery = { query, words: readQueryWords(query) };
  // A query in another alphabet has no words here, and must not match everything.
  if (lastQuery.words.length === 0) return !/\p{L}/u.test(query);
  const { spellings, terms } = readTexts.get(text) ?? readText(text);
  return lastQuery.words.every(
    ({ word, forms }) =>
      spellings.some((spelling) => spelling.startsWith(word)) || forms.some((term) => terms.has(term)),
  );
}
