import { shorten } from '../shorten.ts';
import { type Block, bodyOf, escaped } from './markdown.ts';

/** The longest message that Discord takes. */
export const CHAT_LIMIT = 2000;

const RULING_NOTE = '*† An unofficial ruling applies.*';
const LINK_LEFT_OUT = '*The link is left out, as it is too long for one message.*';
/** Below this, the start of a paragraph says too little to be worth sending. */
const SHORTEST_PART = 80;
/** A longer link leaves too little room to say what it is. */
const LONGEST_LINK = CHAT_LIMIT - 300;

export interface Message {
  /** The entry whose rule this is. */
  entry?: { name: string; label: string; book: string; stats: { label: string; text: string }[] };
  /** The text, in which a string is one line. */
  blocks: (Block | string)[];
  link?: string;
  /** A log that is too long loses its oldest lines, where any other message loses its end. */
  isLog?: boolean;
}

/** Whether a block promises more: it is a heading, it ends in a colon, or it names the table that comes next. */
function introduces(block: Block | undefined, next: Block | undefined): boolean {
  if (block?.type !== 'paragraph') return block?.type === 'heading';
  return /:†?$/.test(block.text) || (next?.type === 'table' && /\btable\b/i.test(block.text));
}

/** Whether a message may stop before the block at `index`. A list that was introduced is kept whole or not at all. */
function mayEndBefore(blocks: Block[], index: number): boolean {
  const [last, next] = [blocks[index - 1], blocks[index]];
  if (last?.type !== 'item' || next?.type !== 'item') return !introduces(last, next);
  const beforeList = blocks.slice(0, index).findLast(({ type }) => type !== 'item');
  return beforeList?.type === 'heading' || !introduces(beforeList, next);
}

/** Fits the text into `room` characters. Only its end is cut, because later text may rely on an earlier table. */
function keepStart(blocks: Block[], room: number, note: string): string {
  if (bodyOf(blocks).length <= room) return bodyOf(blocks);
  const withNote = (kept: Block[]): string => `${bodyOf(kept)}\n\n*${note}*`;
  let count = blocks.findIndex((_, index) => withNote(blocks.slice(0, index + 1)).length > room);
  const [kept, next] = [blocks.slice(0, count), blocks[count]];
  if ((next?.type === 'paragraph' || next?.type === 'line') && room - withNote(kept).length > SHORTEST_PART) {
    const sizeOf = (text: string): number => withNote([...kept, { ...next, text }]).length;
    return withNote([...kept, { ...next, text: shorten(next.text, room, sizeOf) }]);
  }
  while (!mayEndBefore(blocks, count)) count--;
  return withNote(blocks.slice(0, count));
}

/** Fits a log's newest entries into `room` characters, and counts the others. */
function keepEnd(blocks: Block[], room: number, note: string): string {
  const noteOf = (count: number): string =>
    count > 0 ? `\n\n*${count} earlier ${count === 1 ? 'entry is' : 'entries are'} left out.*` : '';
  const first = blocks.findIndex((_, index) => (noteOf(index) + bodyOf(blocks.slice(index))).length <= room);
  const count = first < 0 ? blocks.length - 1 : first;
  return noteOf(count) + keepStart(blocks.slice(count), room - noteOf(count).length, note);
}

/** Returns the entry's name and stat block. Stats that would fill half the message join the text, and can be cut. */
function headOf({ entry }: Message): { head: string; rest: string[] } {
  if (!entry) return { head: '', rest: [] };
  const { name, label, book, stats } = entry;
  const title = `**${escaped(shorten(name, SHORTEST_PART))}** · ${escaped(label)} · *${escaped(book)}*`;
  const head = [title, ...stats.map((stat) => `> **${escaped(stat.label)}:** ${escaped(stat.text)}`)].join('\n');
  if (head.length <= CHAT_LIMIT / 2) return { head, rest: [] };
  return { head: title, rest: stats.map((stat) => `${stat.label}: ${stat.text}`) };
}

/**
 * Makes every message that the site copies for a chat. It escapes the text, ends with the link, and keeps within
 * Discord's limit by leaving something out and saying so.
 */
export function chatMessage(message: Message): string {
  const { entry, link = '', isLog } = message;
  const { head, rest } = headOf(message);
  const blocks = [...rest, ...message.blocks].map(
    (block): Block => (typeof block === 'string' ? { type: 'line', text: block } : block),
  );
  const hasLink = link !== '' && head.length + link.length <= LONGEST_LINK;
  const ending = hasLink ? link : link && LINK_LEFT_OUT;
  const note = `Cut short: the rest ${hasLink ? 'is at the link' : 'does not fit in one message'}.`;
  const room = CHAT_LIMIT - `${head}\n\n${ending}`.length;
  const fit = isLog ? keepEnd : keepStart;
  const body = fit(blocks, room, note);
  if (!entry) return `${body} ${ending}`.trim();

  const hasRuling = (text: string): boolean => (head + text).includes('†');
  const rule = hasRuling(body) ? fit(blocks, room - RULING_NOTE.length - 1, note) : body;
  return `${head}${rule}\n\n${hasRuling(rule) ? `${RULING_NOTE}\n` : ''}${ending}`;
}
