import { expect, test } from 'vitest';
import { hitsFor } from './index.ts';

const first = (query: string, readersBook?: string) => hitsFor(query, { readersBook })[0];

test.each([
  ['TGN', '/supplement/rules/glossary/#toughness-tgn'],
  ['pow', '/supplement/rules/glossary/#power-pow'],
  ['casters', '/supplement/casters/'],
  ['magic supplement', '/supplement/'],
  ['supplement cheat sheet', '/supplement/rules/quick-reference/'],
])('“%s” finds %s', (query, path) => {
  expect(first(query, 'supplement').path).toBe(path);
});

test.each(['Ward', 'detect magic', 'fear', 'spells', 'STR', 'quick reference', 'glossary'])(
  '“%s” is first found in the book that the reader is in, and in the other too',
  (query) => {
    for (const book of ['guide', 'supplement']) {
      expect(first(query, book).book).toBe(book);
      expect(hitsFor(query, { readersBook: book }).length).toBe(hitsFor(query).length);
    }
  },
);

test('the reader’s book does not outrank a name that only the other has', () => {
  expect(first('fire', 'supplement').path).toBe('/guide/spells/fire/');
});
