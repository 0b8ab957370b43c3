// Keeps the development server in step with a house. After each save it runs again only the modules that depend on the
// house or its settings, which is what makes it quick.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Plugin, RunnableDevEnvironment, ViteDevServer } from 'vite';
import { siteIconOf } from '../src/integrations/site-icon.ts';
import { afterMoves } from '../src/lib/url.ts';
import { type CheckedHouse, chooseHouse, listFaults, listUnread, listWarnings } from './build/house.ts';
import { publicServer, watchHouse } from './house-files.ts';

type Settings = typeof import('../src/integrations/settings.build.ts');

/** What `#settings` resolves to. Importing it would load the tables before the workspace and the house are chosen. */
const SETTINGS_ID: Settings['SETTINGS_ID'] = '\0settings';

const NOTICE_PATH = '/@house-notice';
const NOTICE_STYLE =
  'position:fixed;inset:0 0 auto;z-index:99;max-height:50vh;overflow:auto;padding:1rem;white-space:pre-wrap;' +
  'overflow-wrap:anywhere;font:1rem/1.5 system-ui;background:#7a1f1f;color:#fff';

/** Runs on every page, and shows what the terminal last said about the house until it is tapped. */
const NOTICE_SCRIPT = `addEventListener('DOMContentLoaded', async () => {
  const textContent = await (await fetch('${NOTICE_PATH}')).text();
  const notice = Object.assign(document.createElement('div'), { role: 'alert', style: '${NOTICE_STYLE}', textContent });
  notice.onclick = () => notice.remove();
  if (textContent) document.body.append(notice);
});`;

/** Makes these modules, and all that import them, run again when they are next needed. */
function forget(server: ViteDevServer, isStale: (id: string) => boolean): void {
  for (const environment of Object.values(server.environments)) {
    if (!('runner' in environment)) continue;
    const { evaluatedModules } = (environment as RunnableDevEnvironment).runner;
    const stale = new Set([...evaluatedModules.idToModuleMap.values()].filter(({ id }) => isStale(id)));
    for (const module of stale) {
      for (const id of module.importers) stale.add(evaluatedModules.getModuleById(id) ?? module);
    }
    for (const module of stale) evaluatedModules.invalidateModule(module);
  }
}

/** Makes these modules compile again when they are next needed. */
function recompile(server: ViteDevServer, isStale: (id: string) => boolean): void {
  for (const { moduleGraph } of Object.values(server.environments)) {
    for (const [id, module] of moduleGraph.idToModuleMap) if (isStale(id)) moduleGraph.invalidateModule(module);
  }
  forget(server, isStale);
}

const load = <Module>(server: ViteDevServer, path: string): Promise<Module> =>
  (server.environments.ssr as RunnableDevEnvironment).runner.import(path);

function readHouse(server: ViteDevServer, folder: string): Promise<CheckedHouse> {
  chooseHouse(folder);
  forget(server, (id) => id.endsWith('house/files.build.ts'));
  return load(server, '/src/content/house/check.build.ts');
}

/** Writes a house's files to a folder of the workspace, and returns it. */
function writeCopy(texts: Map<string, string>): string {
  const copy = resolve('node_modules/.last-good-house');
  rmSync(copy, { recursive: true, force: true });
  mkdirSync(copy);
  for (const [file, text] of texts) {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), text);
  }
  return copy;
}

/** The configuration reads the settings once. This is a plugin that gives the latest, and a function that rereads them. */
function currentSettings(): { plugin: Plugin; update(server: ViteDevServer): Promise<Settings> } {
  let latest: string | undefined;
  async function update(server: ViteDevServer): Promise<Settings> {
    const before = latest;
    const settings = await load<Settings>(server, '/src/integrations/settings.build.ts');
    latest = settings.settingsModuleAt(server.config.base);
    if (latest !== before) recompile(server, (id) => id === SETTINGS_ID);
    return settings;
  }
  const handler = (id: string): string | undefined => (id === SETTINGS_ID ? latest : undefined);
  return { plugin: { name: 'guidepost:current-settings', load: { order: 'pre', handler } }, update };
}

/** Reads the house again whenever it is saved. While it has faults, the last good site is served, under a list of them. */
export function followHouse(folder: string): AstroIntegration {
  const settings = currentSettings();
  let lastGood = new Map<string, string>();
  let publicFolder: ReturnType<typeof publicServer> | undefined;
  let icon: string | undefined;
  let notice = '';
  /** The route of each page that has made way for one in `public/`, by the page's new address. */
  let routes: Record<string, string> = {};

  async function read(server: ViteDevServer): Promise<void> {
    const { house, houseFaults, houseWarnings, unreadPaths, publicFiles, site } = await readHouse(server, folder);
    if (houseFaults.length > 0) {
      notice = `${listFaults(folder, houseFaults)}\nThe site stays as it was until you save the repair.`;
      await readHouse(server, writeCopy(lastGood));
    } else {
      notice = unreadPaths.length > 0 ? listUnread(unreadPaths) : '';
      if (houseWarnings.length > 0) console.log(listWarnings(houseWarnings));
      lastGood = house.texts;
      publicFolder = publicServer(folder, publicFiles);
      icon = siteIconOf(site);
    }
    const { movedRoutes } = await settings.update(server);
    routes = Object.fromEntries(movedRoutes.map(([from, to]) => [to, from]));
    // Compiled rules text holds the house's values, and notes on the entries that it replaces.
    recompile(server, (id) => id.endsWith('.mdx'));
  }

  function setUp(server: ViteDevServer): void {
    const readAndTell = (): Promise<void> =>
      read(server)
        .catch((error: Error) => {
          notice = error.message;
        })
        .then(() => console.log(notice || 'The house has no faults.'));

    let reading: Promise<void> | undefined;
    const stop = watchHouse(folder, () => {
      reading = Promise.resolve(reading).then(readAndTell);
      server.ws.send({ type: 'full-reload' });
    });
    server.httpServer?.once('close', stop);

    server.middlewares.use(async (request, response, next) => {
      reading ??= readAndTell();
      await reading;
      const toAstro = (): void => {
        request.url = afterMoves(request.url ?? '', routes);
        next();
      };
      if (request.url === NOTICE_PATH) response.setHeader('content-type', 'text/plain; charset=utf-8').end(notice);
      else if (request.url === '/icon.svg' && icon) response.setHeader('content-type', 'image/svg+xml').end(icon);
      else if (publicFolder) publicFolder(request, response, toAstro);
      else next();
    });
  }
  return {
    name: 'guidepost:follow-house',
    hooks: {
      'astro:config:setup': ({ injectScript, updateConfig }) => {
        injectScript('head-inline', NOTICE_SCRIPT);
        updateConfig({ vite: { plugins: [settings.plugin] } });
      },
      'astro:server:setup': ({ server }) => setUp(server),
    },
  };
}
