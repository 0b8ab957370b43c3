import { satteri } from '@astrojs/markdown-satteri';
import type { AstroIntegration } from 'astro';
import type { Element } from 'hast';
import { defineHastPlugin } from 'satteri';
import { helpPages } from '../content/help.build.ts';

const frame = (): Element => ({
  type: 'element',
  tagName: 'div',
  properties: { className: ['table-scroll'], tabIndex: 0 },
  children: [],
});

/** Turns a link such as `pins.md#limits` into the help page's address. A file that the site lacks has none. */
function addressOf(link: string, base: string): string | null {
  const [file = '', anchor] = link.split('#');
  if (!file || URL.canParse(link)) return link;
  const page = helpPages.find(({ id }) => file === `${id}.md`);
  return page ? base.replace(/\/$/, '') + page.path + (anchor ? `#${anchor}` : '') : null;
}

/** Fits the manual's Markdown to the site: links lead to help pages, tables scroll, and the page frame gives the title. */
export function help(): AstroIntegration {
  return {
    name: 'guidepost:help',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        const plugin = defineHastPlugin({
          name: 'guidepost:help',
          element: {
            filter: ['a', 'table', 'h1'],
            visit(node, context) {
              if (node.tagName === 'h1') context.removeNode(node);
              else if (node.tagName === 'table') context.wrapNode(node, frame());
              else context.setProperty(node, 'href', addressOf(String(node.properties.href), config.base));
            },
          },
        });
        updateConfig({ markdown: { processor: satteri({ hastPlugins: [plugin] }) } });
      },
    },
  };
}
