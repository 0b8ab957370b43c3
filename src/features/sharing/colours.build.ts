import { readFileSync } from 'node:fs';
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

/** Read on first use, by when the build has made the package's root the working directory. */
const rulesIn = cached((name: string): Rule[] =>
  parse(readFileSync(`src/ui/styles/${name}.css`, 'utf8')).nodes.filter((node) => node.type === 'rule'),
);

/** The first colour of a property's last value under these selectors. In `light-dark()` that is the light theme's. */
function colourOf(property: string, selectors: string[]): string | undefined {
  return ['tokens', 'accents']
    .flatMap(rulesIn)
    .filter((rule) => rule.selectors.some((selector) => selectors.includes(selector)))
    .flatMap(({ nodes }) => nodes.filter((node) => node.type === 'decl'))
    .findLast(({ prop }) => prop === property)
    ?.value.match(/#[\da-f]+/)?.[0]
    .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
}

/** The light theme's colours as six-digit hex, read from the stylesheets so that they are written once. */
export function paletteOf(accent?: string): Palette {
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
    accent: colour,
    swatch: colourOf('--swatch', selectors) ?? colour,
  };
}
