import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findPath, openHouse } from '../../src/content/house/files.build.ts';
import { pathsIn } from '../build/marker.ts';
import { UserError } from '../user-error.ts';

/** The example house, and the starter decks that the plain site also offers. */
const SOURCES = [join(import.meta.dirname, 'example'), join(import.meta.dirname, '../../content/starter')];

/** Writes the example house. A part that the folder already has, such as `spells`, is left exactly as it is. */
export function writeExample(folder: string): { written: string[]; kept: string[] } {
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new UserError(`${folder} is a file. Give init a folder.`);
  }
  mkdirSync(folder, { recursive: true });
  const originals = SOURCES.flatMap((from) => pathsIn(from).map((name) => ({ source: join(from, name), name })));
  const files = originals.map(({ source, name }) => {
    // npm drops or renames some dot files when it packs, so the example spells a leading dot as an underscore.
    const path = name.replace(/^_/, '.');
    const [part = ''] = path.split('/');
    const existing = findPath(openHouse(folder), part, part.replace(/\.yaml$/, '.yml'));
    return { source, path, existing: existing ?? (existsSync(join(folder, path)) ? path : undefined) };
  });
  const missing = files.filter(({ existing }) => !existing);
  for (const { source, path } of missing) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), readFileSync(source), { flag: 'wx' });
  }
  return {
    written: missing.map(({ path }) => path),
    kept: [...new Set(files.flatMap(({ existing }) => existing ?? []))],
  };
}

/** `typed` is the folder as the reader gave it. */
export function init(folder: string, typed: string): void {
  const { written, kept } = writeExample(folder);
  if (written.length > 0) console.log([`Wrote an example house in ${folder}:`, ...written].join('\n  '));
  if (kept.length > 0) console.log(`Kept what was already there: ${kept.join(', ')}`);
  console.log(`To see it, run: npx guidepost dev --house "${typed}"`);
}
