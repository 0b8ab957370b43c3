import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { enterWorkspace, importFromWorkspace } from '../workspace.ts';
import { basePathOf } from './base-path.ts';
import { checkBooksUncommitted, checkOutsideGit } from './books-in-git.ts';
import { asUserError } from './faults.ts';
import { checkOutsideHouse, chooseHouse, prepareHouse } from './house.ts';
import { progressDisplay } from './progress.ts';
import { checkReplaceable, publish } from './publish.ts';

export interface BuildOptions {
  books?: string;
  encoding?: string;
  house?: string;
  out: string;
  site?: string;
  verbose?: boolean;
}

/** Puts the books' tables and text in the workspace. It first makes sure that no commit would take in a book. */
export async function addBooks({ books, encoding, house }: Omit<BuildOptions, 'out'>): Promise<void> {
  if (books || house) await checkBooksUncommitted({ books, encoding, house });
  if (!books) return;
  console.log('Reading the books…');
  const { importBooks, writePrinted, writeTables } = await import('../import/index.ts');
  const imported = await importBooks({ books, encoding });
  writeTables(imported, 'content/data');
  writePrinted(imported, 'content/printed');
}

async function runAstro(workspace: string, { site, verbose }: BuildOptions): Promise<void> {
  // A reader that leaves early, as `head` does, must not stop the build. `console.log` ignores that error too.
  process.stdout.on('error', () => undefined);
  // Astro's own log has a line for each page and a stack for each fault, so ours takes its place.
  const progress = verbose ? undefined : progressDisplay(process.stdout);
  progress?.show({ step: 'tables' });
  try {
    // If Astro met a fault in the tables first, it would load them a second time and blame its configuration.
    await importFromWorkspace('src/content/books.build.ts');
    process.env.ASTRO_TELEMETRY_DISABLED = '1';
    const { build } = await import('astro');
    const address = { site: site && new URL(site).origin, base: basePathOf(site) };
    const integrations = [{ name: 'guidepost:progress', hooks: { 'guidepost:progress': progress?.show } }];
    await build({ root: workspace, ...address, integrations, logLevel: verbose ? 'info' : 'silent' });
  } finally {
    progress?.end();
  }
}

/** Builds in a workspace of its own, so that no build sees what another left, and a failed one harms nothing. */
export async function buildSite(options: BuildOptions): Promise<void> {
  const { books, house, out, site, verbose } = options;
  chooseHouse(house);
  if (house) checkOutsideHouse(out, house);
  if (books) checkOutsideGit(out);
  checkReplaceable(out);
  const workspace = enterWorkspace();
  const built = join(workspace, 'dist');
  await addBooks(options);
  try {
    if (house) await prepareHouse(house);
    await runAstro(workspace, options);
  } catch (error) {
    throw verbose ? error : asUserError(error as Error, workspace);
  }
  // Git and npm both obey this file, so the books' text stays out of a repository or package that is made later.
  if (books) await writeFile(join(built, '.gitignore'), '*\n');
  const kept = publish(built, out);
  if (kept.length > 0) console.log(`Kept what the build did not write: ${kept.join(', ')}`);
  console.log(`The site is in ${out}`);
  if (!site)
    console.log('Link previews in chat and the sitemap need the site’s address: give --site when you publish.');
  if (books)
    console.log(
      'It holds the books’ own text: the handbook’s notice forbids publishing that within software without the author’s permission.',
    );
}
