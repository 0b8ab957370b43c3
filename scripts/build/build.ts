import { rmSync } from 'node:fs';
import { cp, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import exitHook from 'exit-hook';
import { UserError } from '../user-error.ts';
import { basePathOf } from './base-path.ts';
import { drawCardsAsOrdered } from './cards.ts';
import { indexFullText } from './full-text.ts';
import { drawIcons } from './icons.ts';
import { brokenLinks } from './links.ts';
import { addOffline } from './offline.ts';
import { listCalculatorScripts } from './preloads.ts';
import { checkReplaceable, publish } from './publish.ts';
import { writeSitemap } from './sitemap.ts';

export interface BuildOptions {
  books?: string;
  encoding?: string;
  out: string;
  site?: string;
}

const ROOT = resolve(import.meta.dirname, '../..');

async function step<Value>(label: string, work: () => Promise<Value>): Promise<Value> {
  console.log(`${label}…`);
  return work();
}

async function importInto(folder: string, books: string, encoding: string | undefined): Promise<void> {
  const { importBooks, writePrinted, writeTables } = await import('../import/index.ts');
  const imported = await importBooks({ books, encoding });
  await cp(join(ROOT, 'content/data'), join(folder, 'data'), { recursive: true });
  writeTables(imported, join(folder, 'data'));
  writePrinted(imported, join(folder, 'printed'));
}

/** Loads the tables ahead of Astro, which would bury a fault in them under its own stack. */
async function checkTables(): Promise<void> {
  await import('../../src/catalog/kinds.ts').catch((error: Error) => {
    throw new UserError(error.message);
  });
}

async function renderPages(workspace: string, outDir: string, site: string | undefined): Promise<void> {
  const { build } = await import('astro');
  await build({
    root: ROOT,
    outDir,
    cacheDir: join(workspace, 'cache'),
    site: site && new URL(site).origin,
    base: basePathOf(site),
    logLevel: 'warn',
  });
}

/** Builds in a workspace of its own, so that no build sees what another left, and a failed one harms nothing. */
export async function buildSite({ books, encoding, out, site }: BuildOptions): Promise<void> {
  checkReplaceable(out);
  process.chdir(ROOT);
  await mkdir('.guidepost', { recursive: true });
  const workspace = await mkdtemp(join(ROOT, '.guidepost/build-'));
  const clearUp = (): void => rmSync(workspace, { recursive: true, force: true });
  exitHook(clearUp);
  const built = join(workspace, 'site');
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.GUIDEPOST_IMPORT = books ? workspace : '';
  try {
    if (books) await step('Reading the books', () => importInto(workspace, books, encoding));
    await step('Checking the tables', checkTables);
    const writeCards = drawCardsAsOrdered({ cache: join(ROOT, '.guidepost/cards'), remember: !books });
    await step('Writing the pages', () => renderPages(workspace, built, site));
    await Promise.all([drawIcons(built), listCalculatorScripts(built, basePathOf(site))]);
    const [faults] = await step('Checking links and indexing', () =>
      Promise.all([brokenLinks(built, basePathOf(site)), indexFullText(built), writeCards(built)]),
    );
    if (faults.length > 0)
      throw new UserError(`Some links lead nowhere, so the site was not written:\n${faults.join('\n')}`);
    await step('Preparing for offline use', () => Promise.all([addOffline(built), writeSitemap(built, site)]));
    // Git and npm both heed this, so the books' text stays out of commits and packages wherever --out points.
    if (books) await writeFile(join(built, '.gitignore'), '*\n');
    const kept = publish(built, out);
    if (kept.length > 0) console.log(`Kept what you had added: ${kept.join(', ')}`);
  } finally {
    clearUp();
  }
  console.log(`The site is in ${out}`);
  if (!site)
    console.log('Link previews in chat and the sitemap need the site’s address: give --site when you publish.');
  if (books)
    console.log(
      'It holds the books’ own text: the handbook’s notice forbids publishing that within software without the author’s permission.',
    );
}
