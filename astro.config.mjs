import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { browserTargets } from './src/integrations/browser-targets.ts';
import { cards } from './src/integrations/cards.ts';
import { help } from './src/integrations/help.ts';
import { houseFolder, moveAside } from './src/integrations/house/index.ts';
import { icons } from './src/integrations/icons.ts';
import { links } from './src/integrations/links.ts';
import { offline } from './src/integrations/offline.ts';
import { pageLoading } from './src/integrations/page-loading/index.ts';
import { pagefind } from './src/integrations/pagefind.ts';
import { rulesText } from './src/integrations/rules-text.ts';
import { settings } from './src/integrations/settings.ts';
import { sitemap } from './src/integrations/sitemap.ts';

// In this order: links are checked once all that they lead to exists, and the offline list hashes finished files.
// The cards are drawn in the background all the while, so they are awaited last.
const finishingSteps = [moveAside, icons, pagefind, houseFolder(), links, offline, sitemap, cards()];

export default defineConfig({
  trailingSlash: 'always',
  integrations: [
    rulesText(),
    help(),
    // Vite compiles JSX as tsconfig.json says, so Babel is told to leave every file alone. It would add two seconds.
    preact({ include: [/\.tsx$/], babel: { ignore: [/./] } }),
    settings(),
    pageLoading(),
    browserTargets(),
    ...finishingSteps,
  ],
  // The development server's scan for dependencies does not read tsconfig.json, and would look for React.
  vite: { optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } } },
  markdown: { syntaxHighlight: false },
  build: {
    // A stylesheet of its own would cost a slow phone one more round trip before the first paint.
    inlineStylesheets: 'always',
    // While one page waits for its hashes or its file, another is rendered.
    concurrency: 4,
  },
  devToolbar: { enabled: false },
  security: {
    csp: {
      directives: ["default-src 'self'", "base-uri 'none'", "object-src 'none'", "form-action 'self'"],
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
    },
  },
});
