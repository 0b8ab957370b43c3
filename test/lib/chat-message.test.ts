import fc from 'fast-check';
import { toString as plainText } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, it } from 'vitest';
import { type Block, escaped } from '../../src/lib/chat/markdown.ts';
import { chatMessage } from '../../src/lib/chat/message.ts';

const LINK = 'https://example.org/guide/spells/spark/';
const messageOf = (...blocks: Block[]) =>
  chatMessage({
    entry: { name: 'Spark', label: 'Red spell', book: 'A Book', stats: [{ label: 'Level', text: '3' }] },
    blocks,
    link: LINK,
  });
const paragraph = (text: string): Block => ({ type: 'paragraph', text });
const table = (length: number): Block => ({
  type: 'table',
  title: '',
  rows: Array(length).fill(['1', 'a row of words']),
});

describe('a chat message', () => {
  it('holds the stat block, the rule, a table and the link', () => {
    const rows = [
      ['1d6', 'Burn'],
      ['1', 'None†'],
    ];
    expect(
      messageOf(
        paragraph('Lights a wick.'),
        { type: 'item', marker: '-', text: 'Dry only.' },
        { type: 'item', marker: '-', text: 'Once.' },
        { type: 'table', title: 'Burns', rows },
      ).split('\n'),
    ).toEqual([
      ...['**Spark** · Red spell · *A Book*', '> **Level:** 3', '', 'Lights a wick.', '', '- Dry only.', '- Once.', ''],
      ...['**Burns**', '```', '1d6  Burn', '1    None†', '```', '', '*† An unofficial ruling applies.*', LINK],
    ]);
  });

  it('keeps text as text', () => {
    const parser = unified().use(remarkParse).use(remarkGfm);
    const pieces = fc.constantFrom(...'*_~`|[]()<>#\\', '- a', '+ a', '1. a', 'a b');
    fc.assert(
      fc.property(fc.string({ unit: pieces, minLength: 1 }), (text) => {
        const { children } = parser.parse(escaped(text));
        expect(children.flatMap((node) => node.children.map(({ type }) => type))).toEqual(['text']);
        expect(plainText(children)).toBe(text);
      }),
    );
  });

  it('mentions nobody, and lets no cell close its table', () => {
    const message = messageOf(paragraph('@everyone <@123>'), { type: 'table', title: '', rows: [['``` @here']] });
    expect(message).not.toMatch(/@\w/);
    expect(message.match(/```/g)).toHaveLength(2);
  });

  it('keeps a table that fits, and cuts the end of the rule instead', () => {
    const message = messageOf(table(60), paragraph('Add 1 to the last row.'), paragraph('More. '.repeat(200)));
    expect(message).toMatch(/```\n\nAdd 1 to the last row\..*Cut short/s);
  });

  it('never refers to a table that it leaves out', () => {
    const blocks = [paragraph('Lights a wick.'), paragraph('See the table.'), table(200), paragraph('Add 1 to it.')];
    expect(messageOf(...blocks)).toMatch(/Lights a wick\.\n\n\*Cut short/);
  });

  it('does not stop part-way through points that it has announced', () => {
    const item = (text: string): Block => ({ type: 'item', marker: '-', text });
    const points = [item('First.'), item('Second. '.repeat(300))];
    const start: Block[] = [paragraph('Lights a wick.'), { type: 'heading', text: 'Limits' }];
    expect(messageOf(...start, paragraph('There are two:'), ...points)).toMatch(/Lights a wick\.\n\n\*Cut short/);
    expect(messageOf(...start, ...points)).toMatch(/- First\.\n\n\*Cut short/);
  });

  it('cuts a long rule between words, and says so', () => {
    expect(messageOf(paragraph('1000 feet '.repeat(400)))).toMatch(/ (1000|feet)…\n\n\*Cut short/);
  });

  it('never passes 2,000 characters, and ends in its link', () => {
    const text = fc.string({ unit: fc.constantFrom('word ', '*', '@', '†', '🔥'), maxLength: 500, size: 'max' });
    const block = fc.oneof(text.map(paragraph), fc.integer({ min: 1, max: 80 }).map(table));
    fc.assert(
      fc.property(fc.array(block, { maxLength: 5 }), (blocks) => {
        const message = messageOf(...blocks);
        expect(message.length).toBeLessThanOrEqual(2000);
        expect(message.isWellFormed() && message.endsWith(`\n${LINK}`)).toBe(true);
      }),
      { numRuns: 50 },
    );
  });
});

describe('a roll, a log or a stat block', () => {
  it('escapes a name, and ends with its link as it is', () => {
    expect(chatMessage({ blocks: ['*Vex* @everyone: rolled 3.', 'It burns.'], link: `${LINK}?a=b_c` })).toBe(
      `\\*Vex\\* @\u200beveryone: rolled 3.\nIt burns. ${LINK}?a=b_c`,
    );
  });

  it('keeps the newest entries of a long log, and counts the rest', () => {
    const rolls = Array.from({ length: 100 }, (_, index) => `Roll ${index}: ${'a word '.repeat(17)}end.`);
    const [note, , ...kept] = chatMessage({ blocks: rolls, isLog: true }).split('\n');
    expect(note).toBe('*86 earlier entries are left out.*');
    expect(kept).toEqual(rolls.slice(86));
  });

  it('says that it left out an end or a link', () => {
    expect(chatMessage({ blocks: ['word '.repeat(500)] })).toMatch(/^word .*…\n\n\*Cut short: the rest does not fit/);
    expect(chatMessage({ blocks: ['A basket.'], link: LINK + 'x'.repeat(2000) })).toMatch(
      /^A basket\. \*The link is left/,
    );
  });

  it('never passes the limit or mentions anyone, and is whole unless it says otherwise', () => {
    const text = fc
      .tuple(fc.constantFrom('*', '@here ', 'ab ', '🎲'), fc.nat(400))
      .map(([unit, n]) => unit.repeat(n + 1));
    const stats = fc.array(fc.record({ label: fc.constant('Range'), text }), { maxLength: 4 });
    const entry = fc.record({ name: text, label: fc.constant('Spell'), book: fc.constant('A Book'), stats });
    const link = fc.nat(2200).map((length) => LINK + 'x'.repeat(length));
    const blocks = fc.array(text, { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(fc.record({ entry, blocks, link, isLog: fc.boolean() }, { requiredKeys: ['blocks'] }), (message) => {
        const made = chatMessage(message);
        expect(made.length).toBeLessThanOrEqual(2000);
        expect(made).not.toMatch(/@\w/);
        if (!/Cut short|left out/.test(made))
          for (const line of message.blocks) expect(made).toContain(escaped(line).trim());
      }),
    );
  });
});
