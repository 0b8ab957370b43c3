// Finds what a wiki link names. As in Obsidian, it gives the end of a path, in any letter case.
import { posix } from 'node:path';

export interface Target {
  /** The paths that it goes by, such as `pages/Places/Saltmarsh.md` or `guide/spells/Fire`. */
  names: string[];
  /** Its address on the site. A draft has none. */
  path?: string;
  /** Its file, if it is a picture. */
  picture?: string;
}

const folded = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[\s_‐-―-]+/g, ' ')
    .trim();

const keyOf = (path: string): string => `/${path.split('/').map(folded).join('/')}`.replace(/\.(?:md|markdown)$/, '');

/**
 * Makes a function that finds the target of a link in the file `from`. One beside that file comes first, and then the
 * first of `targets` whose path ends as the link does.
 */
export function targetFinder(targets: Target[]): (link: string, from: string) => Target | undefined {
  const named = targets.flatMap((target) => target.names.map((name) => ({ key: keyOf(name), target })));
  const byName = Map.groupBy(named, ({ key }) => posix.basename(key));
  return (link, from) => {
    const beside = keyOf(posix.join(posix.dirname(from), link));
    const ending = keyOf(link.replace(/^(?:\.{0,2}\/)+/, ''));
    const namesakes = byName.get(posix.basename(ending)) ?? [];
    return (namesakes.find(({ key }) => key === beside) ?? namesakes.find(({ key }) => key.endsWith(ending)))?.target;
  };
}
