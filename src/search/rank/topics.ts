import type { Hit } from '../format.ts';
import { termsOf } from '../terms.ts';
import { gatherEvidence } from './evidence.ts';
import { readQuery } from './readings.ts';
import { fieldOf, isKnownTerm, passagesWith, type TopicIndex } from './topic-index.ts';

/** A hit must hold this share of the query, and more of one in which every word is a guess. */
const LEAST_COVERED = { known: 0.4, guessed: 0.75 };
const NAMED = 0.4;
const OTHER_BOOK = 0.6;
const NOT_A_RULE = 0.9;
/** The mentions that make a word one book's own. */
const OFTEN = 25;
const QUESTION = /^\s*(?:how|what|can|do|does|is|when|why|where)\b/i;

export interface TopicMatch {
  id: number;
  score: number;
}

/** The book whose text alone uses a term, and often: "mana" is a rule in one book and slang in the other. */
function bookOwning(index: TopicIndex, hits: Hit[], term: string): string | undefined {
  const uses = passagesWith(index, term).filter((passage) => fieldOf(index, passage) !== 'phrase');
  const bookOf = (passage: number): string | undefined => hits[index.owners[passage] as number]?.book;
  const book = uses.length >= OFTEN ? bookOf(uses[0] as number) : undefined;
  return book && uses.every((passage) => bookOf(passage) === book) ? book : undefined;
}

/** The hits that are about a topic or a question, each with its score, best first. */
export function matchTopics(index: TopicIndex, hits: Hit[], query: string): TopicMatch[] {
  const terms = termsOf(query);
  const owners = new Set(terms.flatMap((term) => bookOwning(index, hits, term) ?? []));
  const [meant] = owners.size === 1 ? owners : [];
  const least = LEAST_COVERED[terms.some((term) => isKnownTerm(index, term)) ? 'known' : 'guessed'];
  const isQuestion = QUESTION.test(query);
  const fitOf = ({ standing, book, kind }: Hit): number =>
    standing * (meant && book !== meant ? OTHER_BOOK : 1) * (isQuestion && kind !== 'Rules' ? NOT_A_RULE : 1);

  const matches: TopicMatch[] = [];
  gatherEvidence(index, readQuery(index, query)).forEach(({ covered, about, together, named }, id) => {
    if (covered < least) return;
    matches.push({ id, score: (about + together + NAMED * named) * covered * fitOf(hits[id] as Hit) });
  });
  return matches.sort((a, b) => b.score - a.score);
}
