import { chaptersOf } from './chapters.build.ts';

const glossary = chaptersOf('supplement').find(({ id, house }) => id === 'glossary' && !house);

/** The terms of the supplement's glossary, whose headings read "Toughness (TGN)". One with no short form has no code. */
export const supplementTerms: { name: string; code: string; path: string }[] = (glossary?.sections ?? []).map(
  ({ title, path }) => {
    const [, name = title, code = ''] = /^(.+) \((\w+)\)$/.exec(title) ?? [];
    return { name, code, path };
  },
);
