import { readFile, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { Parser } from 'htmlparser2';
import { SCRIPTS_TAG } from '../../src/islands/kit/preload.ts';
import { filesOf, readPage } from './pages.ts';

/** The addresses of a page's islands and its own modules. */
function entriesOf(html: string): string[] {
  const entries: (string | undefined)[] = [];
  new Parser({
    onopentag(name, attributes): void {
      if (name === 'astro-island') entries.push(attributes['component-url'], attributes['renderer-url']);
      if (name === 'script') entries.push(attributes.src);
    },
  }).end(html);
  return entries.filter((entry) => entry !== undefined);
}

/** What each script imports before it can run, by their addresses. */
async function importsIn(folder: string, scripts: string[], base: string): Promise<Map<string, string[]>> {
  await init();
  const graph = new Map<string, string[]>();
  for (const file of scripts) {
    const [imports] = parse(await readFile(join(folder, file), 'utf8'));
    const needed = imports.flatMap((each) =>
      each.type === 'static' || each.type === 'reexport-star' ? each.specifier : [],
    );
    graph.set(
      base + file,
      needed.map((specifier) => base + posix.join(posix.dirname(file), specifier)),
    );
  }
  return graph;
}

/** Lists in the head of each page with a calculator every script that it needs, for `preloadScripts`. */
export async function listCalculatorScripts(folder: string, base: string): Promise<void> {
  const files = await filesOf(folder);
  const graph = await importsIn(
    folder,
    files.filter((file) => /^_astro\/.*\.js$/.test(file)),
    base,
  );
  for (const file of files.filter((each) => each.endsWith('.html'))) {
    const html = await readPage(folder, file);
    if (!html.includes('<astro-island')) continue;
    const needed = new Set(entriesOf(html));
    for (const script of needed) for (const imported of graph.get(script) ?? []) needed.add(imported);
    const tag = `<meta name="${SCRIPTS_TAG}" content="${[...needed].join(' ')}">`;
    await writeFile(
      join(folder, file),
      html.replace('</title>', (end) => end + tag),
    );
  }
}
