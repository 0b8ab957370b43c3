// What Obsidian adds to Markdown: wiki links, highlights, callouts and the queries of its plugins.
import {
  highlightFromMarkdown,
  highlightSyntax,
  type Wikilink,
  wikilinkFromMarkdown,
  wikilinkSyntax,
} from '@quartz-community/remark-obsidian';
import remarkCallout from '@r4ai/remark-callout';
import type { Nodes, PhrasingContent } from 'mdast';
import type { Preset, Processor } from 'unified';

/** A link or an embedded file whose target is not yet known. Its `value` is the text that it shows. */
export interface OpenLink extends Wikilink {
  /** The label of a link that was written in Markdown's own form, and its address. */
  children?: PhrasingContent[];
  url?: string;
}

/** The package's own plugin would also bring Obsidian's comments, tags and mathematics, so only these parts are used. */
function linksAndHighlights(this: Processor): void {
  const { micromarkExtensions = [], fromMarkdownExtensions = [] } = this.data();
  this.data('micromarkExtensions', [...micromarkExtensions, wikilinkSyntax(), highlightSyntax()]);
  this.data('fromMarkdownExtensions', [...fromMarkdownExtensions, wikilinkFromMarkdown(), highlightFromMarkdown()]);
}

const callouts: Parameters<typeof remarkCallout>[0] = {
  // No type is listed, so every callout comes here. In `[!info|right]`, what follows the bar is for a theme.
  callouts: [],
  onUnknownCallout: ({ title = '', ...callout }) => ({
    ...callout,
    title: title.toLowerCase() === callout.type.toLowerCase() ? title.replace(/\|.*/, '') : title,
  }),
  root: ({ isFoldable, defaultFolded }) => ({
    tagName: isFoldable ? 'details' : 'div',
    properties: { className: [isFoldable ? 'fold' : 'note'], open: defaultFolded === false },
  }),
  title: ({ isFoldable }) => ({ tagName: isFoldable ? 'summary' : 'p', properties: { className: ['label'] } }),
  body: () => ({ tagName: 'div', properties: {} }),
};

/** Callouts are drawn as the site's own notes and folds. */
export const obsidian: Preset = { plugins: [linksAndHighlights, [remarkCallout, callouts]] };

/** A link shows its label, or else its note's name without the folders. An embedded file shows no text. */
export function labelOf({
  embedded,
  alias,
  path,
  heading,
}: Pick<Wikilink, 'embedded' | 'alias' | 'path' | 'heading'>): string {
  return embedded ? '' : alias.trim() || nameIn(path) || heading.replace(/^\^.*/, 'this page');
}

/** For text that is shown as typed, such as HTML or a footnote. A label must hide a draft's name there too. */
export function withLinksAsLabels(text: string): string {
  return text.replace(
    /(!?)\[\[([^[\]|#]*?)(?:#([^[\]|]*?))?(?:\\?\|([^[\]]*))?\]\]/g,
    (_, mark, path, heading = '', alias = '') => labelOf({ embedded: mark !== '', path, heading, alias }),
  );
}

/** "Places/Saltmarsh.md" is "Saltmarsh". */
export const nameIn = (path: string): string => path.replace(/^.*\/|\.(?:md|markdown)$/gi, '').trim();

const QUERY_LANGUAGE = /^(?:dataview(?:js)?|datacore\w*|query|tasks|base|leaflet|button|meta-bind[\w-]*)$/i;

/** The plugin that would run this code in Obsidian and show the result in its place, if any would. */
export function pluginOf(node: Nodes): string | undefined {
  if (node.type === 'inlineCode') return /^\$?= *[a-z[(]/.test(node.value) ? 'dataview' : undefined;
  return node.type === 'code' && QUERY_LANGUAGE.test(node.lang ?? '') ? (node.lang ?? '') : undefined;
}
