import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { markdownToMdast } from 'satteri';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { helpPages } from '../../src/content/help.build.ts';
import { hitsFor } from '../features/search/index.ts';

function linksIn(file) {
  const files = [];
  visit(markdownToMdast(readFileSync(file, 'utf8')), 'link', ({ url }) => {
    if (!URL.canParse(url) && !url.startsWith('#')) files.push(join(dirname(file), url.split('#')[0]));
  });
  return files;
}

test('the README lists every page of the manual, and every link in the manual leads to a file', () => {
  const pages = globSync('docs/*.md');
  expect(linksIn('README.md')).toEqual(expect.arrayContaining(pages));
  const links = [...pages, 'README.md', 'CONTRIBUTING.md', 'CHANGELOG.md'].flatMap(linksIn);
  expect(links.filter((file) => !existsSync(file))).toEqual([]);
});

test('a help page links only to other help pages, and opens with a sentence that fits in a search hit', () => {
  const files = helpPages.map(({ id }) => join('docs', `${id}.md`));
  expect(files.flatMap(linksIn).filter((file) => !files.includes(file))).toEqual([]);
  expect(helpPages.filter(({ lead }) => !lead.endsWith('.'))).toEqual([]);
});

test.each([
  ['help', '/help/'],
  ['help party tracker', '/help/party/'],
  ['party tracker', '/tools/party/'],
  ['backups', '/backup/'],
  ['offline', '/offline/'],
  ['deploying', '/help/deploying/'],
])('a search for “%s” finds %s first', (query, path) => {
  expect(hitsFor(query)[0].path).toBe(path);
});
