import type { z } from 'zod';
import { armsTables } from './guide/arms.ts';
import { characterTables, exampleTables } from './guide/character.ts';
import { entryTables } from './guide/entries.ts';
import { equipmentTables } from './guide/equipment.ts';
import { magicTables } from './guide/magic.ts';
import { psionicTables, religionTables } from './guide/religion.ts';
import { skillTables } from './guide/skills.ts';
import { supplementTables } from './supplement.ts';
import type { TableDefinition } from './table.ts';

/** Every table, stored at `content/data/<book>/<table>.json`. */
export const DEFINITIONS = {
  guide: {
    ...entryTables,
    ...characterTables,
    ...exampleTables,
    ...skillTables,
    ...magicTables,
    ...religionTables,
    ...psionicTables,
    ...equipmentTables,
    ...armsTables,
  },
  supplement: supplementTables,
};

export type BookId = keyof typeof DEFINITIONS;
export const BOOK_IDS = Object.keys(DEFINITIONS) as BookId[];

type TablesOf<Definitions> = {
  [Id in keyof Definitions]: Definitions[Id] extends { row: infer Schema } ? z.infer<Schema>[] : never;
};
export type Guide = TablesOf<typeof DEFINITIONS.guide>;
export type Supplement = TablesOf<typeof DEFINITIONS.supplement>;
export interface Books {
  guide: Guide;
  supplement: Supplement;
}
/** A row of any of the books' tables. */
export type Row = { id: string; name?: string; aliases?: string[] };
export type GuideRow<Id extends keyof Guide> = Guide[Id][number];
export type SupplementRow<Id extends keyof Supplement> = Supplement[Id][number];

export function definitionsOf(book: BookId): Record<string, TableDefinition> {
  return DEFINITIONS[book];
}

/** The definition of the table at `<book>/<table>`. */
export function definitionAt(address: string): TableDefinition {
  const [book, id = ''] = address.split('/') as [BookId, string?];
  const definition = book in DEFINITIONS ? definitionsOf(book)[id] : undefined;
  if (!definition) throw new Error(`There is no table "${address}". Name it as <book>/<table>, from src/schema.`);
  return definition;
}
