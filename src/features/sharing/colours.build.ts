import { readFileSync } from 'node:fs';
import { colord } from 'colord';
import { parse, type Rule } from 'postcss';
import { site } from '../../content/house/site.build.ts';
import { cached } from '../../lib/cached.ts';

export interface Palette {
  paper: string;
  ink: string;
  inkSoft: string;
  accent: string;
  /** The colour itself, where the accent is a darker one that reads as text. */
  swatch: string;
}

/**
 * A stylesheet's colours, by selector and property. Of the two in `light-dark()`, the first is the light theme's. The
 * sheet is read on first use, by when the build has made the package's root the working directory.
 */
const coloursIn = cached((sheet: string): Map<string, string> => {
  const colours = new Map<string, string>();
  parse(readFileSync(`src/ui/styles/${sheet}.css`, 'utf8')).walkDecls(({ parent, prop, value }) => {
    const [hex] = value.match(/#[\da-f]+/) ?? [];
    if (hex) colours.set(`${(parent as Rule).selector} ${prop}`, colord(hex).toHex());
  });
  return colours;
});

function token(property: string): string {
  const colour = coloursIn('tokens').get(`:root ${property}`);
  if (!colour) throw new Error(`src/ui/styles/tokens.css gives ${property} no hex colour, which chat cards need.`);
  return colour;
}

/** The light theme's colours as six-digit hex, read from the stylesheets so that they are written once. */
export function paletteOf(name?: string): Palette {
  const own = (property: string): string | undefined => coloursIn('accents').get(`[data-accent="${name}"] ${property}`);
  const accent = own('--accent') ?? site.accent?.light ?? token('--accent');
  const swatch = own('--swatch') ?? accent;
  return { paper: token('--paper'), ink: token('--ink'), inkSoft: token('--ink-soft'), accent, swatch };
}
