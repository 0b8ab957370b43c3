import { fileURLToPath } from 'node:url';
import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import type { AstroIntegration } from 'astro';
import { defineMdastPlugin, type MdastNode } from 'satteri';
import type { Plugin, RunnableDevEnvironment } from 'vite';
import * as texts from '../content/markdown/texts.build.ts';

/** Each of the hundreds of texts is imported on demand. A file for each would cost the build a second. */
const textsInOneFile: Plugin = {
  name: 'guidepost:texts-in-one-file',
  applyToEnvironment: ({ name }) => name === 'prerender',
  outputOptions: (options) => ({ ...options, codeSplitting: { groups: [{ name: 'texts', test: /\.mdx$/ }] } }),
};

/** Compiles MDX with `@astrojs/mdx`, after adding cross-links, dice buttons and the like to the rules text. */
export function rulesText(): AstroIntegration[] {
  let currentTexts = async (): Promise<typeof texts> => texts;
  const plugin = defineMdastPlugin({
    name: 'guidepost:rules-text',
    async before(root, context) {
      const tree = context.fileURL && (await currentTexts()).rulesTreeOf(fileURLToPath(context.fileURL));
      if (tree) context.replaceNode(root, tree as MdastNode);
    },
  });
  const hooks: AstroIntegration['hooks'] = {
    'astro:config:setup': ({ updateConfig }) => void updateConfig({ vite: { plugins: [textsInOneFile] } }),
    // The development server reads a house again at each save, so its modules are newer than the configuration's.
    'astro:server:setup': ({ server }) => {
      const { runner } = server.environments.ssr as RunnableDevEnvironment;
      currentTexts = () => runner.import('/src/content/markdown/texts.build.ts');
    },
  };
  const processor = satteri({ mdastPlugins: [plugin], features: { smartPunctuation: false } });
  return [mdx({ processor }), { name: plugin.name, hooks }];
}
