import { globSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { CONTENT_FOLDER } from '../../src/content/books.build.ts';
import { chapters } from '../../src/content/catalog/chapters.build.ts';
import { textOf } from '../../src/content/catalog/entry-text.build.ts';
import { entries } from '../../src/content/catalog/kinds.build.ts';
import { erratumOf } from '../../src/content/catalog/rulings.build.ts';
import { passages, usesOf } from './support/passages.ts';

const LONGEST_LEAD = 160;
const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

test('every entry leads with one short sentence', () => {
  const faulty = entries
    .map((entry) => ({ path: entry.path, lead: textOf(entry).lead }))
    .filter(({ lead }) => lead.length > LONGEST_LEAD || !lead.endsWith('.') || [...sentences.segment(lead)].length > 1);
  expect(faulty).toEqual([]);
});

test('every MDX file is the text of an entry or a chapter', () => {
  const used = [...entries.map(textOf), ...chapters].flatMap(({ file }) => file || []);
  const files = globSync('**/*.mdx', { cwd: CONTENT_FOLDER }).map((file) => file.replaceAll(sep, '/'));
  expect(files.sort()).toEqual(used.sort());
});

test('a chapter gives search words only for sections that it has', () => {
  const strays = chapters.flatMap(({ path, tree, sections }) =>
    ['sections', 'uses']
      .flatMap((field) => Object.keys(parseYaml(tree.children[0].value)[field] ?? {}))
      .filter((key) => !sections.some(({ id }) => id === key))
      .map((key) => `${path}#${key}`),
  );
  expect(strays).toEqual([]);
});

test('every erratum marker stands in a place that its erratum lists', () => {
  const markers = [...passages.values()].flatMap(({ paths, body }) =>
    usesOf('Erratum', body).map(({ id }) => ({ id, paths })),
  );
  const unlisted = markers.filter(({ id, paths }) => !erratumOf(id).at.some((place) => paths.includes(place)));
  expect(markers).not.toEqual([]);
  expect(unlisted.map(({ id, paths }) => `${id} at ${paths[0]}`)).toEqual([]);
});
