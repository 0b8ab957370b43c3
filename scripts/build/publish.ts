import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { swapIn } from '../replace-folders.ts';
import { UserError } from '../user-error.ts';
import { changesIn, digestOf, MARKER, type SiteChanges, writeMarker } from './marker.ts';

const MOST_NAMED = 10;

function refuseToLose(out: string, paths: string[], cause: string): void {
  if (paths.length === 0) return;
  const more = paths.length > MOST_NAMED ? [`and ${paths.length - MOST_NAMED} more`] : [];
  const heading = `Nothing in ${out} was changed, because ${cause}. Move or delete them, or give --out another folder:`;
  throw new UserError([heading, ...paths.slice(0, MOST_NAMED), ...more].join('\n  '));
}

/** Refuses any folder that is neither empty nor an earlier build of ours, and a build whose files have been edited. */
export function checkReplaceable(out: string): SiteChanges {
  if (existsSync(out) && !statSync(out).isDirectory()) {
    throw new UserError(`${out} is a file. Give --out a new or empty folder.`);
  }
  if (existsSync(out) && !existsSync(join(out, MARKER)) && readdirSync(out).length > 0) {
    throw new UserError(
      `${out} is not empty, and is not an earlier build of Guidepost. Give --out a new or empty folder.`,
    );
  }
  const changes = changesIn(out);
  refuseToLose(out, changes.edited, 'these files have been edited since the last build');
  return changes;
}

/** Whether the new site has something else at an added path, or a file where that path needs a folder. */
function collides(built: string, folder: string, path: string): boolean {
  const [ours, theirs] = [join(built, path), join(folder, path)];
  if (!existsSync(ours)) {
    const above = path.split('/').map((_, depth, names) => join(built, ...names.slice(0, depth)));
    return above.some((each) => existsSync(each) && !statSync(each).isDirectory());
  }
  return statSync(ours).isDirectory() ? !lstatSync(theirs).isDirectory() : digestOf(ours) !== digestOf(theirs);
}

/** Renames a folder, or copies it where that fails, as it does between two disks. */
function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    cpSync(from, to, { recursive: true });
  }
}

/**
 * Puts a finished site in place of the last one by renaming, so that `out` never holds half a site, and returns what
 * it kept. It is synchronous, so that Ctrl+C is heard before it or after it.
 */
export function publish(built: string, out: string): string[] {
  const { added } = checkReplaceable(out);
  const colliding = added.filter((path) => collides(built, out, path));
  refuseToLose(out, colliding, 'the new site would overwrite these files, which the last build did not write');
  mkdirSync(out, { recursive: true });
  // If `out` is a link, the site belongs where it leads.
  const folder = realpathSync(out);
  writeMarker(built);
  const ourNames = new Set(readdirSync(built));
  const beside = mkdtempSync(join(dirname(folder), `.${basename(folder)}-`));
  const next = join(beside, basename(folder));
  try {
    move(built, next);
    for (const path of added) {
      cpSync(join(folder, path), join(next, path), {
        recursive: true,
        verbatimSymlinks: true,
        preserveTimestamps: true,
      });
    }
    swapIn(dirname(folder), [basename(folder)], beside);
  } finally {
    // If even the swap's rollback failed, `beside` holds the only copy of the user's files.
    if (existsSync(folder)) rmSync(beside, { recursive: true, force: true });
  }
  // A folder that is wholly the user's, such as `.git`, is named once.
  const top = (path: string): string => path.replace(/\/.*/, '');
  return [...new Set(added.map((path) => (ourNames.has(top(path)) ? path : top(path))))];
}
