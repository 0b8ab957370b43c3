import type { ContainerNode, Node } from '@takumi-rs/core';
import { site } from '../../../content/house/site.build.ts';
import { isEmblem, pathsOf } from '../../../ui/emblems/drawings.ts';
import { type Palette, paletteOf } from '../colours.build.ts';
import { CARD_SIZE, type Card } from './card.build.ts';

type Style = ContainerNode['style'];

export const SERIF = 'Source Serif 4';
export const SANS = 'Source Sans 3';
const MARGIN = 64;

const box = (style: Style, ...children: Node[]): Node => ({
  type: 'container',
  style: { display: 'flex', flexShrink: 0, ...style },
  children,
});

const words = (text: string, style: Style): Node => ({ type: 'text', text, style });

const sans = (text: string, style: Style): Node => words(text, { fontFamily: `"${SANS}"`, fontWeight: 600, ...style });

const capitals = (text: string, fontSize: number, color: string): Node =>
  sans(text.toUpperCase(), { fontSize, letterSpacing: fontSize / 16, color });

function picture({ emblem }: Card, { accent, swatch }: Palette, size: number): Node[] {
  if (!isEmblem(emblem)) return [];
  const paint = `fill="${swatch}" fill-opacity=".3" stroke="${accent}" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"`;
  const src = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" ${paint}>${pathsOf(emblem)}</svg>`;
  return [{ type: 'image', src, style: { width: size, height: size, flexShrink: 0 } }];
}

function head({ label, book }: Card, { accent, inkSoft }: Palette): Node {
  return box(
    { alignItems: 'center', justifyContent: 'space-between' },
    capitals(label, 27, accent),
    words(book ?? '', { fontSize: 29, color: inkSoft }),
  );
}

function statBlock({ stats }: Card, { accent, inkSoft }: Palette, scale: number): Node {
  const cells = stats.map(({ label, text, ruled }) =>
    box(
      { flexDirection: 'column', maxWidth: '100%' },
      capitals(label, 21 * Math.max(scale, 0.85), inkSoft),
      sans(ruled ? `${text}†` : text, { fontSize: 33 * scale, lineHeight: 1.2 }),
    ),
  );
  return box(
    {
      flexWrap: 'wrap',
      columnGap: 52 * scale,
      rowGap: 14 * scale,
      padding: `${22 * scale}px ${MARGIN}px ${26 * scale}px`,
      borderTop: `3px solid ${accent}`,
      backgroundColor: `${accent}17`,
    },
    ...cells,
  );
}

function foot({ stats }: Card, { accent, paper }: Palette): Node {
  const note = stats.some(({ ruled }) => ruled) ? '† An unofficial ruling applies' : '';
  return box(
    {
      height: 56,
      padding: `0 ${MARGIN}px`,
      alignItems: 'center',
      justifyContent: 'space-between',
      backgroundColor: accent,
    },
    words(site.name, { fontSize: 28, fontWeight: 700, color: paper }),
    sans(note, { fontSize: 22, color: paper }),
  );
}

/** A card with its type at `scale`. It grows past the card's height rather than cut anything off. */
export function layOut(card: Card, scale: number): Node {
  const palette = paletteOf(card.accent);
  const leadSize = card.stats.length > 0 ? 38 : 46;
  return box(
    {
      flexDirection: 'column',
      width: CARD_SIZE.width,
      minHeight: CARD_SIZE.height,
      backgroundColor: palette.paper,
      color: palette.ink,
      fontFamily: `"${SERIF}"`,
    },
    box({ flexDirection: 'column', padding: `${40 * scale}px ${MARGIN}px 0` }, head(card, palette)),
    box(
      {
        flexDirection: 'column',
        flexGrow: 1,
        justifyContent: 'center',
        gap: 12 * scale,
        padding: `4px ${MARGIN}px ${26 * scale}px`,
      },
      box(
        { alignItems: 'center', gap: 22 * scale },
        ...picture(card, palette, Math.round(92 * scale)),
        words(card.title, { fontSize: 84 * scale, fontWeight: 700, lineHeight: 1.1, letterSpacing: -1, flexShrink: 1 }),
      ),
      words(card.lead, { fontSize: leadSize * scale, lineHeight: 1.28 }),
    ),
    ...(card.stats.length > 0 ? [statBlock(card, palette, scale)] : []),
    foot(card, palette),
  );
}
