import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { addBooks, type BuildOptions } from './build/build.ts';
import { chooseHouse } from './build/house.ts';
import { followHouse } from './follow-house.ts';
import { listen } from './serve.ts';
import { enterWorkspace, moduleFolders } from './workspace.ts';

type DevOptions = Omit<BuildOptions, 'out' | 'site'> & { port: number };

/** Serves the site without building it, from a workspace, so that nothing is written in the package or the house. */
export async function serveLive({ books, encoding, house, port }: DevOptions): Promise<void> {
  chooseHouse(house);
  // Astro would move to another port in silence, so this one is tried first.
  const { server } = await listen({ out: '.', port });
  await once(server.close(), 'close');
  const workspace = enterWorkspace();
  await addBooks({ books, encoding, house });
  Object.assign(process.env, { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' });
  const { dev } = await import('astro');
  const { address } = await dev({
    root: workspace,
    logLevel: 'error',
    server: { host: '127.0.0.1', port },
    integrations: house ? [followHouse(house)] : [],
    vite: { server: { fs: { allow: [workspace, ...moduleFolders().map((each) => realpathSync(each))] } } },
  });
  console.log(`Guidepost is at http://localhost:${address.port}/ (Ctrl+C stops it)`);
}
