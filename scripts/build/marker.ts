// A built site holds a marker file that lists what the build wrote, so that the next build knows what it may replace.
import { hash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { UserError } from '../user-error.ts';

export const MARKER = '.guidepost-site';

export interface SiteChanges {
  /** Files that the user added, and files of ours that have been edited. */
  added: string[];
  edited: string[];
}

/** Every file, link and empty folder under `root`. */
export function pathsIn(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((each) => {
    const path = posix.join(folder, each.name);
    const inside = each.isDirectory() ? pathsIn(root, path) : [];
    return inside.length > 0 ? inside : [path];
  });
}

/** A file's SHA-256 in base64. A link or a folder has none. */
export function digestOf(file: string): string | undefined {
  return lstatSync(file).isFile() ? hash('sha256', readFileSync(file), 'base64') : undefined;
}

export function writeMarker(site: string): void {
  const files = Object.fromEntries(pathsIn(site).map((path) => [path, digestOf(join(site, path))]));
  writeFileSync(join(site, MARKER), `${JSON.stringify({ version: 2, files }, null, 1)}\n`);
}

function digestsListedIn(site: string): Map<string, string> {
  try {
    const { files } = JSON.parse(readFileSync(join(site, MARKER), 'utf8'));
    return new Map(Object.entries<string>(files));
  } catch {
    throw new UserError(
      `${join(site, MARKER)} is damaged or from an older release, so the build cannot tell its own files from yours. ` +
        'Give --out a new or empty folder.',
    );
  }
}

/** What an earlier build's folder holds besides the files that the build wrote. */
export function changesIn(site: string): SiteChanges {
  const changes: SiteChanges = { added: [], edited: [] };
  if (!existsSync(join(site, MARKER))) return changes;
  const paths = pathsIn(site).filter((path) => path !== MARKER);
  const digests = digestsListedIn(site);
  for (const path of paths) {
    if (!digests.has(path)) changes.added.push(path);
    else if (digests.get(path) !== digestOf(join(site, path))) changes.edited.push(path);
  }
  return changes;
}
