import { Parser } from 'htmlparser2';
import { publishedFiles } from '../content/house/notes/links.build.ts';
import { afterBuild, filesOf, readPage } from './built-site.ts';

const ORIGIN = 'https://site.invalid';

function scan(html: string): { ids: Set<string>; repeated: string[]; links: Set<string> } {
  const [ids, links, repeated] = [new Set<string>(), new Set<string>(), [] as string[]];
  const parser = new Parser({
    onattribute(name, value) {
      if (name === 'href' || name === 'src') links.add(value);
      if (name !== 'id') return;
      if (ids.has(value)) repeated.push(value);
      ids.add(value);
    },
  });
  parser.end(html);
  return { ids, repeated, links };
}

/** Every link in a built site that leads to no file or anchor, and every anchor that a page has twice. `copied` pages are not ours to check. */
export async function brokenLinks(folder: string, base: string, copied: string[] = []): Promise<string[]> {
  const files = new Set(await filesOf(folder));
  const pages = new Map<string, ReturnType<typeof scan>>();
  for (const file of files) if (file.endsWith('.html')) pages.set(file, scan(await readPage(folder, file)));

  const faults = new Map<string, string>();
  for (const [file, { links, repeated }] of pages) {
    if (copied.includes(file)) continue;
    for (const id of repeated) faults.set(`${file}#${id}`, `${file} has the anchor #${id} twice`);
    for (const link of links) {
      const { origin, pathname, hash } = new URL(link, ORIGIN + base + file);
      if (origin !== ORIGIN) continue;
      const target = decodeURIComponent(pathname.slice(base.length)).replace(/(?<=^|\/)$/, 'index.html');
      const exists = pathname.startsWith(base) && files.has(target);
      if (exists && (!hash || pages.get(target)?.ids.has(decodeURIComponent(hash.slice(1))))) continue;
      faults.set(pathname + hash, `${file} links to ${link}, which does not exist`);
    }
  }
  return [...faults.values()];
}

export const links = afterBuild('links', async (folder, base) => {
  const faults = await brokenLinks(
    folder,
    base,
    publishedFiles.map(({ target }) => target),
  );
  if (faults.length > 0) throw new Error(`Some links lead nowhere:\n${faults.join('\n')}`);
});
