// Removes the comments that an author's preview hides, before any reader sees a house's text.
import { Parser } from 'htmlparser2';

/** Markdown's fenced and inline code, in which a preview shows every sign as it is typed. */
export const CODE =
  /^ {0,3}(?<fence>`{3,}(?=[^`\n]*$)|~{3,}(?!~))[\s\S]*?\n {0,3}\k<fence>[`~]* *$|(?<![\\`])(?<ticks>`+)(?!`).*?(?<!`)\k<ticks>(?!`)/;

/** HTML's comment, also with a word processor's dashes, and Obsidian's. The last choice is one that never ends. */
const COMMENT = /(?<comment><!(?:--|[–—])[\s\S]*?(?:--|[–—])>|%%[\s\S]*?%%)|(?<unclosed><!(?:--|[–—])|%%)/;
const CODE_OR_COMMENT = new RegExp(`${CODE.source}|${COMMENT.source}`, 'gm');

export interface Uncommented {
  text: string;
  /** For each line of `text`, its number in the file. */
  lines: number[];
  /** A comment with no end. The text stops before it. */
  unclosed?: { opener: string; line: number };
}

/** A text without its comments. A line that held only a comment goes too, so that it splits no paragraph or table. */
export function withoutComments(source: string): Uncommented {
  const kept = [{ text: '', line: 1, isCut: false }];
  let [offset, line] = [0, 1];
  let last = kept[0] as (typeof kept)[number];
  let unclosed: Uncommented['unclosed'];
  function keepUpTo(end: number): void {
    const [first = '', ...rest] = source.slice(offset, end).split('\n');
    last.text += last.isCut && /(?:^| )$/.test(last.text) ? first.trimStart() : first;
    for (const text of rest) {
      last = { text, line: ++line, isCut: false };
      kept.push(last);
    }
  }
  for (const { index, groups } of source.matchAll(CODE_OR_COMMENT)) {
    const { comment, unclosed: opener } = groups ?? {};
    if (!comment && !opener) continue;
    keepUpTo(index);
    last.isCut = true;
    if (opener) unclosed = { opener, line };
    offset = comment ? index + comment.length : source.length;
    if (!comment) break;
    line += comment.split('\n').length - 1;
  }
  keepUpTo(source.length);
  const lines = kept.filter(({ text, isCut }) => !isCut || text.trim());
  const text = lines.map((each) => (each.isCut ? each.text.trimEnd() : each.text)).join('\n');
  return { text, lines: lines.map((each) => each.line), ...(unclosed && { unclosed }) };
}

/** An HTML or SVG file without its comments. What looks like one in a script, a style or an attribute stays. */
export function markupWithoutComments(source: string, xmlMode: boolean): string {
  let [kept, offset] = ['', 0];
  function oncomment(): void {
    if (!source.startsWith('<!--', parser.startIndex)) return;
    kept += source.slice(offset, parser.startIndex);
    offset = parser.endIndex + 1;
  }
  const parser = new Parser({ oncomment }, { xmlMode });
  parser.end(source);
  return kept + source.slice(offset);
}
