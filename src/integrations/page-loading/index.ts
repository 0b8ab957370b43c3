// Decides which scripts a page loads, and when. docs/page-loading.md describes the whole sequence.

import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import { afterBuild } from '../built-site.ts';
import { inlineScriptOf } from '../inline-script.ts';
import { sharedChunks } from './chunks.build.ts';
import { finishHeads } from './heads.build.ts';
import { PREFETCH_HASH } from './policy.build.ts';

const pathOf = (file: string): string => join(import.meta.dirname, file);

export function pageLoading(): AstroIntegration {
  const { name, hooks } = afterBuild('page-loading', finishHeads);
  return {
    name,
    hooks: {
      ...hooks,
      'astro:config:setup': async ({ addClientDirective, config, injectScript, updateConfig }) => {
        injectScript('head-inline', await inlineScriptOf(pathOf('head.ts'), config.base));
        addClientDirective({ name: 'engaged', entrypoint: pathOf('directive.ts') });
        updateConfig({
          security: { csp: { algorithm: 'SHA-256', scriptDirective: { hashes: [PREFETCH_HASH] } } },
          vite: {
            plugins: [sharedChunks()],
          },
        });
      },
    },
  };
}
