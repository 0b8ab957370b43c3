import { distance } from 'fastest-levenshtein';

const LONGEST_WORD = 40;

const lettersOf = (word: string): string => [...word].sort().join('');
const consonantsOf = (word: string): string => word.replace(/(?<!^)[aeiouy]/g, '').replace(/(.)\1/g, '$1');

function typosAllowed({ length }: string): number {
  if (length < 4 || length > LONGEST_WORD) return 0;
  return length < 8 ? 1 : 2;
}

/** The keys that `typed` could be a misspelling of, each with the number of typos that it would take. */
export function misspelt(keys: string[], typed: string): [string, number][] {
  const allowed = typosAllowed(typed);
  if (allowed === 0) return [];
  return keys.flatMap((key): [string, number][] => {
    // Only the usual typos are allowed an extra edit, and they keep the first letter at or next to the front.
    const most = key[0] === typed[0] || key[1] === typed[0] ? allowed + 1 : allowed;
    if (key === typed || Math.abs(key.length - typed.length) > most) return [];
    const edits = distance(key, typed);
    if (edits > most) return [];
    // Swapped letters, wrong vowels and doubled consonants are the usual typos, and count for less.
    const swapped = lettersOf(key) === lettersOf(typed);
    const soundsAlike = consonantsOf(key) === consonantsOf(typed) && (edits === 1 || typed.length > 5);
    const usual = swapped || soundsAlike ? Math.max(0.7, edits - 1.2) : edits;
    const typos = key[0] === typed[0] ? usual : usual + (typed.length > 5 ? 0 : 1);
    return typos <= allowed ? [[key, typos]] : [];
  });
}
