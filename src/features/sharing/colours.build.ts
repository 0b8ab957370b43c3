import { readFileSync } from 'node:fs';
import { parse, type Rule } from 'postcss';
import { site } from '../../content/house/site.build.ts';

export interface Palette {
  paper: string;
  ink: string;
  inkSoft: string;
  rule: string;
  accent: string;
  /** The colour itself, where the accent is a darker one that reads as text. */
  swatch: string;
}

let rules: Rule[] | undefined;

/** Read on first use, by when the build has made the package's root the working directory. */
function readRules(): Rule[] {
  return ['tokens', 'accents']
    .flatMap((name) => parse(readFileSync(`src/ui/styles/${name}.css`, 'utf8')).nodes)
    .filter((node) => node.type === 'rule');
}

/** The first colour of a property's last value under these selectors. In `light-dark()` that is the light theme's. */
function colourOf(property: string, selectors: string[]): string | undefined {
  rules ??= readRules();
  return rules
    .filter((rule) => rule.selectors.some((selector) => selectors.includes(selector)))
    .flatMap(({ nodes }) => nodes.filter((node) => node.type === 'decl'))
    .findLast(({ prop }) => prop === property)
    ?.value.match(/#[\da-f]+/)?.[0]
    .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
}

/** The light theme's colours as six-digit hex, read from the stylesheets so that they are written once. */
function readPalette(accent: string | undefined): Palette {
  const selectors = [':root', `[data-accent="${accent}"]`];
  const required = (property: string): string => {
    const found = colourOf(property, selectors);
    if (!found) throw new Error(`src/ui/styles/tokens.css gives ${property} no hex colour, which chat cards need.`);
    return found;
  };
  const colour = colourOf('--accent', selectors.slice(1)) ?? site.accent?.light ?? required('--accent');
  return {
    paper: required('--paper'),
    ink: required('--ink'),
    inkSoft: required('--ink-soft'),
    rule: required('--rule'),
    accent: colour,
    swatch: colourOf('--swatch', selectors) ?? colour,
  };
}

const palettes = new Map<string | undefined, Palette>();

export function paletteOf(accent?: string): Palette {
  const palette = palettes.get(accent) ?? readPalette(accent);
  palettes.set(accent, palette);
  return palette;
}
