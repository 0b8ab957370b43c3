// What a house adds to the build beyond its content.

import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { AstroIntegration } from 'astro';
import { describeFaults, house, openHouse } from '../../content/house/files.build.ts';
import { publishedFiles } from '../../content/house/notes/links.build.ts';
import { reportClashes } from '../../content/house/public.build.ts';
import { afterBuild, filesOf } from '../built-site.ts';
import { inlineScriptOf } from '../inline-script.ts';
import { movedRoutes } from '../settings.build.ts';

/** A route with a fixed address writes its page there, even if a house has taken it. Links already lead to the new one. */
export const moveAside = afterBuild('move-aside', async (folder) => {
  for (const [from, to] of movedRoutes) {
    // The pages of a hidden book are not written.
    if (existsSync(join(folder, from))) await rename(join(folder, from), join(folder, to));
  }
});

async function copyPublicFiles(folder: string): Promise<void> {
  const checked = openHouse(house.folder);
  reportClashes(checked, publishedFiles, await filesOf(folder));
  if (checked.faults.length > 0) throw new Error(['Some files clash:', ...describeFaults(checked)].join('\n  '));
  for (const { file, target, uncommented } of publishedFiles) {
    await mkdir(dirname(join(folder, target)), { recursive: true });
    await writeFile(join(folder, target), uncommented ?? (await readFile(join(house.folder ?? '', file))));
  }
}

export function houseFolder(): AstroIntegration {
  const { name, hooks } = afterBuild('house', copyPublicFiles);
  return {
    name,
    hooks: {
      ...hooks,
      'astro:config:setup': async ({ addMiddleware, config, injectScript }) => {
        if (!house.folder) return;
        addMiddleware({ order: 'pre', entrypoint: join(import.meta.dirname, 'middleware.build.ts') });
        injectScript('head-inline', await inlineScriptOf(join(import.meta.dirname, 'head.ts'), config.base));
      },
    },
  };
}
