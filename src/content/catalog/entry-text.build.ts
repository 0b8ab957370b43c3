import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Root } from 'mdast';
import { toString as plainText } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { z } from 'zod';
import { cached } from '../../lib/cached.ts';
import { PURPOSES, TARGETS } from '../../schema/labels.ts';
import { CONTENT_FOLDER, errata, houseEntries, houseRulings, PRINTED_FOLDER } from '../books.build.ts';
import { oneLine } from '../house/typing.build.ts';
import { leadWithHouseValues } from '../markdown/house-values.build.ts';
import { readProse, searchWords } from '../markdown/mdx.build.ts';
import { leadOf, shortLeadOf } from '../markdown/outline.build.ts';
import type { Entry } from './entry.build.ts';
import { printedFilesAt } from './printed.build.ts';

const modeLabels = z.strictObject({ purposes: z.array(z.enum(PURPOSES)), targets: z.array(z.enum(TARGETS)) });

const frontmatter = z.strictObject({
  words: searchWords,
  /** Search matches these phrases, which say what the entry is good for. */
  uses: searchWords,
  purposes: z.array(z.enum(PURPOSES)).default([]),
  /** Whether its target may resist it. Only a spell, an invocation or a talent says. */
  resisted: z.boolean().optional(),
  targets: z.array(z.enum(TARGETS)).default([]),
  /** By the value of the `mode` key, the labels of each mode that has only some of the entry's. */
  modes: z.record(z.string(), modeLabels.partial()).optional(),
});

export interface EntryText extends z.infer<typeof frontmatter> {
  /** The text is a group's, or else our own MDX, or else the printed book's, or else a sentence made from the tables. */
  source: 'house' | 'ours' | 'printed' | 'tables';
  /** The path of the MDX file, relative to `content` or to the printed folder, depending on `source`. */
  file: string;
  lead: string;
  tree: Root;
}

function readText(source: EntryText['source'], folder: string, file: string): EntryText {
  const { tree, matter } = readProse(join(folder, file), frontmatter);
  return { source, file, lead: leadOf(tree.children), tree, ...matter };
}

const houseTexts = new Map(houseEntries.map((entry) => [entry.path, entry]));

function find(entry: Entry): EntryText {
  const theirs = houseTexts.get(entry.path);
  if (theirs) {
    const { tree, labels } = theirs;
    const lead = shortLeadOf(tree.children) || `A house ${entry.kind.singular.toLowerCase()}.`;
    return { source: 'house', file: '', lead, tree, ...labels };
  }
  const ours = `${entry.kind.key}/${entry.id}.mdx`;
  const [printed] = printedFilesAt(entry.path);
  const text = existsSync(join(CONTENT_FOLDER, ours))
    ? readText('ours', CONTENT_FOLDER, ours)
    : printed && !entry.lead
      ? readText('printed', PRINTED_FOLDER, printed)
      : undefined;
  if (text?.lead) return { ...text, lead: leadWithHouseValues(text.lead, entry.path, errata, houseRulings.byId) };
  const tree: Root = { type: 'root', children: [] };
  if (entry.lead) return { source: 'tables', file: '', lead: entry.lead, tree, ...frontmatter.parse({}) };
  throw new Error(`${entry.name} has no text. Write content/${ours}, opening with a sentence on what it does.`);
}

export const textOf: (entry: Entry) => EntryText = cached(find);

/** A group's text on one line, without its markup. */
export function plainTextOf(tree: Root): string {
  const blocks: string[] = [];
  visit(tree, ['paragraph', 'heading', 'tableCell', 'code'], (node) => void blocks.push(plainText(node)));
  return oneLine(blocks.join(' '));
}

/** What a group says about its equipment, by id. An item has no page of its own, so this is plain text for its row. */
export const equipmentNotes: Map<string, string> = new Map(
  houseEntries.filter(({ folder }) => folder === 'equipment').map(({ id, tree }) => [id, plainTextOf(tree)]),
);
