import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { onTestFinished } from 'vitest';
import { listen } from '../../../scripts/serve.ts';
import { packPath, packsOf } from '../../../src/features/offline/inventory.ts';
import { addOffline } from '../../../src/integrations/offline.ts';
import { scratchFolder } from '../../support/scratch.ts';

/** Serves a copy of a built site, which a test can stop, slow down, break or deploy over. */
export async function hostCopyOf(built: string, site: string) {
  const out = scratchFolder();
  cpSync(built, out, { recursive: true, filter: (path) => !path.endsWith('cards') || path.endsWith('-cards') });
  const { server, origin } = await listen({ out, site, port: 0 });
  const [serve] = server.listeners('request');
  const base = new URL(site).pathname;

  const host = {
    baseURL: origin + base,
    asked: [] as string[],
    /** Paths that get an error. */
    failing: undefined as RegExp | undefined,
    /** Changes the answers for some paths, as a host that rewrites or damages files does. */
    altered: undefined as [RegExp, (content: Buffer) => Buffer | string] | undefined,
    /** Paths whose connection is lost part-way through the answer. */
    dropped: undefined as RegExp | undefined,
    /** Paths whose connection is lost before any answer. */
    unanswered: undefined as RegExp | undefined,
    /** While set, every answer waits for it. */
    held: undefined as Promise<void> | undefined,
    /** The path of the pack that now holds a file. */
    packOf(address: string) {
      const inventory = JSON.parse(readFileSync(join(out, 'inventory.json'), 'utf8'));
      return packPath(packsOf(inventory).find(({ files }) => files.includes(address)));
    },
    stop: () => server.close().closeAllConnections(),
    async deploy(edits: Record<string, (text: string) => string>, renames: Record<string, string> = {}) {
      for (const [from, to] of Object.entries(renames)) renameSync(join(out, from), join(out, to));
      for (const [file, edit] of Object.entries(edits)) {
        writeFileSync(join(out, file), edit(readFileSync(join(out, file), 'utf8')));
      }
      await addOffline(out);
    },
  };

  server.removeAllListeners('request').on('request', async (request, response) => {
    host.asked.push(request.url.slice(base.length));
    await host.held;
    const [pattern, alter] = host.altered ?? [];
    if (host.failing?.test(request.url)) response.writeHead(503).end();
    else if (host.unanswered?.test(request.url)) response.destroy();
    else if (host.dropped?.test(request.url)) response.write('part', () => response.destroy());
    else if (pattern?.test(request.url)) {
      const file = request.url.slice(base.length).replace(/(?<=^|\/)$/, 'index.html');
      response.setHeader('content-type', lookup(file)).end(alter(readFileSync(join(out, file))));
    }
    // As GitHub Pages does.
    else serve(request, response.setHeader('cache-control', 'max-age=600'));
  });
  onTestFinished(host.stop);
  return host;
}
