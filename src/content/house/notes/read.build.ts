// Reads a house's notes: the pages in `pages/`, and `home.md`. A note needs no header, and is no rule.
import { hash } from 'node:crypto';
import type { Root, RootContent } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { toString as plainText } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { slugOf } from '../../../lib/slug.ts';
import { freeAddress } from '../../books.build.ts';
import { shortLeadOf } from '../../markdown/outline.build.ts';
import { parseText, withoutTitle } from '../entries/markdown.build.ts';
import { FRAME_IDS } from '../entries/names.build.ts';
import { type FileParts, parseHeader, readParts } from '../entries/parts.build.ts';
import { filesIn, findPath, type House, house, warn } from '../files.build.ts';
import { isPicture } from '../public.build.ts';
import { site } from '../site.build.ts';
import { oneLine } from '../typing.build.ts';
import { nameIn } from './obsidian.build.ts';

export interface Note {
  file: string;
  name: string;
  aliases: string[];
  /** The folders that lead to it from `pages/`. */
  folders: string[];
  path: string;
  lead: string;
  tree: Root;
}

export const NOTES_PATH = freeAddress('/pages/');
const KEYS = ['name', 'title', 'aliases', 'alias'];
const LONGEST_SLUG = 80;

/** Excalidraw keeps a drawing as data in a Markdown file, and marks it by its name or in its header. */
const isNote = (file: string): boolean => /(?<!\.excalidraw)\.(?:md|markdown)$/i.test(file);
const isDrawing = ({ lines, end }: FileParts): boolean =>
  lines.some((line, at) => at < end && line.startsWith('excalidraw-plugin:'));

function leaveOut(house: House, file: string): undefined {
  const problem = 'It is left out, as it is no note or picture.';
  return warn(house, { file, problem, repair: 'To publish it, use public/.' });
}

/** A paragraph that is empty, or only tags such as `#npc #town/docks`, says nothing of its page. */
const hasProse = (node: RootContent): boolean => /(?:^|\s)[^#\s]/.test(plainText(node));

/** Takes the slug of a name, with a number after it if it is taken. */
function claimSlug(name: string, taken: Set<string>): string {
  const first = slugOf(name).slice(0, LONGEST_SLUG) || hash('sha256', name).slice(0, 8);
  let slug = first;
  for (let number = 2; taken.has(slug); number++) slug = `${first}-${number}`;
  taken.add(slug);
  return slug;
}

/** Gives each heading an anchor of its own, since notes often repeat one. */
function anchorHeadings(tree: Root): void {
  const taken = new Set(FRAME_IDS);
  visit(tree, 'heading', (node) => {
    node.data = { hProperties: { id: claimSlug(plainText(node), taken) } };
  });
}

function readNote(house: House, file: string, givenName?: string): Omit<Note, 'path'> | undefined {
  const parts = readParts(house, file);
  if (parts && isDrawing(parts)) return leaveOut(house, file);
  const yaml = parts && (parts.end < 0 ? { value: {} } : parseHeader(house, file, parts, (key) => KEYS.includes(key)));
  if (!parts || !yaml) return undefined;
  const fields = new Map(Object.entries(yaml.value ?? {}).map(([key, value]) => [slugOf(key), value]));
  const textsIn = (value: unknown): string[] =>
    [value].flat(3).flatMap((each) => (typeof each === 'string' && oneLine(each)) || []);
  const listed = fields.get('aliases') ?? fields.get('alias');

  const { tree: whole } = parseText(house, file, parts.lines.slice(parts.end + 1).join('\n'), parts.end + 2, true);
  const [first] = whole.children;
  // "## Description" opens many notes, and names none of them.
  const heading = first?.type === 'heading' && first.data?.isTitle ? plainText(first) : '';
  const [name = ''] = textsIn([givenName, fields.get('name'), fields.get('title'), heading, nameIn(file)]);
  const tree = withoutTitle(whole, name);
  // Obsidian hides the id that ends a block.
  findAndReplace(tree, [/(?:^| )\^[a-z\d-]+$/gim, '']);
  return {
    file,
    name,
    aliases: textsIn(typeof listed === 'string' ? listed.split(',') : listed),
    folders: file.normalize().split('/').slice(1, -1),
    lead: shortLeadOf(tree.children.filter(hasProse)),
    tree,
  };
}

export function readNotes(house: House): { pages: Note[]; home: Note | undefined } {
  const files = filesIn(house, 'pages').filter((file) => !isPicture(file));
  for (const file of files.filter((each) => !isNote(each))) leaveOut(house, file);
  const read = files.filter(isNote).flatMap((file) => readNote(house, file) ?? []);
  const taken = new Set<string>();
  // Of two pages with one name, the one in fewer folders has the plain address.
  const pages = read
    .toSorted((a, b) => a.folders.length - b.folders.length)
    .map((note) => {
      const isRepeat = taken.has(slugOf(note.name));
      const path = `${NOTES_PATH}${claimSlug(isRepeat ? `${note.folders.at(-1) ?? ''} ${note.name}` : note.name, taken)}/`;
      const problem = `Another page has the name "${note.name}", so this one is at ${path}.`;
      if (isRepeat) warn(house, { file: note.file, problem, repair: 'Rename one to keep its address fixed.' });
      anchorHeadings(note.tree);
      return { ...note, path };
    });
  const homeFile = findPath(house, 'home.md');
  const home = homeFile === undefined ? undefined : readNote(house, homeFile, site.name);
  const { compare } = new Intl.Collator('en', { numeric: true });
  pages.sort((a, b) => compare(a.folders.join('/'), b.folders.join('/')) || compare(a.name, b.name));
  return { pages, home: home && { ...home, path: '/' } };
}

/** The pages, in order of folder and name, and the text for the home page. */
export const { pages: notes, home: homeNote } = readNotes(house);
