import type { GuideRow } from '../../../schema/index.ts';
import type { KindDefinition } from '../entry.build.ts';

export const glossary: KindDefinition<GuideRow<'glossary'>> = {
  book: 'guide',
  id: 'glossary',
  title: 'Glossary',
  singular: 'Term',
  emblem: 'term',
  summary: 'The terms of the game, each with a link to its rule.',
  chapter: '/guide/rules/introduction/',
  onePage: true,
  columns: [],
  facets: {},
  describe: ({ abbreviation }) => ({ label: 'Glossary term', stats: [], brief: abbreviation ?? '' }),
};
