import { termsOf, wordsOf } from '../../../lib/terms.ts';
import type { Field, Hit } from '../format.ts';
import { parseQuery, type QueryWord } from './query.ts';
import { fieldOf, isKnownTerm, type TopicIndex } from './topic-index.ts';

// The weights here and in query.ts were fitted together, as docs/search.md describes.

/** How far one mention in each field shows that a hit is about a word. */
const FIELD_WEIGHTS: Record<Field, number> = { name: 0.7, phrase: 0.95, use: 0.85, lead: 0.32, text: 0.17, cell: 0.17 };
/** Each time that a hit has this many passages more, its repeats count for less. */
const LONG_TEXT = 20;

/** How well one hit matches. Each figure but `words` is a share of the query, from 0 to about 1. */
interface Measures {
  /** How many words of the query it holds, leaving out stop words. */
  words: number;
  /** What it holds anywhere, leaving out stop words. */
  covered: number;
  /** What it holds, with each word scaled by how prominent and frequent it is. */
  about: number;
  /** What its best single passage holds. */
  together: number;
  /** What its name accounts for, if the query has the whole of that. */
  named: number;
}

/** Measures every hit that has any word of the query. Tallies are flat arrays, for speed on a phone. */
function measureHits(index: TopicIndex, words: QueryWord[]): Map<number, Measures> {
  const { hitIds, counts, sizes } = index;
  const measures = new Map<number, Measures>();
  const [shares, wordCounts] = [new Float32Array(hitIds.length), new Uint8Array(hitIds.length)];
  const touched: number[] = [];

  for (const { passages, likelihoods, share, isStop } of words) {
    // Passages are in order, so those of one hit come together.
    for (let at = 0; at < passages.length; ) {
      const id = hitIds[passages[at] as number] as number;
      let likeliest = 0;
      let best = 0;
      let sum = 0;
      for (; at < passages.length && hitIds[passages[at] as number] === id; at++) {
        const passage = passages[at] as number;
        const likelihood = likelihoods[passage] as number;
        const weight = likelihood * FIELD_WEIGHTS[fieldOf(index, passage)];
        likeliest = Math.max(likeliest, likelihood);
        best = Math.max(best, weight);
        sum += weight;
        shares[passage] = (shares[passage] as number) + share * likelihood;
        if (!isStop && wordCounts[passage] === 0) touched.push(passage);
        wordCounts[passage] = (wordCounts[passage] as number) + 1;
      }
      const found = measures.get(id) ?? { words: 0, covered: 0, about: 0, together: 0, named: 0 };
      const repeats = (sum - best) / (sum - best + 1 + (counts[id] as number) / LONG_TEXT);
      found.about += share * (best + repeats);
      if (isStop) continue;
      found.words++;
      found.covered += share * likeliest;
      measures.set(id, found);
    }
  }

  for (const passage of touched) {
    const found = measures.get(hitIds[passage] as number) as Measures;
    const share = shares[passage] as number;
    const field = fieldOf(index, passage);
    // A name, a phrase or a use should say the query and little else. Prose always says more.
    const size = sizes[passage] as number;
    const filled = size ? Math.min(1, (wordCounts[passage] as number) / size) : 1;
    if (field === 'name' && filled === 1) found.named = Math.max(found.named, share);
    found.together = Math.max(found.together, FIELD_WEIGHTS[field] * share ** 2 * filled);
  }
  return measures;
}

/** A hit must hold this share of the query. */
const LEAST_COVERED = 0.3;
/** A doubtful hit must hold this share. Every hit is doubtful if each word of the query is a guess. */
const DOUBTFUL_COVERED = 0.75;
/** A hit that is not doubtful may instead be about the query to this degree, or be named in it. */
const STRONG_MATCH = 0.3;
/** If this share of a query's words are unknown, one word in common is doubtful, unless it is the hit's whole name. */
const MANY_UNKNOWN = 0.4;
/** What these measures count for, beside `about`. */
const [TOGETHER, NAMED] = [1.55, 0.65];
/** Scales the score of a hit in the book that the query does not mean. */
const OTHER_BOOK = 0.6;
/** Scales the score when the query means neither book. A deity has no prose, and so mentions each word seldom. */
const KIND_WEIGHTS: Record<string, number> = { 'guide Deities': 1.4, 'supplement Spells': 0.85 };

interface TopicMatch {
  id: number;
  score: number;
}

/** The hits that are about a topic or a question, each with its score, best first. */
export function matchTopics(index: TopicIndex, hits: Hit[], query: string): TopicMatch[] {
  const terms = termsOf(query);
  const books = new Set(terms.flatMap((term) => index.books.get(term) ?? []));
  const [meant] = books.size === 1 ? books : [];
  const unknown = terms.filter((term) => !isKnownTerm(index, term)).length;
  const hasManyUnknown = unknown / wordsOf(query).length >= MANY_UNKNOWN;
  const fitOf = ({ priority, book, kind }: Hit): number =>
    priority ** 0.6 * (meant ? (book === meant ? 1 : OTHER_BOOK) : (KIND_WEIGHTS[`${book} ${kind}`] ?? 1));

  const matches: TopicMatch[] = [];
  measureHits(index, parseQuery(index, query)).forEach(({ words, covered, about, together, named }, id) => {
    const isDoubtful = unknown === terms.length || (hasManyUnknown && words === 1 && !named);
    const isMatch = isDoubtful
      ? covered >= DOUBTFUL_COVERED
      : covered >= LEAST_COVERED || about >= STRONG_MATCH || named > 0;
    if (!isMatch) return;
    const score = (about + TOGETHER * together + NAMED * named) * covered ** 0.7 * fitOf(hits[id] as Hit);
    matches.push({ id, score });
  });
  return matches.sort((a, b) => b.score - a.score);
}
