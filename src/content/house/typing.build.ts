// Allows for the way people type: the signs that a word processor substitutes, and slips in spelling.
import { closest, distance } from 'fastest-levenshtein';
import { slugOf } from '../../lib/slug.ts';
import { ParseError, quote } from '../cells/patterns.build.ts';
import type { HouseFault } from './files.build.ts';

/** A value with the plain quotes, dashes, `x` and figures that the books use. */
export function plainSigns(text: string): string {
  return text
    .replace(/[‘’′]/g, "'")
    .replace(/[“”″]/g, '"')
    .replace(/[−–—]/g, '-')
    .replace(/[×*]/g, 'x')
    .replaceAll('½', '1/2')
    .replace(/(?<=\d)(?<!(?:^|[^\d,])0),(?=\d{3}\b)/g, '');
}

/** As `plainSigns`, but it throws a `ParseError` for a number such as 1.000, which is 1 or 1000 by country. */
export function plainValue(text: string): string {
  const [doubtful] = /(?<![\d.])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)/.exec(text) ?? [];
  if (!doubtful) return plainSigns(text);
  const repair = `Write ${doubtful.replaceAll('.', '')}, or a fraction with at most two decimal places`;
  throw new ParseError(`${quote(doubtful)} could be thousands or a fraction`, repair);
}

/** A text on one line, with single spaces. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

const lettersOf = (word: string): string => [...word].sort().join('');

/** The option that some text is probably a misspelling of. */
export function nearest(text: string, options: readonly string[]): string | undefined {
  const bySlug = new Map(options.map((option) => [slugOf(option), option]));
  const slug = slugOf(text);
  const slugs = [...bySlug.keys()];
  // Swapped letters count as two edits, so an option with the same letters comes first.
  const best =
    slugs.find((each) => each.length === slug.length && lettersOf(each) === lettersOf(slug)) ??
    closest(slug, slugs) ??
    '';
  return distance(slug, best) <= Math.min(3, Math.floor((slug.length + 1) / 3)) ? bySlug.get(best) : undefined;
}

/** A repair that names the likely option, or else says `otherwise`. */
export function suggestion(text: string, options: readonly string[], otherwise?: string): string {
  const meant = nearest(text, options);
  return meant ? `Did you mean "${meant}"?` : (otherwise ?? `Use one of: ${options.join(', ')}.`);
}

/** The fault of a text that was copied from a chat with the Markdown fence that stood around it, if it was. */
export function fenceFault(text: string, format: string, firstLine = 1): Omit<HouseFault, 'file'> | undefined {
  const fence = text.split('\n').findIndex((line) => line.startsWith('```'));
  if (fence < 0) return undefined;
  const repair = 'Remove it, and the one that closes it.';
  return { line: firstLine + fence, problem: `A line of backticks is not ${format}.`, repair };
}
