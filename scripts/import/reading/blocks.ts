import { find, matchEnd, type Pattern, quote, re, withoutRules } from '../../../src/content/cells/patterns.build.ts';
import { bullets, numbers, paragraph, subheading } from '../markdown/nodes.ts';
import { example, labelledItems, prose } from '../markdown/prose.ts';
import { draftOf } from './cells.ts';
import { nameAndCode } from './names.ts';
import type { Cursor, TableAddress } from './parsed-book.ts';

/** Finds and parses one table, list or other block inside running text. */
export interface BlockParser {
  /** The name of the block in error messages. */
  name: string;
  /** Matches the block's header, which is not part of its body. Use a lookahead or lookbehind if it has none. */
  from: Pattern;
  /** Matches the first words after the block. Without this, it runs to the next block or the end of the section. */
  until?: Pattern | undefined;
  /** Requires a finished sentence before the block. With no header, a damaged first row could pass as prose. */
  followsSentence?: boolean;
  read(body: string, cursor: Cursor, header: string): void;
}

function show(mark: Pattern): string {
  return typeof mark === 'string' ? ` ("${mark}")` : '';
}

/** Runs a section's parsers in order, and reads everything between their blocks as prose. */
export function readBlocks(text: string, cursor: Cursor, parsers: BlockParser[] = []): void {
  let position = 0;
  for (const [index, parser] of parsers.entries()) {
    const header = find(text, parser.from, position);
    if (!header) {
      cursor.fault(`Cannot find the start of ${parser.name}${show(parser.from)}`, 'Restore it as the book prints it');
      continue;
    }
    const before = withoutRules(text.slice(position, header.index));
    if (parser.followsSentence && header[0] === '' && /[^.:!]$/.test(before)) {
      cursor.fault(`Cannot read the start of ${parser.name}, at ${quote(before.slice(-40))}`, 'Restore its first row');
    }
    cursor.write(prose(before));
    position = matchEnd(header);

    const stop = parser.until ?? parsers[index + 1]?.from;
    const end = stop ? find(text, stop, position)?.index : text.length;
    if (end === undefined) {
      // If the next block is missing, its own parser reports that.
      if (parser.until) cursor.fault(`Cannot find the words after ${parser.name}${show(parser.until)}`, 'Restore them');
      continue;
    }
    const body = withoutRules(text.slice(position, end));
    cursor.attempt(() => parser.read(body, cursor, withoutRules(header[0])));
    position = end;
  }
  cursor.write(prose(text.slice(position)));
}

/** Splits at marks that count up from `first`, so that other numbers in the text do not start an item. */
export function countedItems(text: string, markOf: (count: string) => RegExp, first = 1): string[] {
  const items: string[] = [];
  for (let mark = find(text, markOf(String(first))); mark; ) {
    const next = find(text, markOf(String(first + items.length + 1)), matchEnd(mark));
    items.push(text.slice(matchEnd(mark), next?.index).trim());
    mark = next;
  }
  return items;
}

/** Steps marked `1)`, `2)` and so on. */
export function steps({ first = 1, until }: { first?: number; until?: Pattern } = {}): BlockParser {
  const markOf = (count: string): RegExp => re`${count}\) `;
  return {
    name: `the list that starts at "${first})"`,
    from: re`(?=${markOf(String(first))})`,
    until,
    read: (body, cursor) => cursor.write(numbers(countedItems(`${body} `, markOf, first), first)),
  };
}

/** Running text in which each `Name (CODE):` is also a row of a table. */
export function definitions(address: TableAddress, name: string): BlockParser {
  function keep(label: string, { parsed }: Cursor): void {
    const term = nameAndCode(label);
    parsed.add(address, draftOf(address, [term.name, term.code ?? '']));
  }
  return {
    name,
    from: /(?<=[:.] )(?!The )(?=[A-Z][A-Za-z() ]{1,30}:)/,
    read(body, cursor): void {
      cursor.write(prose(body));
      for (const { label } of labelledItems(body)) if (label) cursor.attempt(() => keep(label, cursor));
    },
  };
}

/** A sentence that lists names, any of which may have a note in brackets. */
export function listedNames(
  from: Pattern,
  keep: (name: string, note: string | null, cursor: Cursor) => void,
  until?: Pattern,
): BlockParser {
  return {
    name: 'the list of names',
    from,
    until,
    read(body, cursor): void {
      const items = body.split(/, | (?=and )/);
      cursor.write(bullets(items));
      for (const item of items) {
        const { name, code } = nameAndCode(item.replace(/^and |\.$/g, ''));
        cursor.attempt(() => keep(name, code, cursor));
      }
    },
  };
}

export function bulletList(name: string, from: Pattern, separator: RegExp, until?: Pattern): BlockParser {
  return { name, from, until, read: (body, cursor) => cursor.write(bullets(body.split(separator))) };
}

/** A line of its own, such as a formula, that has no full stop to mark its end. */
export function line(from: Pattern, until?: Pattern): BlockParser {
  return {
    name: 'a line that stands alone',
    from: re`(?=${from})`,
    until,
    read: (body, cursor) => cursor.write(body ? paragraph(body) : []),
  };
}

export function titled(title: string): BlockParser {
  return {
    name: 'a note',
    from: title,
    read: (body, cursor) => cursor.write([subheading(title), ...prose(body)]),
  };
}

/** An example that is followed by more rules. The others run to the end of their section, and `prose` finds them. */
export function shortExample(until: Pattern): BlockParser {
  return {
    name: 'the example',
    from: 'Example:',
    until,
    read: (body, cursor, header) => cursor.write(example(header, body)),
  };
}
