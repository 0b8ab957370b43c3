import { build, type Plugin } from 'esbuild';
import { BUILD_TARGETS } from './browser-targets.ts';
import { settingsModuleAt } from './settings.build.ts';

/** A module and its imports, as the text of one classic script for a site at this base path. */
export async function inlineScriptOf(file: string, base: string): Promise<string> {
  const settings: Plugin = {
    name: 'settings',
    setup({ onResolve, onLoad }): void {
      onResolve({ filter: /^#settings$/ }, ({ path }) => ({ path, namespace: 'settings' }));
      onLoad({ filter: /^/, namespace: 'settings' }, () => ({ contents: settingsModuleAt(base) }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [file],
    target: BUILD_TARGETS,
    plugins: [settings],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}
