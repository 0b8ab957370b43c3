import { on } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { AstroConfig, AstroIntegration, AstroPrerenderer } from 'astro';
import { CARD_FOLDER, type Card, cardFileOf, takeCard } from '../features/sharing/card/card.build.ts';
import { reportProgress } from './progress.ts';

/** Draws each page's chat card in the background, from when the page is rendered until the build's end. */
export function cards(): AstroIntegration {
  const files = new Set<string>();
  let config: AstroConfig;
  let thread: Worker;
  /** Yields once for each card that is written. It keeps a failure until the end, where Astro can catch it. */
  let written: AsyncIterator<unknown>;

  function draw(card: Card): void {
    const file = fileURLToPath(new URL(cardFileOf(card), config.outDir));
    if (!files.has(file)) thread.postMessage([card, file]);
    files.add(file);
  }

  // Astro takes only one wrapper of its renderer, so this one counts the pages too.
  function drawingCards(inner: AstroPrerenderer): AstroPrerenderer {
    const progress = { step: 'pages', done: 0, total: 0 };
    return {
      ...inner,
      async getStaticPaths() {
        reportProgress(config, progress);
        await mkdir(new URL(CARD_FOLDER, config.outDir), { recursive: true });
        const found = await inner.getStaticPaths();
        const paths = Array.isArray(found) ? found : found.paths;
        progress.total = paths.filter(({ route }) => route.type === 'page').length;
        return found;
      },
      async render(request, options) {
        const rendered = await inner.render(request, options);
        const result = rendered instanceof Response ? { response: rendered } : rendered;
        if (options.routeData.type !== 'page') return result;
        reportProgress(config, { ...progress, done: ++progress.done });
        if (!result.response.body) return result;
        const { card, html } = takeCard(await result.response.text());
        if (card) draw(card);
        return { ...result, response: new Response(html, result.response) };
      },
    };
  }

  return {
    name: 'guidepost:cards',
    hooks: {
      'astro:config:done': (done) => {
        config = done.config;
      },
      'astro:build:start': ({ setPrerenderer }) => {
        reportProgress(config, { step: 'bundle' });
        setPrerenderer(drawingCards);
        thread = new Worker(new URL('cards-thread.build.ts', import.meta.url));
        written = on(thread, 'message');
        // A build that fails before the cards are awaited must still end.
        thread.unref();
      },
      'astro:build:done': async () => {
        thread.ref();
        for (let done = 1; done <= files.size; done++) {
          await written.next();
          reportProgress(config, { step: 'cards', done, total: files.size });
        }
        await thread.terminate();
      },
    },
  };
}
