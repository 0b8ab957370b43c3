import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { swapIn } from '../swap-in.ts';
import { UserError } from '../user-error.ts';

const MARKER = '.guidepost-site';
const MARKER_HEADING = 'Guidepost replaces these at each build:';

/** Refuses any folder that holds something other than an earlier build of ours. */
export function checkReplaceable(out: string): void {
  if (!existsSync(out) || existsSync(join(out, MARKER))) return;
  const isFolder = statSync(out).isDirectory();
  if (isFolder && readdirSync(out).length === 0) return;
  const cause = isFolder ? 'is not empty, and is not an earlier build of Guidepost' : 'is a file';
  throw new UserError(`${out} ${cause}. Give --out a new or empty folder.`);
}

/** What its owner has put beside an earlier build, such as `.git` or `CNAME`. */
function addedTo(folder: string): string[] {
  if (!existsSync(join(folder, MARKER))) return [];
  const [, ...ours] = readFileSync(join(folder, MARKER), 'utf8').trim().split(/\r?\n/);
  // A marker with no list claims everything: a stale page may hold the books' text.
  return ours.length === 0 ? [] : readdirSync(folder).filter((name) => name !== MARKER && !ours.includes(name));
}

/**
 * Puts a finished site in place of the last one by renaming, so that `out` never holds half a site, and returns the
 * names that it kept. It is synchronous, so that Ctrl+C is heard before it or after it.
 */
export function publish(built: string, out: string): string[] {
  checkReplaceable(out);
  mkdirSync(out, { recursive: true });
  // If `out` is a link, the site belongs where it leads.
  const folder = realpathSync(out);
  const ours = readdirSync(built);
  const kept = addedTo(folder).filter((name) => !ours.includes(name));
  writeFileSync(join(built, MARKER), `${[MARKER_HEADING, ...ours].join('\n')}\n`);
  const beside = mkdtempSync(join(dirname(folder), `.${basename(folder)}-`));
  const next = join(beside, basename(folder));
  try {
    cpSync(built, next, { recursive: true });
    for (const name of kept) {
      cpSync(join(folder, name), join(next, name), {
        recursive: true,
        verbatimSymlinks: true,
        preserveTimestamps: true,
      });
    }
    swapIn(dirname(folder), [basename(folder)], beside);
  } finally {
    rmSync(beside, { recursive: true, force: true });
  }
  return kept;
}
