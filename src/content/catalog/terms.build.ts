import { slugOf } from '../../lib/slug.ts';
import { type HouseRow, isInBook } from '../../schema/house.ts';
import type { BookId } from '../../schema/index.ts';
import { guide, supplement } from '../books.build.ts';
import { indexTerms, type LinkTerm, type TermIndex } from '../markdown/cross-links.build.ts';
import { supplementTerms } from './chapters.build.ts';
import type { Entry } from './entry.build.ts';
import { kindsOf } from './kinds.build.ts';

/** Names that more often mean something else, even with a capital: a sphere, the book, a common phrase. */
const NEVER_LINKED = new Set([
  'Light',
  'The Guide',
  'Weapon',
  'Skill level',
  'Skill Level',
  'Skill',
  'Armour',
  'Player',
]);

/** The books also use these names as ordinary phrases, so they are matched as strictly as a single word. */
const PLAIN_PHRASES = new Set([
  'Blow Gun',
  'Detect Life',
  'False Magic',
  'Lightning Bolt',
  'Pick Pockets',
  'Resist Fear',
  'Thrown Weapon',
]);

type RowFilter = (row: HouseRow) => boolean;

function termsOf({ name, aliases, path, kind }: Entry): LinkTerm[] {
  return [name, ...aliases].flatMap((spelling): LinkTerm[] => {
    if (NEVER_LINKED.has(spelling)) return [];
    if (kind.id === 'deities' || spelling === spelling.toUpperCase()) return [{ name: spelling, path, match: 'exact' }];
    if (spelling.includes(' ') && !PLAIN_PHRASES.has(spelling)) return [{ name: spelling, path, match: 'phrase' }];
    const noun = kind.onePage ? undefined : kind.singular.split(' ').at(-1)?.toLowerCase();
    return [{ name: spelling, path, match: 'word', noun }];
  });
}

/** Lists the entries' names. A skill wins over a weapon of the same name, and a name repeated in a kind is skipped. */
function entryTerms(book: BookId, isWanted: RowFilter): LinkTerm[] {
  return kindsOf(book).flatMap((kind) =>
    [...Map.groupBy(kind.entries.filter(isWanted), ({ name }) => name).values()]
      .filter((namesakes) => namesakes.length === 1)
      .flat()
      .flatMap(termsOf),
  );
}

function abbreviationTerms(): LinkTerm[] {
  const defined = new Map(guide.glossary.map(({ id, abbreviation }) => [abbreviation, id]));
  const byMeaning = new Set(guide.glossary.map(({ id }) => id));
  return guide.abbreviations.flatMap(({ code, meaning }): LinkTerm[] => {
    // Abbreviations such as d6 become buttons that roll, so they must not become links.
    if (/^x?d\d*$/.test(code)) return [];
    const id = defined.get(code) ?? (byMeaning.has(slugOf(meaning)) ? slugOf(meaning) : undefined);
    const path = id ? `/guide/glossary/#${id}` : '/guide/rules/introduction/#abbreviations';
    return [{ name: code, path, match: 'exact' }];
  });
}

/** "Forge (lo4)" leads to the spell, and "(lo4)" alone to the spells of that sphere and level. */
function codeTerms(isWanted: RowFilter): LinkTerm[] {
  const named = supplement.spells
    .filter(isWanted)
    .flatMap(({ id, name, aliases, code }) =>
      [name, ...aliases].map(
        (spelling): LinkTerm => ({ name: `${spelling} (${code})`, path: `/supplement/spells/${id}/`, match: 'phrase' }),
      ),
    );
  const bare = supplement.spells.map(
    ({ code, sphere, level }): LinkTerm => ({
      name: code,
      path: `/supplement/spells/?sphere=${slugOf(sphere)}&level=${level}`,
      match: 'bracketed',
    }),
  );
  return [...named, ...new Map(bare.map((term) => [term.name, term])).values()];
}

const SUPPLEMENT_ABBREVIATIONS = supplementTerms.flatMap(({ code, path }): LinkTerm[] =>
  code ? [{ name: code, path, match: 'exact' }] : [],
);

function termsAmong(isWanted: RowFilter): Record<BookId, TermIndex> {
  return {
    guide: indexTerms([...entryTerms('guide', isWanted), ...abbreviationTerms()]),
    supplement: indexTerms([
      ...entryTerms('supplement', isWanted),
      ...codeTerms(isWanted),
      ...SUPPLEMENT_ABBREVIATIONS,
    ]),
  };
}

/** The terms that become links in each book's text. Neither book links to the other's terms, or to a group's. */
export const TERMS: Record<BookId, TermIndex> = termsAmong(isInBook);

/** The terms that become links in a group's text, which include its own entries. */
export const HOUSE_TERMS: Record<BookId, TermIndex> = termsAmong(() => true);
