import { execa } from 'execa';

/** A reader's environment, with variables that their shell may hold for another project and that a build must ignore. */
export function readersEnvironment() {
  const { VITEST, ...env } = process.env;
  return { ...env, BASE_URL: '/other-project/', SITE: 'other-project', NODE_ENV: 'development' };
}

/** Runs the command line as a reader would. */
export function guidepost(...words: string[]) {
  return execa(process.execPath, ['scripts/guidepost.js', ...words], { env: readersEnvironment(), extendEnv: false });
}
