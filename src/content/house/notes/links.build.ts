// Turns each wiki link in a house's text into a link, a picture or plain text, once all the site's pages are known.
// Whatever draws that text, or follows its links, imports this module.
import { unescape as decoded } from 'node:querystring';
import type { PhrasingContent, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { slugOf } from '../../../lib/slug.ts';
import { guide, housePages } from '../../books.build.ts';
import { chapters } from '../../catalog/chapters.build.ts';
import { entries, KINDS } from '../../catalog/kinds.build.ts';
import { quote } from '../../cells/patterns.build.ts';
import { isCalculator, pathAt, sitePaths } from '../entries/links.build.ts';
import { isSitePath } from '../entries/markdown.build.ts';
import { house, warn } from '../files.build.ts';
import { isPicture, type PublicFile, publicFiles } from '../public.build.ts';
import { showsPath } from '../site.build.ts';
import { nameIn, type OpenLink } from './obsidian.build.ts';
import { filesToPublish, loosePictures } from './pictures.build.ts';
import { homeNote, notes } from './read.build.ts';
import { type Target, targetFinder } from './targets.build.ts';

interface Source {
  file: string;
  path: string;
  tree: Root;
}

/** The book's "Sword, Broad" is also "Broad Sword" and "BroadSword". */
const spellingsOf = (name: string): string[] => [
  name,
  ...['$2 $1', '$2$1'].map((order) => name.replace(/^(.+), (.+)$/, order)),
];

/** An entry or chapter goes by its name, after as much of its list's address as tells it from another. */
const listed = (path: string, names: string[]): Target => ({
  path,
  names: [...new Set(names.flatMap(spellingsOf))].map((name) => path.slice(1).replace(/[^/]+\/?$/, () => name)),
});

const texts = [...notes, ...(homeNote ? [homeNote] : []), ...housePages].filter(({ path }) => showsPath(path));
const pictures = loosePictures(house);

/** Files come first, as they do in Obsidian, and the handbook's entries come before the supplement's. */
function allTargets(): Target[] {
  const files: Target[] = [
    ...texts.map(({ file, path }) => ({ names: [file], path })),
    ...[...house.drafts].map((file) => ({ names: [file] })),
    ...pictures,
  ];
  const depthOf = ({ names: [file = ''] }: Target): number => file.split('/').length;
  return [
    ...files.sort((a, b) => depthOf(a) - depthOf(b)),
    ...publicFiles.map(({ file, target }) => ({ names: [file], path: `/${target}` })),
    ...texts.map(({ name = '', aliases, path }) => ({ names: [name, ...aliases], path })),
    ...entries.map(({ path, name, id, aliases }) => listed(path, [name, id, ...aliases])),
    ...guide.prices.map(({ id, name }) => listed(`/guide/equipment/#${id}`, [name, id])),
    ...[...chapters, ...KINDS].map(({ path, title }) => listed(path, [title])),
  ].filter(({ path = '/' }) => showsPath(path));
}

/** Settles the links of every text, and returns the addresses that they lead to. */
function settleLinks(): Set<string> {
  const find = targetFinder(allTargets());
  const known = new Set(sitePaths(housePages));

  function targetOf({ url, path, heading }: OpenLink, from: Source): Target | undefined {
    const exact = url && isSitePath(url) && pathAt(url, from.path);
    if (exact && (known.has(exact) || isCalculator(exact))) return { names: [], path: url };
    const target = path ? find(path, from.file) : { names: [], path: from.path };
    const anchored = `${target?.path}#${slugOf(heading.replace(/.*#/, ''))}`;
    return known.has(anchored) ? { names: [], path: anchored } : target;
  }

  function settled(link: OpenLink, from: Source): PhrasingContent[] {
    const target = targetOf(link, from);
    const children = link.children ?? [{ type: 'text', value: link.value || nameIn(link.path) || link.heading }];
    if (!target?.path) {
      const isLeftOut = link.embedded && (target !== undefined || isPicture(link.path));
      const problem = `${quote(link.url ?? link.path)} is ${target ? 'a draft' : 'not on the site'}, so`;
      warn(house, {
        file: from.file,
        line: link.position?.start.line ?? 1,
        problem: `${problem} ${isLeftOut ? 'it is left out' : 'the link is plain text'}.`,
        repair: target ? 'Check that the words around it give nothing away.' : 'Add it, or correct its name.',
      });
      return isLeftOut ? [] : children;
    }
    const url = link.url === target.path ? target.path : encodeURI(target.path);
    if (!link.embedded || !isPicture(target.path)) return [{ type: 'link', url, children }];
    const [, alt, width] = /^(.*?)(?:(?:^|\|) *(\d+)(?:x\d+)?)?$/s.exec(link.alias.trim()) ?? [];
    const hProperties = { loading: 'lazy', width };
    return [{ type: 'image', url, alt: alt || nameIn(link.path).replace(/\.\w+$/, ''), data: { hProperties } }];
  }

  const used = new Set<string>();
  for (const text of texts) {
    visit(text.tree, (node, position = 0, parent) => {
      if (node.type === 'link' || node.type === 'image') used.add(decoded(node.url.replace(/[?#].*/, '')));
      if (node.type !== 'wikilink') return undefined;
      parent?.children.splice(position, 1, ...settled(node, text));
      return position;
    });
  }
  return used;
}

const used = texts.length > 0 ? settleLinks() : new Set<string>();

/** Every file of the house that is copied into the site. */
export const publishedFiles: PublicFile[] = filesToPublish(house, publicFiles, pictures, used);
