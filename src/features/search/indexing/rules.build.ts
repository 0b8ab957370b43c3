import { supplement } from '../../../content/books.build.ts';
import { type Chapter, chapters, type Section, supplementTerms } from '../../../content/catalog/chapters.build.ts';
import { leadOf, outlineOf } from '../../../content/markdown/outline.build.ts';
import type { Draft } from './document.build.ts';
import { PRIORITY, proseOf } from './document.build.ts';

/** Chapters of ours that retell rules which other chapters hold. */
const SUMMARIES = new Set(['first-game', 'quick-reference', 'races']);
const keywordPaths = new Set(supplement.keywords.map(({ id }) => `/supplement/rules/keywords/#${id}`));

type Shared = Pick<Draft, 'book' | 'kind' | 'label'>;

/** A keyword is a hit in its own right. Any other subheading is a way into its section, found by name alone. */
function subheadingDocuments(chapter: Chapter, section: Section, shared: Shared): Draft[] {
  const starts = section.subheadings.map(({ node }) => section.body.indexOf(node));
  return section.subheadings.map(({ id, title }, position) => {
    const body = section.body.slice((starts[position] ?? 0) + 1, starts[position + 1]);
    const [path, lead] = [`${chapter.path}#${id}`, leadOf(body)];
    const own = { ...shared, name: title, path, detail: ['', lead || section.lead] as Draft['detail'] };
    if (keywordPaths.has(path)) {
      const passages = { phrase: [`${title} keyword`], lead: [lead], ...proseOf(body) };
      return { ...own, label: 'Spell keyword', priority: PRIORITY.keyword, passages };
    }
    return { ...own, priority: PRIORITY.subheading, within: { title: section.title, path: section.path } };
  });
}

/** The handbook has many of these words too, with rules behind them, so a term is not found by its text. */
function termDocument(term: (typeof supplementTerms)[number], { lead }: Section): Draft {
  const passages = { name: term.code ? [term.code] : [] };
  const priority = PRIORITY.supplementTerm;
  return {
    ...term,
    book: 'supplement',
    kind: 'Glossary',
    label: 'Glossary term',
    priority,
    detail: ['', lead],
    passages,
  };
}

function chapterDocuments(chapter: Chapter): Draft[] {
  const shared: Shared = { book: chapter.book, kind: 'Rules', label: `Rule: ${chapter.title}` };
  const isSummary = SUMMARIES.has(chapter.id);
  const namesake = chapter.sections.find(({ title }) => title === chapter.title);
  const sections = chapter.sections.flatMap((section): Draft[] => {
    const term = supplementTerms.find(({ path }) => path === section.path);
    if (term) return [termDocument(term, section)];
    const { title, path, lead, words, uses, body } = section;
    const isSummaryOrExample = isSummary || title.startsWith('Example');
    // Keywords are hits of their own, so their section does not hold their text.
    const subheadings = section.subheadings.filter(({ id }) => !keywordPaths.has(`${chapter.path}#${id}`));
    const firstKeyword = section.subheadings.find((heading) => !subheadings.includes(heading));
    const phrase = [...words, ...(section === namesake ? chapter.words : [])];
    const use = [...uses, ...subheadings.map((heading) => heading.title)];
    const prose = proseOf(firstKeyword ? body.slice(0, body.indexOf(firstKeyword.node)) : body);
    const priority = isSummaryOrExample ? PRIORITY.summary : PRIORITY.section;
    return [
      { ...shared, name: title, path, priority, detail: ['', lead], passages: { phrase, use, lead: [lead], ...prose } },
      ...subheadingDocuments(chapter, section, shared),
    ];
  });
  if (namesake) return sections;
  const whole: Draft = {
    ...shared,
    label: 'Chapter',
    name: chapter.title,
    path: chapter.path,
    priority: PRIORITY.chapter,
    detail: ['', chapter.lead],
    passages: { phrase: chapter.words, lead: [chapter.lead], ...proseOf(outlineOf(chapter.tree)[0]?.body ?? []) },
  };
  return [whole, ...sections];
}

export const ruleDocuments: Draft[] = chapters.flatMap(chapterDocuments);
