import { withBadge } from '../../schema/house.ts';
import type { BookId } from '../../schema/index.ts';
import { books, marks, printedIds } from '../books.build.ts';
import { rowsAt } from '../overlay.build.ts';
import * as references from '../references.build.ts';
import type { Entry, EntryRow, Kind, KindDefinition, StatMaker } from './entry.build.ts';
import { KIND_DEFINITIONS } from './kinds/index.build.ts';
import { marksOn } from './rulings.build.ts';

function statsOf(address: string): StatMaker {
  return (label, value, ...fields) => ({
    label,
    parts: typeof value === 'string' ? [{ text: value }] : [value].flat(),
    marks: marksOn(address, ...fields),
  });
}

function build({ rows, describe, ...definition }: KindDefinition): Kind {
  const key = `${definition.book}/${definition.id}`;
  const kind: Kind = { ...definition, key, path: `/${key}/`, entries: [], byId: new Map() };
  const unsorted = rows?.(books) ?? rowsAt<EntryRow>(books, kind.book, kind.id);
  for (const row of unsorted.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    const { id, name, aliases, house } = row;
    const description = describe(row, { ...books, marks, references, statsOf, stat: statsOf(`${key}/${id}`) });
    const entry: Entry = {
      id,
      name,
      aliases,
      ...description,
      ...(house && { house, label: withBadge(description.label) }),
      kind,
      path: kind.onePage ? `${kind.path}#${id}` : `${kind.path}${id}/`,
      printedAddress: `${key}/${printedIds.get(`${key}/${id}`) ?? id}`,
      nameMarks: (kind.tables ?? [kind.id]).flatMap((table) => marksOn(`${kind.book}/${table}/${id}`, 'name', null)),
    };
    kind.entries.push(entry);
    kind.byId.set(id, entry);
  }
  return kind;
}

const DECLARED: Kind[] = KIND_DEFINITIONS.map(build);

/** Every kind that has entries. Routes, lists, navigation, search and cards all read this, so none shows an empty one. */
export const KINDS: Kind[] = DECLARED.filter((kind) => kind.entries.length > 0);
export const entries: Entry[] = KINDS.flatMap((kind) => kind.entries);

export function kindsOf(book: BookId): Kind[] {
  return KINDS.filter((kind) => kind.book === book);
}

/** The kind with a key such as `guide/spells`, even if it is empty. */
export function kindOf(key: string): Kind {
  const kind = DECLARED.find((candidate) => candidate.key === key);
  if (kind) return kind;
  throw new Error(`"${key}" is no kind of entry. Use one of: ${DECLARED.map((each) => each.key).join(', ')}.`);
}
