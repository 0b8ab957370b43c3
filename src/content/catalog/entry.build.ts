import type { Option } from '../../lib/query/fields.ts';
import type { HouseColumns } from '../../schema/house.ts';
import type { BookId, Books } from '../../schema/index.ts';
import type { TableDefinition } from '../../schema/table.ts';
import type { ReadRows } from '../house/entries/header.build.ts';
import type { CellRuling } from '../overlay.build.ts';

/** One value in a stat. It is shown as a link if it has a `path`, and as a colour badge if it has an `accent`. */
export interface StatPart {
  text: string;
  path?: string;
  accent?: string;
  /** The note is shown in brackets after the text. */
  note?: string;
}

/** One line of a stat block. */
export interface Stat {
  label: string;
  parts: StatPart[];
  marks: CellRuling[];
  /** A minor stat is seldom needed in play, so it is folded away at the foot of the block. */
  minor?: boolean;
  /** A narrow stat is a short number, and gets half the usual width. */
  narrow?: boolean;
  /** A list sorts the stat by this value. Without it, the list sorts by the text. */
  order?: string;
}

/** What the site shows for one entry. Each kind of entry builds this from a row of its table. */
export interface Description {
  /** "Black spell", "Combat skill". */
  label: string;
  /** The colour, sphere or heading that it stands under in its book. */
  group?: string;
  accent?: string;
  stats: Stat[];
  /** The key numbers in a few words, for a search hit or a chat card. */
  brief: string;
  /** A kind that has no MDX files, such as deities, gives each entry's opening sentence here. */
  lead?: string;
  /** The entry's values under each facet, by query key. A plain string is a label, whose slug is the value. */
  facets?: Record<string, (string | Option)[]>;
  /** What its row in a list shows in place of the lead, a caution after its name, and more words to find it by. */
  listed?: { blurb: string; caution?: StatPart | undefined; words: string[] };
  /** The primary button of the entry's page, if it leads to a tool. */
  action?: { text: string; path: string };
  /** The calculators on the entry's page, each with its heading and the props of its `<Calculator>`. */
  calculators?: { title: string; props: { id: string; [preset: string]: string }; isFolded?: boolean }[];
}

export interface EntryRow extends Pick<HouseColumns, 'house'> {
  id: string;
  name: string;
  aliases: string[];
}

/** Makes a stat of one row. `fields` are the columns that it shows, so that their rulings come along. */
export type StatMaker = (label: string, value: string | StatPart | StatPart[], ...fields: string[]) => Stat;

/**
 * The finished tables, and the look-ups between them. A kind is given these and cannot import them, because they hold
 * the rows that it reads from a house.
 */
export interface Tables extends Books {
  marks: Map<string, CellRuling[]>;
  references: typeof import('../references.build.ts');
  /** Makes the stats of the row that is being described, or of the one at `<book>/<table>/<id>`. */
  stat: StatMaker;
  statsOf(address: string): StatMaker;
}

/** All that the site knows of a kind. Its pages, list, search hits, cards, JSON and house folder follow from this. */
export interface KindDefinition<Source extends EntryRow = EntryRow> {
  book: BookId;
  id: string;
  title: string;
  singular: string;
  /** The name of its drawing in `src/ui/emblems`. An entry with an `accent` has that one's in its place. */
  emblem: string;
  summary: string;
  /** The site path of the chapter or section that has the rules for this kind. */
  chapter: string;
  /** What that chapter explains, as a plural noun, if not the kind itself. */
  subject?: string;
  /** The tables that its rows come from, if not the one with the kind's id. */
  tables?: string[];
  /** All entries are shown on the list's page, and none has a page of its own. */
  onePage?: true;
  /** The labels of the stats that its list shows. */
  columns: string[];
  /** Those columns that a phone's list has no room for, though the stat block puts them first. */
  minorColumns?: string[];
  /** The list's facets by query key: a label, or a label with the options that `FacetSource` describes. */
  facets: Record<string, string | { label: string; partial?: boolean; searched?: boolean }>;
  /** What the list says, with a link to the ruling, while a tag such as `race=half-elf` is chosen. */
  notes?: Record<string, { text: string; path: string }>;
  /** The labels of the stats to set side by side, if its list can compare entries. */
  compared?: string[];
  /** The calculator whose inputs are the list's facets, so that the active character fills them in. */
  calculator?: string;
  /** Its entries say their purposes and targets, and its list filters by them. */
  isPowers?: true;
  /** The schema of its table, if no book has one. */
  table?: TableDefinition;
  /** Lets a house add entries, in a folder named by the kind's id. A row gets its id and name afterwards. */
  readHeader?: ReadRows;
  /**
   * Houses kept their own notes under this name before it was read. A file there is an entry only if its header has
   * each of these fields, under one of the keys that are listed for it.
   */
  signature?: string[][];
  /** Its rows, if they are not those of the table with its id. */
  rows?(books: Books): Source[];
  describe(row: Source, tables: Tables): Description;
}

export interface Entry extends EntryRow, Description {
  kind: Kind;
  path: string;
  /** `<book>/<table>/<id>` as the importer knows it, before any erratum mends the name. */
  printedAddress: string;
  /** The rulings that correct the entry's name, or that add an entry which the book lacks. */
  nameMarks: CellRuling[];
}

export interface Kind extends Omit<KindDefinition, 'rows' | 'describe'> {
  /** The book and the kind's id, such as `guide/spells`. */
  key: string;
  path: string;
  entries: Entry[];
  byId: Map<string, Entry>;
}
