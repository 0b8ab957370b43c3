import type { Server } from 'node:http';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { execa } from 'execa';
import type { Browser } from 'playwright-core';
import { listen } from '../serve.ts';
import { temporaryFolder } from '../workspace.ts';
import { launchChromium } from './browser.ts';
import { benchInputs, SEARCH, TRIALS } from './inputs.ts';
import { enlargeBooks, writeHouse } from './large-inputs.ts';
import { benchNextPage } from './next-page.ts';
import { benchLinks, benchPages } from './pages.ts';
import { benchStored } from './stored.ts';
import { benchTaps } from './taps.ts';
import { HOUSE_PAGES, TEMPLATES } from './templates.ts';

const CLI = resolve(import.meta.dirname, '../cli.ts');
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** Runs the command line. Its memory is the peak of its own process, without Pagefind's. */
async function timeCommand(words: string[], cwd?: string): Promise<{ seconds: number; 'peak MB': number }> {
  const { durationMs, stdout } = await execa(process.execPath, ['--import', REPORT_MEMORY, CLI, ...words], {
    lines: true,
    cwd,
    // Without this, the command takes its paths from where npm was run.
    env: { INIT_CWD: cwd },
  });
  return { seconds: Math.round(durationMs / 10) / 100, 'peak MB': Math.round(Number(stdout.at(-1)) / 1024) };
}

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[parts...]', 'what to measure')
      .choices(['commands', 'pages', 'links', 'next', 'stored', 'inputs', 'taps', 'scale', 'house'])
      .default(['commands', 'pages', 'links', 'next', 'stored', 'inputs', 'taps']),
  )
  .option('--books <dir>', 'also time the import and a build with the books; scale needs them', process.env.BOOKS)
  .option('--site <dir>', 'measure in the browser on a site that is already built')
  .parse();
const [parts = []] = program.processedArgs as string[][];
const { books, site } = program.opts<{ books?: string; site?: string }>();

const scratch = temporaryFolder();
const out = join(scratch, 'site');

async function inBrowser(
  folder: string,
  measure: (browser: Browser, origin: string, server: Server) => Promise<void>,
): Promise<void> {
  const { server, origin } = await listen({ out: folder, port: 0 });
  await using browser = await launchChromium();
  await measure(browser, origin, server).finally(() => server.close().closeAllConnections());
}

/** An import writes under its working directory, which must not be the project. */
const timeImport = (folder: string): ReturnType<typeof timeCommand> =>
  timeCommand(['import', '--books', resolve(folder)], scratch);

const timeBuild = (...words: string[]): ReturnType<typeof timeCommand> =>
  timeCommand(['build', '--out', out, ...words]);

if (parts.includes('scale')) {
  const source = books ?? program.error('Give --books to measure scale.');
  const enlarged = join(scratch, 'books');
  enlargeBooks(source, enlarged, 10);
  console.table({
    import: await timeImport(source),
    'import, tenfold': await timeImport(enlarged),
    build: await timeBuild('--books', source),
    'build, tenfold': await timeBuild('--books', enlarged),
  });
  await inBrowser(out, (browser, origin) => benchInputs(browser, origin, [SEARCH]));
}

for (const notes of parts.includes('house') ? [20, 2000] : []) {
  const house = join(scratch, `house-${notes}`);
  writeHouse(house, notes);
  console.table({ [`build, ${notes} notes`]: await timeBuild('--house', house) });
  await inBrowser(out, async (browser, origin) => {
    await benchPages(browser, origin, HOUSE_PAGES);
    await benchInputs(browser, origin, [SEARCH]);
  });
}

if (parts.includes('commands')) {
  console.table({
    ...(books && {
      import: await timeImport(books),
      'cold build with the books': await timeBuild('--books', books),
    }),
    'cold build': await timeBuild(),
  });
}

if (['pages', 'links', 'next', 'stored', 'inputs', 'taps'].some((part) => parts.includes(part))) {
  if (!site && !parts.includes('commands')) await timeCommand(['build', '--out', out]);
  await inBrowser(site ?? out, async (browser, origin) => {
    if (parts.includes('pages')) await benchPages(browser, origin, TEMPLATES);
    if (parts.includes('links')) await benchLinks(browser, origin);
    if (parts.includes('inputs')) await benchInputs(browser, origin, TRIALS);
    if (parts.includes('taps')) await benchTaps(browser, origin);
  });
  if (parts.includes('next')) await inBrowser(site ?? out, benchNextPage);
  if (parts.includes('stored')) await inBrowser(site ?? out, benchStored);
}
