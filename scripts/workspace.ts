import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { constants, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A folder that only this user can read. It is removed when the process ends, also by Ctrl+C or a closed terminal. */
export function temporaryFolder(): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'guidepost-')));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  process.on('exit', () => {
    // Windows cannot remove the working directory.
    process.chdir(tmpdir());
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  return folder;
}

export const ROOT = resolve(import.meta.dirname, '..');
const SOURCES = ['package.json', 'astro.config.mjs', 'tsconfig.json', 'content', 'docs', 'public', 'src'];
/** Astro would take these from the user's shell in place of our options, and so get every link or the mode wrong. */
const ASTRO_VARIABLES = ['BASE_URL', 'SITE', 'NODE_ENV', 'MODE', 'DEV', 'PROD', 'SSR'];

/** Unlike `cpSync`, this does not carry over the permissions of a read-only install. */
function copyWritable(from: string, to: string): void {
  if (statSync(from).isDirectory()) {
    mkdirSync(to);
    for (const name of readdirSync(from)) copyWritable(join(from, name), join(to, name));
  } else writeFileSync(to, readFileSync(from));
}

function packagesIn(modules: string): string[] {
  return readdirSync(modules)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => (name.startsWith('@') ? packagesIn(join(modules, name)).map((own) => join(name, own)) : name));
}

/** The `node_modules` folders from which Guidepost can import, nearest first. */
export function moduleFolders(): string[] {
  return (createRequire(join(ROOT, 'package.json')).resolve.paths('astro') ?? []).filter(existsSync);
}

/** Links each package that Guidepost can import. A link to a whole `node_modules` would let Vite write in it. */
function linkPackages(target: string): void {
  // The nearest folder comes last, so that its version of a package wins.
  const found = moduleFolders().reverse();
  const packages = new Map(found.flatMap((modules) => packagesIn(modules).map((name) => [name, join(modules, name)])));
  for (const [name, folder] of packages) {
    mkdirSync(dirname(join(target, name)), { recursive: true });
    symlinkSync(folder, join(target, name), 'junction');
  }
}

/**
 * Makes a temporary copy of the project the working directory, and returns it. Astro writes beside its sources, and an
 * import replaces the tables, so working in a copy leaves the project untouched, and lets it be read-only.
 */
export function enterWorkspace(): string {
  const workspace = temporaryFolder();
  for (const source of SOURCES) copyWritable(join(ROOT, source), join(workspace, source));
  linkPackages(join(workspace, 'node_modules'));
  process.chdir(workspace);
  for (const name of ASTRO_VARIABLES) delete process.env[name];
  return workspace;
}

/** Imports the workspace's copy of a module, which Astro's configuration then finds already loaded. */
export function importFromWorkspace<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(path).href);
}
