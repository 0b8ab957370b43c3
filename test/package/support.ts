import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa, type ResultPromise } from 'execa';
import { afterAll } from 'vitest';
import { readersEnvironment } from '../support/command.ts';

const scratch = mkdtempSync(join(tmpdir(), 'guidepost '));
afterAll(() => rmSync(scratch, { recursive: true }));

// Outside the checkout, on the system's own Node, with nothing of this npm script's settings.
const env = Object.fromEntries(
  Object.entries(readersEnvironment()).filter(([name]) => !/^(npm_|INIT_CWD$|NODE$)/.test(name)),
);
env.PATH = env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
export const run = execa({ env, extendEnv: false });
export const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

export function newFolder(name: string) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

let npm12Folder: Promise<string> | undefined;

/** Runs npm 12, on the Node that runs the tests, since the system's may be too old for it. */
export async function npm12(cwd: string, ...words: string[]) {
  npm12Folder ??= run`npm install ${QUICKLY} --prefix ${newFolder('npm 12')} npm@12.2.3`.then(() =>
    join(scratch, 'npm 12'),
  );
  const cli = join(await npm12Folder, 'node_modules/npm/bin/npm-cli.js');
  return run({ cwd })`${process.execPath} ${cli} ${words} ${QUICKLY}`;
}

/** A new project that has installed one package with npm 12, by the very command that the house tutorial gives. */
export async function install(name: string, source: string) {
  const cwd = newFolder(name);
  const [, options] = /^npm install (.*) SOURCE$/m.exec(readFileSync('docs/house.md', 'utf8'));
  await npm12(cwd, 'init', '-y');
  await npm12(cwd, 'install', ...options.split(' '), source);
  return cwd;
}

export async function commitAll(cwd: string) {
  await run({ cwd })`git init`;
  await run({ cwd })`git add --all`;
  await run({ cwd })`git -c user.name=test -c user.email=test@example.org commit --quiet --message Copy`;
}

/** A new repository with the checkout's files as they are now, committed or not. */
export async function freshClone() {
  const cwd = newFolder('clone');
  const { stdout } = await run`git ls-files -z --cached --others --exclude-standard`;
  for (const file of stdout.split('\0').filter(existsSync)) cpSync(file, join(cwd, file));
  await commitAll(cwd);
  return cwd;
}

export function untilSaid(running: ResultPromise, pattern: RegExp) {
  return new Promise<string>((resolve, reject) => {
    createInterface(running.stdout).on('line', (line) => pattern.test(line) && resolve(line.match(pattern)[0]));
    running.then(() => reject(new Error(`The command ended without saying ${pattern}`)), reject);
  });
}
