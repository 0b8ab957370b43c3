import type { TableDefinition } from '../../../schema/table.ts';
import type { ReadRows } from '../../house/entries/kinds.build.ts';
import type { EntryRow, KindDefinition } from '../entry.build.ts';
import { creatures } from './creatures.build.ts';

/**
 * A kind of entry that no book has. Its id names its folder in a house and its table, and `read` gives each file's row
 * under that id. Its module is loaded before the tables are, so it must not import `books.build.ts`.
 */
export interface HouseKind<Source extends EntryRow = EntryRow> extends Omit<KindDefinition<Source>, 'rows' | 'tables'> {
  table: TableDefinition;
  read: ReadRows;
  /** The fields that tell an entry from a free-form note in its folder. See `Folder`. */
  signature: string[][];
}

/** Each one's folder, pages, list, navigation, search hits, cards and JSON all follow from this. */
export const HOUSE_KINDS: HouseKind[] = [creatures];
