import { describe, expect, it } from 'vitest';
import { entries } from '../../../src/content/catalog/kinds.build.ts';
import { type Card, cardTag, openGraphOf, takeCard } from '../../../src/features/sharing/card/card.build.ts';
import { paint } from '../../../src/features/sharing/card/painter.build.ts';
import { paletteOf } from '../../../src/features/sharing/colours.build.ts';

const SPARK: Card = {
  title: 'Spark',
  label: 'Red spell',
  book: 'A Book',
  accent: 'red',
  lead: 'Lights a wick.',
  stats: [],
};

describe('preview tags', () => {
  const tagsOf = (card: Card, description = '', url = 'https://example.org/a/') =>
    openGraphOf(card, description, url, '');

  it('counts its limits in bytes, and keeps the book’s name', () => {
    const tags = tagsOf({ ...SPARK, title: 'é'.repeat(60) }, 'ééé '.repeat(80));
    expect(tags.title).toBe(`${'é'.repeat(28)}… · A Book`);
    expect(tags.description).toBe(`${'ééé '.repeat(49).trim()}…`);
  });

  it('gives no canonical address that is not whole', () => {
    expect(tagsOf(SPARK).url).toBe('https://example.org/a/');
    expect(tagsOf(SPARK, '', '/a/').url).toBeUndefined();
  });

  it('has a colour of its own for each spell colour and sphere', () => {
    const accents = new Set([undefined, ...entries.map(({ accent }) => accent)]);
    expect(new Set([...accents].map((accent) => paletteOf(accent).accent)).size).toBe(1 + 11 + 6);
    expect(paletteOf('white').swatch).toBe('#ffffff');
  });
});

describe('cards', () => {
  it('shrinks a crowded card until its last line shows', async () => {
    const crowded = (last: string) => ({
      ...SPARK,
      stats: [{ label: 'All', text: `${'many words '.repeat(150)}${last}` }],
    });
    expect((await paint(crowded('one'))).equals(await paint(crowded('two')))).toBe(false);
  });

  it('passes a card through its page, whatever it says, and leaves no trace', () => {
    const card = { ...SPARK, lead: '"><b>$& é' };
    expect(takeCard(`<head>${cardTag(card)}</head>`)).toEqual({ card, html: '<head></head>' });
  });
});
