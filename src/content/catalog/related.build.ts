import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { BOOK_NAMES } from '../../schema/book-names.ts';
import { badgedName } from '../../schema/house.ts';
import type { BookId } from '../../schema/index.ts';
import '../house/notes/links.build.ts';
import { showsBook } from '../house/site.build.ts';
import { crossLink } from '../markdown/cross-links.build.ts';
import { copyOf } from '../markdown/trees.build.ts';
import { chapters } from './chapters.build.ts';
import type { Entry, StatPart } from './entry.build.ts';
import { textOf } from './entry-text.build.ts';
import { entries } from './kinds.build.ts';
import { HOUSE_TERMS, TERMS } from './terms.build.ts';

export interface Related {
  label: string;
  parts: StatPart[];
}

interface Reference {
  to: string;
  label: string;
  from: StatPart;
}

function mentions(book: BookId, text: string, path: string, source: Root, house: boolean): Reference[] {
  const tree = copyOf(source);
  crossLink(tree, (house ? HOUSE_TERMS : TERMS)[book], path);
  const found: Reference[] = [];
  visit(tree, 'link', ({ url }) => {
    found.push({ to: url.replace(/[?#].*/, ''), label: 'Mentioned in', from: { text, path } });
  });
  return found;
}

function statReferences(entry: Entry): Reference[] {
  const { path, kind, stats } = entry;
  const label = kind.title;
  return stats.flatMap(({ parts }) =>
    parts.flatMap((part) => (part.path ? { to: part.path, label, from: { text: badgedName(entry), path } } : [])),
  );
}

const references = Map.groupBy(
  [
    ...entries.flatMap(statReferences),
    ...chapters.flatMap(({ book, title, path, tree, sections, house }) =>
      house
        ? mentions(book, title, path, tree, true)
        : sections.flatMap(({ title, path, body }) =>
            mentions(book, title, path, { type: 'root', children: body }, false),
          ),
    ),
    ...entries.flatMap((entry) =>
      mentions(entry.kind.book, badgedName(entry), entry.path, textOf(entry).tree, !!entry.house),
    ),
  ],
  ({ to }) => to,
);

/** What refers to an entry: through a stat block (a deity's grant, a weapon's skill) or in our text. */
export function relatedTo({ path }: Entry): Related[] {
  const listed = new Set<string | undefined>([path]);
  const fresh = (references.get(path) ?? []).filter(({ from }) => !listed.has(from.path) && listed.add(from.path));
  return [...Map.groupBy(fresh, ({ label }) => label)].map(([label, group]) => ({
    label,
    parts: group.map(({ from }) => from),
  }));
}

const byName = Map.groupBy(entries, ({ name }) => name);

/** Other entries of the same name, which a reader could take for this one. */
export function namesakesOf(entry: Entry): StatPart[] {
  return (byName.get(entry.name) ?? [])
    .filter((other) => other !== entry && showsBook(other.kind.book))
    .map(({ label, path, kind }) => ({
      text:
        kind.book === entry.kind.book
          ? `the ${label}`
          : `a different ${kind.singular.toLowerCase()} in ${kind.book === 'guide' ? '' : 'the '}${BOOK_NAMES[kind.book].title}`,
      path,
    }));
}
