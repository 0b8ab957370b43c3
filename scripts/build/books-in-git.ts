// The books' text may not be published, so a build stops while a commit could take it in.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { UserError } from '../user-error.ts';
import { temporaryFolder } from '../workspace.ts';
import type { BuildOptions } from './build.ts';

/** A path and every folder above it, nearest first. */
const upFrom = (path: string): string[] => (dirname(path) === path ? [path] : [path, ...upFrom(dirname(path))]);
const repositoryOf = (path: string): string | undefined => upFrom(path).find((each) => existsSync(join(each, '.git')));

/** What git prints, or undefined if it fails or is not installed. */
function git(cwd: string, ...words: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', words, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}

/** Refuses a folder from which the books' text could reach a commit. A `.gitignore` does nothing for tracked files. */
export function checkOutsideGit(out: string): void {
  const existing = upFrom(out).find(existsSync) ?? out;
  const folder = join(realpathSync(existing), relative(existing, out));
  const repository = repositoryOf(folder);
  if (!repository) return;
  const path = relative(repository, folder) || '.';
  const isUntracked = git(repository, '--literal-pathspecs', 'ls-files', '--', path) === '';
  if (isUntracked && git(repository, 'check-ignore', '--', join(path, 'books/index.html'))) return;
  throw new UserError(
    `${out} is in the git repository ${repository}, where the books’ text could be committed. ` +
      'Give --out a folder outside it, or one that git ignores and does not track.',
  );
}

const LIST = ['--literal-pathspecs', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];

/** The files in a house that git tracks or would add. One with no repository yet is listed as if it had a new one. */
function addableIn(house: string): string[] {
  const standIn = repositoryOf(house) ? [] : [`--git-dir=${temporaryFolder()}`, `--work-tree=${house}`];
  if (standIn.length > 0) git(house, ...standIn, 'init');
  const paths = git(house, ...standIn, ...LIST)?.split('\0') ?? [];
  return paths.filter((path) => path && !/(^|\/)node_modules\//.test(path)).map((path) => join(house, path));
}

/** Whether git tracks a file or would add it. If git cannot say, it is taken to. */
function isAddable(file: string): boolean {
  const repository = repositoryOf(file);
  return repository !== undefined && git(repository, ...LIST, '--', relative(repository, file)) !== '';
}

function refuse(files: string[], cause: string, repair: string): void {
  if (files.length === 0) return;
  throw new UserError([`The site was not written, because ${cause}. ${repair}`, ...new Set(files)].join('\n  '));
}

/** Refuses a copy of a book that git would add: one that `--books` gives, or any in the house. */
export async function checkBooksUncommitted({ books, house, encoding }: Omit<BuildOptions, 'out'>): Promise<void> {
  const { copiesAmong, filesIn } = await import('../import/index.ts');
  const given = books ? (await filesIn(books)).filter(existsSync) : [];
  const candidates = [
    ...given.map((file) => realpathSync(file)).filter(isAddable),
    ...(house ? addableIn(realpathSync(house)) : []),
  ];
  refuse(
    await copiesAmong(candidates, encoding),
    'git would commit these copies of the books',
    'Move them out of the folder, or list them in .gitignore. If git already tracks one, also run "git rm --cached" on it.',
  );
}

/** Refuses a copy of a book among the files that a house publishes, even one that git ignores. */
export async function checkBooksUnpublished(files: string[]): Promise<void> {
  const { copiesAmong } = await import('../import/index.ts');
  refuse(
    await copiesAmong(files),
    'it would publish these copies of the books',
    'Move them out of public/ and pages/.',
  );
}
