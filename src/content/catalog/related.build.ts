import type { Root, RootContent } from 'mdast';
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

type Link = { text: string; path: string };

interface Reference {
  to: string;
  label: string;
  from: Link;
}

const linkOf = (entry: Entry): Link => ({ text: badgedName(entry), path: entry.path });

/** The links in a text, with those that the site adds. A group's text may also link to its own entries. */
function mentions(book: BookId, from: Link, children: RootContent[], isHouse: boolean): Reference[] {
  const tree = copyOf<Root>({ type: 'root', children });
  crossLink(tree, (isHouse ? HOUSE_TERMS : TERMS)[book], from.path);
  const found: Reference[] = [];
  visit(tree, 'link', ({ url }) => {
    found.push({ to: url.replace(/[?#].*/, ''), label: 'Mentioned in', from });
  });
  return found;
}

function statReferences(entry: Entry): Reference[] {
  const parts = entry.stats.flatMap((stat) => stat.parts);
  return parts.flatMap(({ path }) => (path ? { to: path, label: entry.kind.title, from: linkOf(entry) } : []));
}

const references = Map.groupBy(
  [
    ...entries.flatMap(statReferences),
    ...chapters.flatMap(({ book, title, path, tree, sections, house }) => {
      const parts = house ? [{ title, path, body: tree.children }] : sections;
      return parts.flatMap(({ title, path, body }) => mentions(book, { text: title, path }, body, !!house));
    }),
    ...entries.flatMap((entry) => mentions(entry.kind.book, linkOf(entry), textOf(entry).tree.children, !!entry.house)),
  ],
  ({ to }) => to,
);

/** What refers to an entry: through a stat block (a deity's grant, a weapon's skill) or in our text. */
export function relatedTo({ path }: Entry): { label: string; parts: StatPart[] }[] {
  const listed = new Set([path]);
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
