import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { filesOf, readPage } from '../built-site.ts';
import { FILL } from './chunks.build.ts';
import { SCRIPTS_TAG } from './early-start.ts';
import { withoutUnusedHashes } from './policy.build.ts';

/** An island's scripts, or the page's own. Parsing every page for these would add most of a second to the build. */
const ENTRY = / (?:component-url|renderer-url|src)="([^"]+)"/g;

/** What each script imports before it can run, by their addresses. */
async function importsIn(folder: string, scripts: string[], base: string): Promise<Map<string, string[]>> {
  await init();
  const graph = new Map<string, string[]>();
  for (const file of scripts) {
    const [imports] = parse(await readPage(folder, file));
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

function withImports(scripts: string[], graph: Map<string, string[]>): string[] {
  const needed = new Set(scripts);
  for (const script of needed) for (const imported of graph.get(script) ?? []) needed.add(imported);
  return [...needed];
}

/** If the page has a calculator, lists in its head every script that it needs, for `preloadCalculators`. */
function withScriptList(html: string, graph: Map<string, string[]>): string {
  if (!html.includes('<astro-island')) return html;
  const entries = [...html.matchAll(ENTRY)].map(([, address = '']) => address).filter((each) => graph.has(each));
  const needed = withImports(entries, graph);
  const fill = [...graph.keys()].filter((script) => FILL.test(script));
  const forCharacter = withImports(fill, graph).filter((script) => !needed.includes(script));
  const tag = `<meta name="${SCRIPTS_TAG}" content="${needed.join(' ')}" data-fill="${forCharacter.join(' ')}">`;
  return html.replace('</title>', (end) => end + tag);
}

/** Makes the changes to each page's head that depend on the finished scripts. */
export async function finishHeads(folder: string, base: string): Promise<void> {
  const files = await filesOf(folder);
  const scripts = files.filter((file) => /^_astro\/.*\.js$/.test(file));
  const graph = await importsIn(folder, scripts, base);
  for (const file of files.filter((each) => each.endsWith('.html'))) {
    writeFileSync(join(folder, file), withoutUnusedHashes(withScriptList(await readPage(folder, file), graph)));
  }
}
