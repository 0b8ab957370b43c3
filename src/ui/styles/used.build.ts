// A page carries only the drawings, colours and less common styles that its content uses, each once.
import { parse } from 'postcss';
import { site } from '../../content/house/site.build.ts';
import { isEmblem, pathsOf } from '../emblems/drawings.ts';
import accents from './accents.css?inline';
import rareText from './rare-text.css?inline';
import tableFrame from './table-frame.css?inline';

const namesIn = (text: string, pattern: RegExp): string[] => [
  ...new Set(Array.from(text.matchAll(pattern), ([, name = '']) => name)),
];

/** The hidden drawings that the `<Emblem>`s in some HTML point at. */
export function drawingsFor(html: string): string {
  const drawings = namesIn(html, /<use href="#emblem-(\w+)"/g)
    .filter(isEmblem)
    .map((name) => `<svg id="emblem-${name}" viewBox="0 0 24 24">${pathsOf(name)}</svg>`);
  return drawings.length > 0 ? `<svg hidden>${drawings.join('')}</svg>` : '';
}

const accentsIn = (text: string): string[] => namesIn(text, /data-accent="?(\w+)/g);
const ACCENT_RULES = parse(accents).nodes.flatMap((node) =>
  node.type === 'rule' ? { names: accentsIn(node.selector), css: String(node) } : [],
);

/** Each sheet, with a pattern for the HTML that needs it. */
const SHEETS: [RegExp, string][] = [
  [/class="(?:table-scroll|figure)"/, tableFrame],
  [/<(?:img|mark|pre|blockquote)\b|class="note missing/, rareText],
];

/** The style rules for some HTML and each `data-accent` in it, for the page's own accent and for a house's. */
export function stylesFor(html: string, own: string | undefined): string {
  const used = [own, ...accentsIn(html)];
  const rules = ACCENT_RULES.filter(({ names }) => names.some((name) => used.includes(name))).map(({ css }) => css);
  const house = Object.entries(site.accent ?? {}).map(([shade, colour]) => `:root{--house-${shade}:${colour}}`);
  const sheets = SHEETS.flatMap(([pattern, css]) => (pattern.test(html) ? css : []));
  return [...sheets, ...rules, ...house].join('');
}
