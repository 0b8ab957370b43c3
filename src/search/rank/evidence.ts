import type { Field } from '../format.ts';
import type { Reading } from './readings.ts';
import { fieldOf, type TopicIndex } from './topic-index.ts';

/** How far one mention in each field shows that a hit is about a word. */
const WORTH: Record<Field, number> = { name: 0.9, phrase: 0.75, lead: 0.55, text: 0.33, cell: 0.3 };
/** The most that all further mentions can add. */
const REPEATS = 0.3;
/** Each time that a hit has this many passages more, its repeats count for less. */
const LONG_TEXT = 50;

/** What speaks for one hit. Each figure is a share of the query, from 0 to about 1. */
export interface Evidence {
  /** What it holds anywhere. */
  covered: number;
  /** The same, with each word scaled by how prominent it is. */
  about: number;
  /** What its best single passage holds. */
  together: number;
  /** What its name accounts for, if the query has the whole of that. */
  named: number;
}

/** The evidence for every hit that has any word of the query. Tallies are flat arrays, for speed on a phone. */
export function gatherEvidence(index: TopicIndex, readings: Reading[]): Map<number, Evidence> {
  const { owners, counts, sizes } = index;
  const evidence = new Map<number, Evidence>();
  const [shares, wordCounts] = [new Float32Array(owners.length), new Uint8Array(owners.length)];
  const touched: number[] = [];

  for (const { passages, likelihoods, share } of readings) {
    // Passages are in order, so those of one hit come together.
    for (let at = 0; at < passages.length; ) {
      const id = owners[passages[at] as number] as number;
      let likeliest = 0;
      let best = 0;
      let sum = 0;
      for (; at < passages.length && owners[passages[at] as number] === id; at++) {
        const passage = passages[at] as number;
        const likelihood = likelihoods[passage] as number;
        const worth = likelihood * WORTH[fieldOf(index, passage)];
        likeliest = Math.max(likeliest, likelihood);
        best = Math.max(best, worth);
        sum += worth;
        shares[passage] = (shares[passage] as number) + share * likelihood;
        if (wordCounts[passage] === 0) touched.push(passage);
        wordCounts[passage] = (wordCounts[passage] as number) + 1;
      }
      const found = evidence.get(id) ?? { covered: 0, about: 0, together: 0, named: 0 };
      const repeats = (sum - best) / (sum - best + 1 + (counts[id] as number) / LONG_TEXT);
      found.covered += share * likeliest;
      found.about += share * (best + REPEATS * repeats);
      evidence.set(id, found);
    }
  }

  for (const passage of touched) {
    const found = evidence.get(owners[passage] as number) as Evidence;
    const share = shares[passage] as number;
    const field = fieldOf(index, passage);
    // A name or a phrase should say the query and little else. A sentence always says more.
    const isShort = field === 'name' || field === 'phrase';
    const snugness = isShort ? Math.min(1, (wordCounts[passage] as number) / (sizes[passage] as number)) ** 0.7 : 1;
    if (field === 'name' && snugness === 1) found.named = Math.max(found.named, share);
    found.together = Math.max(found.together, WORTH[field] * share * Math.sqrt(share) * snugness);
  }
  return evidence;
}
