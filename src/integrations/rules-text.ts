import { fileURLToPath } from 'node:url';
import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import type { AstroIntegration } from 'astro';
import { defineMdastPlugin, type MdastNode } from 'satteri';
import type { RunnableDevEnvironment } from 'vite';
import * as texts from '../content/markdown/texts.build.ts';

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
    // The development server reads a house again at each save, so its modules are newer than the configuration's.
    'astro:server:setup': ({ server }) => {
      const { runner } = server.environments.ssr as RunnableDevEnvironment;
      currentTexts = () => runner.import('/src/content/markdown/texts.build.ts');
    },
  };
  const processor = satteri({ mdastPlugins: [plugin], features: { smartPunctuation: false } });
  return [mdx({ processor }), { name: plugin.name, hooks }];
}
