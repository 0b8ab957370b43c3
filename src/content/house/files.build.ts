// Every part of a house reads its files through this module. A reader never throws: it reports each fault to the
// house and leaves the faulty item out, so that one run finds every fault.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { slugOf } from '../../lib/slug.ts';
import { isPrivate } from './private.build.ts';

const HOUSE_LIMITS = { textKilobytes: 500, filesInFolder: 2000, folderDepth: 8 };

export interface HouseFault {
  /** The path within the house, with forward slashes. */
  file: string;
  line?: number;
  /** A sentence that quotes the bad value. */
  problem: string;
  /** A sentence that says what to do. */
  repair: string;
  /** It makes every other fault doubtful, so it is told alone. */
  isSole?: boolean;
}

/** A group's folder, and the faults found in it so far. Without a folder, it has no files. */
export interface House {
  folder: string | undefined;
  faults: HouseFault[];
  /** What is left out or changed, and does not stop the build. */
  warnings: HouseFault[];
  /** The files that are marked as drafts, and the pictures in `public/` that only they use. */
  drafts: Set<string>;
  /** The paths that a reader has looked for and found. */
  found: Set<string>;
  /** The text of each file that has been read, by its path. */
  texts: Map<string, string>;
  /** For each file that was read without its comments, the file's own number of each line that is left. */
  lines: Map<string, number[]>;
  /** The hidden and temporary paths that readers have passed over. */
  withheld: Set<string>;
}

export function openHouse(folder: string | undefined): House {
  const paths = { found: new Set<string>(), withheld: new Set<string>(), drafts: new Set<string>() };
  return { folder, faults: [], warnings: [], texts: new Map(), lines: new Map(), ...paths };
}

/** The house of this build. `--house` sets the variable. */
export const house: House = openHouse(process.env.GUIDEPOST_HOUSE || undefined);

/** Records a fault. It returns undefined, so that a reader can return it in place of a value. */
export function report(house: House, fault: HouseFault): undefined {
  const line = fault.line && house.lines.get(fault.file)?.[fault.line - 1];
  house.faults.push(line ? { ...fault, line } : fault);
}

export const warn = (house: House, warning: HouseFault): undefined =>
  report({ ...house, faults: house.warnings }, warning);

/** One line for each fault, in order of file and line. */
export function describeFaults({ faults }: Pick<House, 'faults'>): string[] {
  const sole = faults.find(({ isSole }) => isSole);
  const sorted = (sole ? [sole] : faults).toSorted(
    (a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0),
  );
  const lines = sorted.map(
    ({ file, line, problem, repair }) => `${file}${line ? `:${line}` : ''}: ${problem} ${repair}`,
  );
  return [...new Set(lines)];
}

/** Why a path may not be read, if links lead it out of the house or to something private. */
function linkProblem(folder: string, file: string): string | undefined {
  const target = relative(realpathSync.native(folder), realpathSync.native(join(folder, file)));
  const names = target.split(sep);
  if (names[0] === '..' || isAbsolute(target)) return 'It is a link that leads outside the house.';
  return isPrivate(names.join('/')) ? 'It is a link to something hidden or temporary.' : undefined;
}

/** Every read of the house goes through here. */
function attempt<Value>(house: House, file: string, read: (path: string) => Value): Value | undefined {
  if (house.folder === undefined) return undefined;
  try {
    const problem = linkProblem(house.folder, file);
    if (problem) return report(house, { file, problem, repair: 'Put a copy in its place, or remove it.' });
    return read(join(house.folder, file));
  } catch (error) {
    const problem = `It cannot be read (${(error as NodeJS.ErrnoException).code}).`;
    return report(house, { file, problem, repair: 'Check what it is and who may read it, or remove it.' });
  }
}

/** The paths of what lies directly in a folder of the house, apart from what is private. */
export function pathsIn(house: House, folder: string): string[] {
  const names = attempt(house, folder, (path) => readdirSync(path)) ?? [];
  const paths = names.sort().map((name) => posix.join(folder, name));
  for (const path of paths.filter(isPrivate)) house.withheld.add(path);
  return paths.filter((path) => !house.withheld.has(path));
}

/**
 * Finds a file or folder by any of its names, whatever the letter case and separators. For example,
 * `findPath(house, 'decks/hit-location.csv')` finds `Decks/Hit Location.CSV`.
 */
export function findPath(house: House, ...wanted: string[]): string | undefined {
  const found = wanted.flatMap((path) => {
    const parent = path.includes('/') ? findPath(house, posix.dirname(path)) : '.';
    const isWanted = (each: string): boolean => slugOf(posix.basename(each)) === slugOf(posix.basename(path));
    return parent === undefined ? [] : pathsIn(house, parent).filter(isWanted);
  });
  const [first, ...others] = new Set(found);
  for (const file of others) report(house, { file, problem: `It has the same job as ${first}.`, repair: 'Keep one.' });
  if (first !== undefined) house.found.add(first);
  return first;
}

/** Every file in a folder, such as `spells`, and in its subfolders. A folder over a limit gives none. */
export function filesIn(house: House, name: string): string[] {
  const { filesInFolder, folderDepth } = HOUSE_LIMITS;
  const folder = findPath(house, name);
  if (folder === undefined) return [];
  const refuse = (problem: string, repair: string): string[] => report(house, { file: folder, problem, repair }) ?? [];
  const files: string[] = [];
  const waiting = pathsIn(house, folder);
  for (const path of waiting) {
    if (path.split('/').length > folderDepth + 1) {
      const repair = 'Move the files up, or remove a link that loops.';
      return refuse(`Its folders lie more than ${folderDepth} deep.`, repair);
    }
    const found = attempt(house, path, (each) => statSync(each));
    if (found?.isDirectory()) waiting.push(...pathsIn(house, path));
    else if (found?.isFile()) files.push(path);
    if (files.length > filesInFolder) return refuse(`It holds more than ${filesInFolder} files.`, 'Remove some.');
  }
  return files.sort();
}

export function isWithinSize(house: House, file: string, kilobytes: number): boolean {
  const size = attempt(house, file, (path) => statSync(path).size);
  if (size === undefined) return false;
  if (size <= kilobytes * 1000) return true;
  const problem = `It is ${Math.ceil(size / 1000)} kB, and the limit is ${kilobytes} kB.`;
  return report(house, { file, problem, repair: 'Make it smaller.' }) ?? false;
}

/** A file's bytes, unless it is over the limit. */
export function readBytes(house: House, file: string, kilobytes = HOUSE_LIMITS.textKilobytes): Buffer | undefined {
  return isWithinSize(house, file, kilobytes) ? attempt(house, file, (path) => readFileSync(path)) : undefined;
}
