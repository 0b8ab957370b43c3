import { withBadge } from '../../schema/house.ts';
import type { BookId } from '../../schema/index.ts';
import { books, printedIds } from '../books.build.ts';
import type { Entry, EntryRow, Kind, KindDefinition } from './entry.build.ts';
import { deities } from './kinds/deities.build.ts';
import { glossary } from './kinds/glossary.build.ts';
import { HOUSE_KINDS } from './kinds/house-only.build.ts';
import { skills } from './kinds/learnable.build.ts';
import { invocations, spells, talents } from './kinds/powers.build.ts';
import { livelihoods, races } from './kinds/races-and-livelihoods.build.ts';
import { supplementSpells } from './kinds/supplement-spells.build.ts';
import { weapons } from './kinds/weapons.build.ts';
import { marksOn } from './stats.build.ts';

const DEFINITIONS: KindDefinition[] = [
  spells,
  skills,
  invocations,
  talents,
  deities,
  races,
  livelihoods,
  weapons,
  ...HOUSE_KINDS.map(({ table: _table, read: _read, ...kind }) => ({
    ...kind,
    rows: (books[kind.book] as unknown as Record<string, EntryRow[]>)[kind.id] ?? [],
  })),
  glossary,
  supplementSpells,
];

function build({ rows, describe, ...definition }: KindDefinition): Kind {
  const key = `${definition.book}/${definition.id}`;
  const kind: Kind = { ...definition, key, path: `/${key}/`, entries: [], byId: new Map() };
  for (const row of rows.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    const { id, name, aliases, house } = row;
    const description = describe(row);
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

const DECLARED: Kind[] = DEFINITIONS.map(build);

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
