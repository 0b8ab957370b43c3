import type { RootContent } from 'mdast';
import { ParseError, quote } from '../../../src/content/cells/patterns.build.ts';
import { type BookId, type Books, definitionAt } from '../../../src/schema/index.ts';
import { idOf } from './names.ts';

type Addressed<Book extends BookId> = { [Id in keyof Books[Book] & string as `${Book}/${Id}`]: Books[Book][Id] };
type Tables = Addressed<'guide'> & Addressed<'supplement'>;
export type TableAddress = keyof Tables;
export type RowOf<Address extends TableAddress = TableAddress> = Tables[Address][number];

type Loose<Value> = Value extends string
  ? string
  : Value extends object
    ? { [K in keyof Value]: Loose<Value[K]> }
    : Value;
/** A row before its schema has checked it: any string stands for an enum, and the id may be left to its first cell. */
export type Draft<Address extends TableAddress> = Loose<Omit<RowOf<Address>, 'id'>> & { id?: string };

export interface BookPart {
  title: string | null;
  depth: 2 | 3;
  blocks: RootContent[];
  entry?: { table: TableAddress; row: { id: string } };
  section?: string;
}

export interface Chapter {
  id: string;
  title: string;
  parts: BookPart[];
}

function labelOf(draft: object): string {
  const [first] = Object.values(draft);
  return String(first?.printed ?? first);
}

/** Collects the rows, chapters and faults that the parsers find in one book. */
export class ParsedBook {
  readonly chapters: Chapter[] = [];
  readonly faults: string[] = [];
  /** Oddities for the report, which do not stop an import. */
  readonly notes: string[] = [];
  /** Work that needs a later chapter. It runs, in order, once the whole book is read. */
  readonly deferred: (() => void)[] = [];
  readonly #tables = new Map<TableAddress, Map<string, RowOf>>();

  rows<Address extends TableAddress>(table: Address): RowOf<Address>[] {
    return [...(this.#tables.get(table)?.values() ?? [])];
  }

  row<Address extends TableAddress>(table: Address, id: string): RowOf<Address> | undefined {
    return this.#tables.get(table)?.get(id);
  }

  /** Checks a row against its schema and keeps it. A `qualifier` is added to its id if that is taken. */
  add<Address extends TableAddress>(table: Address, draft: Draft<Address>, qualifier?: string): RowOf<Address> {
    const rows = this.#tables.get(table) ?? new Map<string, RowOf>();
    this.#tables.set(table, rows);
    const { id: givenId, ...cells }: { id?: string } = draft;
    const label = labelOf(cells);
    const plainId = givenId ?? idOf(label);
    const id = qualifier && rows.has(plainId) ? idOf(`${plainId} ${qualifier}`) : plainId;
    if (rows.has(id)) throw new ParseError(`${quote(label)} is there twice`, 'Remove or rename one of them');

    const checked = definitionAt(table).row.safeParse({ id, ...cells }, { reportInput: true });
    if (!checked.success) {
      const issues = checked.error.issues.map(
        ({ path, input, message }) => `${String(path[0])} is ${quote(String(input))} (${message})`,
      );
      throw new ParseError(`In ${quote(label)}, ${issues.join(' and ')}`, 'Correct the value');
    }
    const row = checked.data as RowOf<Address>;
    rows.set(id, row);
    return row;
  }
}

/** Tracks the part of the book being parsed. Markdown is written to that part, and faults carry its name. */
export class Cursor {
  readonly parsed: ParsedBook;
  readonly #chapter: Chapter;
  readonly #part: BookPart;

  constructor(parsed: ParsedBook, chapter: Chapter, heading: Omit<BookPart, 'blocks'>) {
    this.parsed = parsed;
    this.#chapter = chapter;
    this.#part = { ...heading, blocks: [] };
    chapter.parts.push(this.#part);
  }

  /** Starts the chapter's next part. */
  open(heading: Omit<BookPart, 'blocks'>): Cursor {
    return new Cursor(this.parsed, this.#chapter, heading);
  }

  write(blocks: RootContent | RootContent[]): void {
    for (const block of [blocks].flat()) this.#part.blocks.push(block);
  }

  /** Adds a row to a table, and records that the current part of the book describes it. */
  describe<Address extends TableAddress>(table: Address, draft: Draft<Address>): RowOf<Address> {
    const row = this.parsed.add(table, draft);
    this.#part.entry = { table, row };
    return row;
  }

  fault(problem: string, repair: string): void {
    this.#report(new ParseError(problem, repair));
  }

  /** Notes a fault in `work` and carries on, so that every fault is reported at once. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      this.#report(error);
    }
  }

  later(work: () => void): void {
    this.parsed.deferred.push(() => this.attempt(work));
  }

  #report({ message }: ParseError): void {
    const where = [this.#chapter.title, this.#part.title].filter(Boolean).join(' > ');
    this.parsed.faults.push(`${where}: ${message}`);
  }
}
