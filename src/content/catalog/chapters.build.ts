import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Root } from 'mdast';
import { z } from 'zod';
import { withBadge } from '../../schema/house.ts';
import { BOOK_IDS, type BookId } from '../../schema/index.ts';
import { CONTENT_FOLDER, freeAddress, houseEntries } from '../books.build.ts';
import type { HouseEntry } from '../house/entries/read.build.ts';
import { readProse, searchWords } from '../markdown/mdx.build.ts';
import { leadOf, type OutlineSection, outlineOf, shortLeadOf } from '../markdown/outline.build.ts';

export interface Section extends Omit<OutlineSection, 'heading'> {
  id: string;
  title: string;
  path: string;
  lead: string;
  words: string[];
  /** Search matches these phrases, which say what questions the section answers. */
  uses: string[];
}

export interface Chapter {
  book: BookId;
  id: string;
  /** The book's name for it. */
  title: string;
  /** What its page and the contents call it. This differs where the title is also a list's, or says too little. */
  heading: string;
  order: number;
  path: string;
  /** The path of the MDX file, relative to `content`. */
  file: string;
  lead: string;
  words: string[];
  tree: Root;
  sections: Section[];
  /** A group's rule page. It has no MDX file. */
  house?: true;
}

const frontmatter = z.strictObject({
  title: z.string(),
  heading: z.string().optional(),
  order: z.number(),
  words: searchWords,
  sections: z.record(z.string(), searchWords).default({}),
  uses: z.record(z.string(), searchWords).default({}),
});

function chapterOf(
  { book, id, path, tree }: Pick<Chapter, 'book' | 'id' | 'path' | 'tree'>,
  matter: z.infer<typeof frontmatter>,
): Omit<Chapter, 'file'> {
  const outline = outlineOf(tree);
  const sections = outline.flatMap(({ heading, subheadings, body }) => {
    if (!heading) return [];
    const { id, title } = heading;
    const terms = { words: matter.sections[id] ?? [], uses: matter.uses[id] ?? [] };
    return { id, title, path: `${path}#${id}`, lead: leadOf(body), ...terms, subheadings, body };
  });
  const { title, heading = title, order, words } = matter;
  return { book, id, title, heading, order, path, lead: leadOf(outline[0]?.body ?? []), words, tree, sections };
}

function readChapter(book: BookId, name: string): Chapter {
  const file = `${book}/rules/${name}`;
  const { tree, matter } = readProse(join(CONTENT_FOLDER, file), frontmatter);
  const id = name.replace(/\.mdx$/, '');
  return { ...chapterOf({ book, id, path: freeAddress(`/${book}/rules/${id}/`), tree }, matter), file };
}

function houseChapter({ book, id, path, name, tree, labels }: HouseEntry): Chapter {
  const words = [...labels.words, ...labels.uses];
  const matter = { title: withBadge(name), order: Number.MAX_SAFE_INTEGER, words, sections: {}, uses: {} };
  const lead = shortLeadOf(tree.children) || 'A house rule.';
  return { ...chapterOf({ book, id, path, tree }, matter), lead, file: '', house: true };
}

const rulePages = houseEntries.filter(({ folder }) => folder === 'rules');

/** Our rule chapters, in reading order. Each book's are followed by a group's rule pages. */
export const chapters: Chapter[] = BOOK_IDS.flatMap((book) =>
  readdirSync(join(CONTENT_FOLDER, book, 'rules'))
    .filter((name) => name.endsWith('.mdx'))
    .map((name) => readChapter(book, name))
    .concat(rulePages.filter((page) => page.book === book).map(houseChapter))
    .sort((a, b) => a.order - b.order || a.title.localeCompare(b.title, 'en')),
);

export function chaptersOf(book: BookId): Chapter[] {
  return chapters.filter((chapter) => chapter.book === book);
}

const glossary = chaptersOf('supplement').find(({ id, house }) => id === 'glossary' && !house);

/** The terms of the supplement's glossary, whose headings read "Toughness (TGN)". One with no short form has no code. */
export const supplementTerms: { name: string; code: string; path: string }[] = (glossary?.sections ?? []).map(
  ({ title, path }) => {
    const [, name = title, code = ''] = /^(.+) \((\w+)\)$/.exec(title) ?? [];
    return { name, code, path };
  },
);
