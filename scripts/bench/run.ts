import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import exitHook from 'exit-hook';
import type { Browser } from 'playwright-core';
import { listen } from '../serve.ts';
import { launchChromium } from './chromium.ts';
import { timeCommand } from './commands.ts';
import { enlargeBooks } from './enlarged-books.ts';
import { benchInputs, SEARCH, TRIALS } from './inputs.ts';
import { benchLinks } from './links.ts';
import { benchNextPage } from './next-page.ts';
import { benchPages } from './pages.ts';

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[parts...]', 'what to measure')
      .choices(['commands', 'pages', 'links', 'next', 'inputs', 'scale'])
      .default(['commands', 'pages', 'links', 'next', 'inputs']),
  )
  .option('--books <dir>', 'also time the import and a build with the books; scale needs them', process.env.BOOKS)
  .option('--site <dir>', 'measure in the browser on a site that is already built')
  .parse();
const [parts = []] = program.processedArgs as string[][];
const { books, site } = program.opts<{ books?: string; site?: string }>();

const scratch = mkdtempSync(join(tmpdir(), 'guidepost-bench-'));
exitHook(() => rmSync(scratch, { recursive: true, force: true }));
const out = join(scratch, 'site');

async function inBrowser(
  folder: string,
  measure: (browser: Browser, origin: string, server: Server) => Promise<void>,
): Promise<void> {
  const { server, origin } = await listen({ out: folder, port: 0 });
  await using browser = await launchChromium();
  await measure(browser, origin, server).finally(() => server.close().closeAllConnections());
}

/** An import rewrites the tables beside its script, so it is timed in a copy of the project. */
function timeImport(folder: string): ReturnType<typeof timeCommand> {
  const copy = mkdtempSync(join(scratch, 'project-'));
  for (const part of ['package.json', 'scripts', 'src', 'content/data'])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  return timeCommand(['import', '--books', folder], join(copy, 'scripts/cli.ts'));
}

function timeColdBuild(...words: string[]): ReturnType<typeof timeCommand> {
  rmSync('.guidepost/cards', { recursive: true, force: true });
  return timeCommand(['build', '--out', out, ...words]);
}

if (parts.includes('scale')) {
  const source = books ?? program.error('Give --books to measure scale.');
  const enlarged = join(scratch, 'books');
  enlargeBooks(source, enlarged, 10);
  console.table({
    import: await timeImport(source),
    'import, tenfold': await timeImport(enlarged),
    build: await timeColdBuild('--books', source),
    'build, tenfold': await timeColdBuild('--books', enlarged),
  });
  await inBrowser(out, (browser, origin) => benchInputs(browser, origin, [SEARCH]));
}

if (parts.includes('commands')) {
  console.table({
    ...(books && {
      import: await timeImport(books),
      'cold build with the books': await timeColdBuild('--books', books),
    }),
    'cold build': await timeColdBuild(),
    'build with cards cached': await timeCommand(['build', '--out', out]),
  });
}

if (['pages', 'links', 'next', 'inputs'].some((part) => parts.includes(part))) {
  if (!site && !parts.includes('commands')) await timeCommand(['build', '--out', out]);
  await inBrowser(site ?? out, async (browser, origin) => {
    if (parts.includes('pages')) await benchPages(browser, origin);
    if (parts.includes('links')) await benchLinks(browser, origin);
    if (parts.includes('inputs')) await benchInputs(browser, origin, TRIALS);
  });
  if (parts.includes('next')) await inBrowser(site ?? out, benchNextPage);
}
