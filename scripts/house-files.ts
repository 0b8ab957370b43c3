// How the development server watches a house's files, and serves those in `public/`.
import { unwatchFile, watchFile } from 'node:fs';
import { relative, sep } from 'node:path';
import { unescape as decoded } from 'node:querystring';
import { type FSWatcher, watch } from 'chokidar';
import sirv from 'sirv';
import type { Connect } from 'vite';
import { isPrivate } from '../src/content/house/private.build.ts';
import type { PublicFile } from '../src/content/house/public.build.ts';

/** An editor may save a file in several steps, so the house is read once it has been still for this long. */
const SETTLING_MS = 50;
const FOLDER_CHECK_MS = 500;

/** Calls `onChange` after each save, and when the folder itself is moved away, put back or replaced. The result stops it. */
export function watchHouse(folder: string, onChange: () => void): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLING_MS);
  }
  function ignored(file: string): boolean {
    const path = relative(folder, file).split(sep).join('/');
    return /^(?:node_modules|dist)(?:\/|$)/.test(path) || isPrivate(path);
  }
  const start = (): FSWatcher =>
    watch(folder, { ignoreInitial: true, ignored })
      .on('error', (error) => console.error(String(error)))
      .on('all', changed);

  // The system's watch stays with a folder that is moved, so the path is polled, and watched anew when it changes.
  let watcher = start();
  watchFile(folder, { interval: FOLDER_CHECK_MS }, async () => {
    await watcher.close();
    watcher = start().on('ready', changed);
    changed();
  });
  return () => {
    unwatchFile(folder);
    return watcher.close();
  };
}

/** Serves exactly the files that a build would publish from `public/`. */
export function publicServer(folder: string, files: PublicFile[]): Connect.NextHandleFunction {
  const serve = sirv(folder, { dev: true, dotfiles: true });
  return (request, response, next) => {
    const path = decoded(request.url?.split('?')[0] ?? '').replace(/\/$/, '/index.html');
    const found = files.find(({ target }) => `/${target}` === path);
    if (!found) return next();
    request.url = encodeURI(`/${found.file}`);
    serve(request, response, next);
  };
}
