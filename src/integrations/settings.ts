import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { SETTINGS_ID, settingsModuleAt } from './settings.build.ts';

/** Provides the module `#settings` to pages, islands and workers. */
export function settings(): AstroIntegration {
  const name = 'guidepost:settings';
  return {
    name,
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        const plugins = (): Plugin[] => [
          {
            name,
            enforce: 'pre',
            resolveId: { filter: { id: /^#settings$/ }, handler: () => SETTINGS_ID },
            load: { filter: { id: new RegExp(`^${SETTINGS_ID}$`) }, handler: () => settingsModuleAt(config.base) },
          },
        ];
        // Otherwise every setting that any script uses would go into a chunk that every page loads.
        const build = { rolldownOptions: { optimization: { inlineConst: { mode: 'all' as const } } } };
        updateConfig({ vite: { plugins: plugins(), worker: { plugins }, build } });
      },
    },
  };
}
