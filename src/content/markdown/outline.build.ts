import type { Heading, Root, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { slugOf } from '../../lib/slug.ts';
import { component } from './mdx.build.ts';

export interface OutlineHeading {
  id: string;
  title: string;
  node: Heading;
}

/** The text under one `##` heading, or with no heading the text that opens the document. */
export interface OutlineSection {
  heading: OutlineHeading | null;
  subheadings: OutlineHeading[];
  body: RootContent[];
}

/** Splits a document at its `##` headings. A subheading whose slug is taken gets its section's id in front. */
export function outlineOf(tree: Root): OutlineSection[] {
  const isSection = (node: RootContent): boolean => node.type === 'heading' && node.depth === 2;
  const taken = new Set(tree.children.filter(isSection).map((node) => slugOf(textOf(node))));
  let current: OutlineSection = { heading: null, subheadings: [], body: [] };
  const sections = [current];

  for (const node of tree.children) {
    if (node.type === 'yaml') continue;
    if (node.type === 'heading') {
      const title = textOf(node);
      // A house's note brings its own ids.
      const own = node.data?.hProperties?.id as string | undefined;
      const slug = own ?? slugOf(title);
      if (isSection(node)) {
        current = { heading: { id: slug, title, node }, subheadings: [], body: [] };
        sections.push(current);
        continue;
      }
      const id = !own && taken.has(slug) ? slugOf(`${current.heading?.id ?? 'about'} ${slug}`) : slug;
      taken.add(id);
      current.subheadings.push({ id, title, node });
    }
    current.body.push(node);
  }
  return sections;
}

/** The first paragraph, as plain text. */
export function leadOf(body: RootContent[]): string {
  return textOf(body.find((node) => node.type === 'paragraph'))
    .replace(/\s+/g, ' ')
    .trim();
}

const LONGEST_LEAD = 160;

/** The lead of a text whose first paragraph may be long: its first sentence, or else as many words as fit. */
export function shortLeadOf(body: RootContent[]): string {
  const lead = leadOf(body);
  if (lead.length <= LONGEST_LEAD) return lead;
  const start = lead.slice(0, LONGEST_LEAD);
  return /^.{20,}?[.?!](?= )/.exec(start)?.[0] ?? `${start.replace(/ \S*$/, '')}…`;
}

function linkToItself({ id, node }: OutlineHeading): void {
  node.data = { hProperties: { id } };
  node.children = [
    { type: 'link', url: `#${id}`, data: { hProperties: { class: 'anchor' } }, children: node.children },
  ];
}

/** Makes every heading a link to itself. In a chapter, also wraps each section in `<Section path>`. */
export function markSections(tree: Root, chapterPath: string | undefined): void {
  tree.children = outlineOf(tree).flatMap(({ heading, subheadings, body }) => {
    for (const each of heading ? [heading, ...subheadings] : subheadings) linkToItself(each);
    const nodes = heading ? [heading.node, ...body] : body;
    if (!chapterPath) return nodes;
    const path = heading ? `${chapterPath}#${heading.id}` : chapterPath;
    return component('mdxJsxFlowElement', 'Section', { path }, nodes);
  });
}
