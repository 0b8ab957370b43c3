import { stemmer } from 'stemmer';
import { folded } from './folded.ts';

/** Only what the index can hold: plain letters and digits, with an ampersand read as "and". */
export function wordsOf(text: string): string[] {
  return (
    folded(text)
      .replaceAll('&', ' and ')
      .match(/[a-z\d]+/g) ?? []
  );
}

/** Spells words the American way, so that either spelling finds the other. */
export function americanised(text: string): string {
  return text
    .replace(/(?<=[a-z]{3})our(?=(?:s|ed|ers?|ing)?\b)/gi, 'or')
    .replace(/(?<=[a-z]{4})is(?=(?:e[sd]?|ing|ation)\b)/gi, 'iz')
    .replace(/(?<=[a-z]{3}e)ll(?=ing|ed|er)/gi, 'l')
    .replace(/(?<=def|off)ence/gi, 'ense')
    .replace(/\bgrey\b/gi, 'gray');
}

const STOP_WORDS = new Set(
  wordsOf(`a about also am an and any are as at be been being but by can could did do does for from had has have he her
  here him his how i if im in into is it its ive may me might must my myself of on or our shall she should so some than that the
  their them then there these they this those to us was we were what whats when where which who whom whose why will with
  would you your yourself`),
);

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** The form that a word is indexed under: "armoured" and "armor" are one term, as are "elves" and "elf". */
export function termOf(word: string): string {
  return stemmer(americanised(word).replace(/(?<=dwar|^el|thie|wol)ves$/, 'f'));
}

export function termsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !isStopWord(word))
    .map(termOf);
}

/** The terms of the word at a position, first alone and then joined to each neighbour: "fire storm" holds "firestorm". */
export function termsAt(words: string[], position: number): string[] {
  const [before, word = '', after] = [-1, 0, 1].map((step) => words[position + step]);
  return [word, before && before + word, after && word + after].flatMap((joined) => (joined ? termOf(joined) : []));
}
